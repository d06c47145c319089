import assert from "node:assert/strict";
import { counting, inversions, numbers, sortListings } from "./support/sorts.js";

export default {
  generate: numbers,
  listings: sortListings,
  /** The number of passes follows from the value with the most greater ones before it. */
  reference({ input }) {
    const { a, less, swap, row, outcome } = counting(input);
    const behind = input.map((x, k) => input.slice(0, k).filter((y) => y > x).length);
    const passes = Math.min(Math.max(...behind) + 1, a.length - 1);
    for (let pass = 1; pass <= passes; pass++) {
      for (let j = 1; j <= a.length - pass; j++) if (less(j, j - 1)) swap(j, j - 1);
      row({ pass, end: a.length - pass });
    }
    return outcome;
  },
  invariants({ input, counters, rows, result }) {
    assert.equal(counters.swaps, inversions(input));
    assert.equal(inversions(result), 0);
    for (const { end, values } of rows) assert.deepEqual(values.slice(end), result.slice(end));
  },
  golden(trace) {
    assert.deepEqual(trace({ input: "2 3 4 5 6 1" }).counters, { compares: 15, swaps: 5 });
    assert.deepEqual(trace({ input: "6 1 2 3 4 5" }).counters, { compares: 9, swaps: 5 });
  },
};
