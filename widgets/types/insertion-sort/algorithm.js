import { step } from "kreide";
import { array } from "kreide/array";

export const title = { de: "Insertionsort", en: "Insertion sort" };
export const example = "SORTEXAMPLE";

/** @param {import("../../types").Value[]} input */
export function run(input) {
  const a = array(input);
  for (let i = 1; i < a.length; i++) {
    let j = i;
    a.range(0, i);
    a.point({ i, j });
    a.mark(i);
    step("take", { a: a.get(i) });
    while (j > 0 && a.less(j, j - 1, "compare")) {
      a.swap(j, j - 1, "swap");
      a.point({ j: --j });
    }
    a.row({ i, j }, (k) => (k === j ? "focus" : k > j && k <= i ? "" : "idle"));
  }
  a.settle();
  return a.values;
}

export const texts = {
  start: {
    de: "Ein Wert nach dem anderen wird links in den sortierten Teil eingefügt.",
    en: "One value after another is inserted into the sorted part on the left.",
  },
  take: {
    de: "{a} ist an der Reihe. Alles links davon ist schon sortiert.",
    en: "It is the turn of {a}. Everything to its left is already sorted.",
  },
  "compare.yes": {
    de: "{a} ist kleiner als {b} und muss weiter nach links.",
    en: "{a} is less than {b} and must move further left.",
  },
  "compare.no": {
    de: "{a} ist nicht kleiner als {b} und bleibt stehen.",
    en: "{a} is not less than {b} and stays where it is.",
  },
  done: { de: "Alle Werte sind sortiert.", en: "All values are sorted." },
};
