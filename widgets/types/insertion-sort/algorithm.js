import { catalogue, step, values } from "kreide";
import { array } from "kreide/array";

export const { title, texts } = catalogue("types.insertion-sort");
export const inputKind = values;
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
