import { catalogue, row, step, values } from "kreide";
import { array } from "kreide/array";

export const { title, texts } = catalogue("types.selection-sort");
export const inputKind = values;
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
