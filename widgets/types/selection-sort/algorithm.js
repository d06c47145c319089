import { row, step } from "kreide";
import { array } from "kreide/array";

export const title = { de: "Selectionsort", en: "Selection sort" };
export const example = "SORTEXAMPLE";

/** @param {import("../../types").Value[]} input */
export function run(input) {
  const a = array(input);
  for (let i = 0; i < a.length; i++) {
    let min = i;
    a.range(i);
    a.point({ i, min, j: null });
    a.mark(i);
    step("begin", { a: a.get(i), i });
    for (let j = i + 1; j < a.length; j++) {
      a.point({ j });
      if (a.less(j, min, "compare")) {
        min = j;
        a.point({ min });
        a.mark(min);
        step("better", { a: a.get(min) });
      }
    }
    // As in the book, the row shows the array before the swap, but it counts that swap.
    const before = a.values;
    a.point({ j: null });
    a.swap(i, min, "swap");
    row(
      { i, min },
      before,
      before.map((_, k) => (k === min ? "focus" : k < i ? "idle" : "")),
    );
  }
  a.settle();
  return a.values;
}

export const texts = {
  start: {
    de: "Jede Runde sucht den kleinsten übrigen Wert und holt ihn nach vorn.",
    en: "Each round finds the smallest remaining value and brings it to the front.",
  },
  begin: {
    de: "Gesucht ist der Wert für Stelle {i}. Erster Kandidat ist {a}.",
    en: "Which value belongs in place {i}? The first candidate is {a}.",
  },
  "compare.yes": {
    de: "{a} ist kleiner als das bisherige Minimum {b}.",
    en: "{a} is less than the minimum so far, {b}.",
  },
  "compare.no": {
    de: "{a} ist nicht kleiner als das bisherige Minimum {b}.",
    en: "{a} is not less than the minimum so far, {b}.",
  },
  better: { de: "{a} ist das neue Minimum.", en: "{a} is the new minimum." },
  "swap.yes": {
    de: "Das Minimum {b} tauscht mit {a} und steht nun endgültig.",
    en: "The minimum {b} swaps with {a} and is now in its final place.",
  },
  "swap.no": {
    de: "Das Minimum {a} steht schon richtig und tauscht mit sich selbst.",
    en: "The minimum {a} is already in place and swaps with itself.",
  },
  done: { de: "Alle Werte sind sortiert.", en: "All values are sorted." },
};
