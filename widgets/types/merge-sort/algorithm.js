import { catalogue, count, order, say, step, values } from "kreide";
import { array } from "kreide/array";

export const { title, labels, texts } = catalogue("types.merge-sort");
export const inputKind = values;
export const example = "MERGESORTEXAMPLE";
export const counters = ["compares", "swaps", "copies", "writes"];

/** @param {import("../../types").Value[]} input */
export function run(input) {
  const a = array(input);
  const b = array(Array(a.length).fill(null), { name: "b", label: "helper", cells: true });

  /** @type {(lo: number, mid: number, hi: number) => void} */
  function merge(lo, mid, hi) {
    let [i, j] = [lo, mid + 1];
    for (let k = lo; k <= hi; k++) {
      b.put(k, a.get(k));
      a.put(k, null);
      count("copies");
    }
    a.range(lo, hi);
    a.point({ lo, mid: null, hi });
    b.point({ i, j });
    step("copy");
    for (let k = lo; k <= hi; k++) {
      const both = i <= mid && j <= hi;
      const right = both ? order(b.get(j), b.get(i)) < 0 : i > mid;
      if (both) {
        const ask = { text: say("question"), view: "b", answer: [right ? j : i] };
        b.less(j, i, { line: "compare", text: right ? "compare.yes" : "compare.no", ask });
      }
      const from = right ? j++ : i++;
      const value = b.get(from);
      b.put(from, null);
      b.point({ i: i > mid ? null : i, j: j > hi ? null : j });
      a.put(k, value);
      a.mark(k, "swap");
      count("writes");
      const line = right ? "right" : "left";
      step({ kind: "write", line, text: both ? "write" : "rest" }, { value, k });
    }
    a.row({ lo, mid, hi }, (k) => (k < lo || k > hi ? "idle" : ""));
  }

  /** @type {(lo: number, hi: number) => void} */
  function sort(lo, hi) {
    if (lo >= hi) return;
    const mid = lo + Math.floor((hi - lo) / 2);
    a.range(lo, hi);
    a.point({ lo, mid, hi });
    step("split", { lo, mid, hi });
    sort(lo, mid);
    sort(mid + 1, hi);
    merge(lo, mid, hi);
  }

  sort(0, a.length - 1);
  a.settle();
  return a.values;
}
