import { count, say, step } from "kreide";
import { array } from "kreide/array";

export const title = "Quicksort";
export const example = "KRATELEPUIMQCXOS";

/** @param {import("../../types").Value[]} input */
export function run(input) {
  const a = array(input);

  /**
   * Moves a marker on until it finds a value that may belong on the other side.
   * @type {(marker: "i" | "j", k: number, lo: number, hi: number) => number}
   */
  function scan(marker, k, lo, hi) {
    const [line, pivot] = [marker === "i" ? "up" : "down", a.get(lo)];
    for (;;) {
      k += marker === "i" ? 1 : -1;
      const value = a.get(k);
      const fits = marker === "i" ? value < pivot : pivot < value;
      const stops = !fits || (marker === "i" && k === hi);
      const text = `${line}.${fits ? (stops ? "end" : "yes") : "no"}`;
      const ask = { text: say("stop", { marker }), view: "array", answer: [k], early: true };
      count("compares");
      a.point({ [marker]: k });
      a.mark(k);
      step({ kind: "compare", line, text, ask: stops ? ask : undefined }, { value, pivot });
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

export const texts = {
  start: {
    de: "Ein Pivot teilt die Werte in kleine und große. Dann wird jeder Teil für sich sortiert.",
    en: "A pivot divides the values into small and large. Then each part is sorted on its own.",
  },
  pivot: {
    de: "{pivot} ist das Pivot für den Bereich {lo} bis {hi}.",
    en: "{pivot} is the pivot for the range {lo} to {hi}.",
  },
  "up.yes": {
    de: "{value} ist kleiner als das Pivot {pivot}: i rückt weiter.",
    en: "{value} is less than the pivot {pivot}: i moves on.",
  },
  "up.no": {
    de: "{value} ist nicht kleiner als das Pivot {pivot}: i hält an.",
    en: "{value} is not less than the pivot {pivot}: i stops.",
  },
  "up.end": {
    de: "{value} ist kleiner als das Pivot {pivot}, aber der Bereich endet: i hält an.",
    en: "{value} is less than the pivot {pivot}, but the range ends: i stops.",
  },
  "down.yes": {
    de: "{value} ist größer als das Pivot {pivot}: j rückt weiter.",
    en: "{value} is greater than the pivot {pivot}: j moves on.",
  },
  "down.no": {
    de: "{value} ist nicht größer als das Pivot {pivot}: j hält an.",
    en: "{value} is not greater than the pivot {pivot}: j stops.",
  },
  "place.yes": {
    de: "i und j sind sich begegnet. Das Pivot {a} tauscht mit {b} und steht endgültig.",
    en: "i and j have met. The pivot {a} swaps with {b} and is in its final place.",
  },
  "place.no": {
    de: "i und j sind sich begegnet. Das Pivot {a} tauscht mit sich selbst und steht endgültig.",
    en: "i and j have met. The pivot {a} swaps with itself and is in its final place.",
  },
  single: {
    de: "{value} steht allein in seinem Bereich und damit richtig.",
    en: "{value} is alone in its range, and so in its final place.",
  },
  which: { de: "Welcher Wert ist das nächste Pivot?", en: "Which value is the next pivot?" },
  stop: { de: "Wo hält {marker} als Nächstes an?", en: "Where does {marker} stop next?" },
  done: { de: "Alle Werte sind sortiert.", en: "All values are sorted." },
};
