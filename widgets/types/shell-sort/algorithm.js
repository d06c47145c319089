import { catalogue, operation, step, values } from "kreide";
import { array } from "kreide/array";
import { variables } from "kreide/variables";

export const { title, texts } = catalogue("types.shell-sort");
export const inputKind = values;
export const example = "SHELLSORTEXAMPLE";

/** So much of the array fits into a sentence. */
const MAX_QUOTE = 60;

/** @param {import("../../types").Value[]} input */
export function run(input) {
  const a = array(input);
  let h = 1;
  while (h < Math.floor(a.length / 3)) h = 3 * h + 1;
  const shown = variables({ h }, { label: "gap" });

  function pass() {
    shown.set({ h });
    step(h > 1 ? "pass" : "pass.last", { h });
    for (let i = h; i < a.length; i++) {
      let j = i;
      a.range(i % h, i, h);
      a.point({ i, j, "j−h": j - h });
      a.mark(i);
      step("take", { a: a.get(i), h });
      while (j >= h && a.less(j, j - h, "compare")) {
        a.swap(j, j - h, "swap");
        j -= h;
        a.point({ j, "j−h": j - h });
      }
      /** @type {(k: number) => boolean} */
      const moved = (k) => k > j && k <= i && (i - k) % h === 0;
      a.row({ h, i, j }, (k) => (k === j ? "focus" : moved(k) ? "" : "idle"));
    }
    a.range();
    a.point({ i: null, j: null, "j−h": null });
    if (h > 1) step("passed", { h, values: brief(a.values) });
  }

  for (; h > 1; h = Math.floor(h / 3)) operation(`h = ${h}`, pass);
  pass();
  a.settle();
  return a.values;
}

/** @param {import("../../types").Value[]} list */
function brief(list) {
  const text = list.join(typeof list[0] === "string" && list[0].length === 1 ? "" : " ");
  return text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text;
}
