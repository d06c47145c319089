import { catalogue, operation, say, step, values } from "kreide";
import { array } from "kreide/array";

export const { title, labels, texts } = catalogue("types.bubble-sort");
export const inputKind = values;
export const example = "BUBBLESORT";

/** @param {import("../../types").Value[]} input */
export function run(input) {
  const a = array(input);

  /** @type {(pass: number, end: number) => boolean} Tells whether it swapped anything. */
  function sweep(pass, end) {
    let swapped = false;
    a.point({ j: 0, end });
    step("pass", { pass, end });
    for (let j = 0; j < end; j++) {
      a.point({ j });
      if (a.less(j + 1, j, "compare")) {
        a.swap(j, j + 1, "swap");
        swapped = true;
      }
    }
    a.point({ j: null });
    a.mark(end);
    a.range(0, end - 1);
    step(swapped ? "check.yes" : "check.no", { a: a.get(end) });
    a.row({ pass, end }, (k) => (k === end ? "focus" : k > end ? "idle" : ""));
    return swapped;
  }

  for (let end = a.length - 1; end > 0; end--) {
    const pass = a.length - end;
    if (!operation(say("name", { pass }), () => sweep(pass, end))) break;
  }
  a.settle();
  return a.values;
}
