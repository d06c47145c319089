import { catalogue, say, step, values } from "kreide";
import { heap } from "kreide/heap";

export const { title, labels, texts } = catalogue("types.heap-sort");
export const inputKind = values;
export const example = "SORTEXAMPLE";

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
