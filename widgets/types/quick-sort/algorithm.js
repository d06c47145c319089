import { catalogue, count, order, say, step, values } from "kreide";
import { array } from "kreide/array";

export const { title, texts } = catalogue("types.quick-sort");
export const inputKind = values;
export const example = "KRATELEPUIMQCXOS";

/** @param {import("../../types").Value[]} input */
export function run(input) {
  const a = array(input);

  /**
   * Moves a marker on until it finds a value that may belong on the other side.
   * @type {(marker: "i" | "j", k: number, lo: number, hi: number) => number}
   */
  function scan(marker, k, lo, hi) {
    const way = marker === "i" ? 1 : -1;
    const line = way > 0 ? "up" : "down";
    const pivot = a.get(lo);
    for (;;) {
      k += way;
      const value = a.get(k);
      const fits = order(value, pivot) === -way;
      const stops = !fits || (way > 0 && k === hi);
      const text = line + (fits ? (stops ? ".end" : ".yes") : ".no");
      const ask = stops
        ? { text: say("stop", { marker }), view: "array", answer: [k], early: true }
        : undefined;
      count("compares");
      a.point({ [marker]: k });
      a.mark(k);
      step({ kind: "compare", line, text, ask }, { value, pivot });
      if (stops) return k;
    }
  }

  /** @type {(lo: number, hi: number) => void} */
  function sort(lo, hi) {
    if (lo > hi) return;
    a.range(lo, hi);
    a.point({ lo, hi, i: null, j: null });
    if (lo === hi) {
      a.paint(lo);
      return step("single", { value: a.get(lo) });
    }
    a.paint(lo, "partner");
    const ask = { text: say("which"), view: "array", answer: [lo] };
    step({ line: "pivot", text: "pivot", ask }, { pivot: a.get(lo), lo, hi });
    let [i, j] = [lo, hi + 1];
    for (;;) {
      i = scan("i", i, lo, hi);
      j = scan("j", j, lo, hi);
      if (i >= j) break;
      a.swap(i, j, "swap");
    }
    a.paint(lo, "");
    a.paint(j);
    a.swap(lo, j, "place");
    a.row({ lo, j, hi }, (k) => (k === j ? "focus" : k < lo || k > hi ? "idle" : ""));
    sort(lo, j - 1);
    sort(j + 1, hi);
  }

  sort(0, a.length - 1);
  a.settle();
  return a.values;
}
