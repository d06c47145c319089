import { say, step } from "kreide";
import { heap } from "kreide/heap";

export const title = "Heapsort";
export const example = "SORTEXAMPLE";
export const labels = { phase: "Phase" };

/** @param {import("../../types").Value[]} input */
export function run(input) {
  const a = heap(input);
  let n = a.length;

  /** @type {(start: number, phase: string) => void} */
  function sink(start, phase) {
    let k = start;
    for (let j = 2 * k; j <= n; k = j, j = 2 * k) {
      a.point({ k });
      if (j < n && a.less(j, j + 1, "children")) j++;
      if (!a.less(k, j, "parent")) break;
      a.swap(k, j, "sink");
    }
    a.row({ phase: say(phase), n, k: start }, (i) => (i === k ? "focus" : i > n ? "idle" : ""));
  }

  for (let k = Math.floor(n / 2); k >= 1; k--) {
    a.point({ k, n });
    a.mark(k);
    step("build", { a: a.get(k) });
    sink(k, "building");
  }
  while (n > 1) {
    a.paint(n);
    a.point({ k: null, n: --n });
    a.swap(1, n + 1, "remove");
    sink(1, "sorting");
  }
  a.settle();
  return a.values;
}

export const texts = {
  start: {
    de: "Baum und Array zeigen dieselben Werte: Die Kinder von k sind 2k und 2k + 1.",
    en: "Tree and array show the same values: the children of k are 2k and 2k + 1.",
  },
  build: {
    de: "Unter {a} liegen schon Heaps. {a} sinkt, bis kein Kind größer ist.",
    en: "Below {a} there are heaps already. {a} sinks until no child is greater.",
  },
  "children.yes": { de: "{b} ist das größere Kind.", en: "{b} is the greater child." },
  "children.no": {
    de: "{a} ist nicht kleiner als {b}: Es zählt das linke Kind.",
    en: "{a} is not less than {b}: the left child counts.",
  },
  "parent.yes": {
    de: "{a} ist kleiner als sein Kind {b} und muss sinken.",
    en: "{a} is less than its child {b} and must sink.",
  },
  "parent.no": {
    de: "{a} ist nicht kleiner als sein Kind {b} und bleibt.",
    en: "{a} is not less than its child {b} and stays.",
  },
  remove: {
    de: "Das Maximum {a} tauscht mit {b} und verlässt den Heap.",
    en: "The maximum {a} swaps with {b} and leaves the heap.",
  },
  building: { de: "Aufbau", en: "build" },
  sorting: { de: "Abbau", en: "sortdown" },
  done: { de: "Alle Werte sind sortiert.", en: "All values are sorted." },
};
