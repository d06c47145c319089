import { step } from "kreide";
import { array } from "kreide/array";
import { variables } from "kreide/variables";

export const title = "Shellsort";
export const example = "SHELLSORTEXAMPLE";

/** So much of the array fits into a sentence. */
const MAX_QUOTE = 60;

/** @param {import("../../types").Value[]} input */
export function run(input) {
  const a = array(input);
  let h = 1;
  while (h < Math.floor(a.length / 3)) h = 3 * h + 1;
  const shown = variables({ h }, { label: { de: "Schrittweite", en: "Gap" } });
  for (; h >= 1; h = Math.floor(h / 3)) {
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
  a.settle();
  return a.values;
}

/** @param {import("../../types").Value[]} list */
function brief(list) {
  const text = list.join(typeof list[0] === "string" && list[0].length === 1 ? "" : " ");
  return text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text;
}

export const texts = {
  start: {
    de: "Erst werden weit entfernte Werte geordnet, dann immer nähere.",
    en: "First values that are far apart are put in order, then ever closer ones.",
  },
  pass: {
    de: "Durchgang mit h = {h}: Verglichen werden Werte im Abstand {h}.",
    en: "The pass with h = {h} compares values that are {h} places apart.",
  },
  "pass.last": {
    de: "Der letzte Durchgang, h = 1, ist ein gewöhnliches Insertionsort.",
    en: "The last pass, h = 1, is an ordinary insertion sort.",
  },
  take: {
    de: "{a} wird in seine Teilfolge mit Abstand {h} eingefügt.",
    en: "{a} is inserted into its subsequence with gap {h}.",
  },
  "compare.yes": {
    de: "{a} ist kleiner als {b} und muss weiter nach links.",
    en: "{a} is less than {b} and must move further left.",
  },
  "compare.no": {
    de: "{a} ist nicht kleiner als {b} und bleibt stehen.",
    en: "{a} is not less than {b} and stays where it is.",
  },
  passed: {
    de: "Das Array ist jetzt {h}-sortiert: {values}",
    en: "The array is now {h}-sorted: {values}",
  },
  done: { de: "Alle Werte sind sortiert.", en: "All values are sorted." },
};
