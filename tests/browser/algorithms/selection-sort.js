import assert from "node:assert/strict";
import {
  assertGolden,
  counting,
  golden,
  inversions,
  sortListings,
  numbers,
} from "./support/sorts.js";

const expected = golden("sorting").selection;

export default {
  generate: numbers,
  listings: sortListings,
  reference({ input }) {
    const { a, less, swap, row, outcome } = counting(input);
    for (const i of a.keys()) {
      const min = [...a.keys()].slice(i).reduce((best, j) => (less(j, best) ? j : best));
      const values = [...a];
      swap(i, min);
      row({ i, min, values });
    }
    return outcome;
  },
  invariants({ input: { length: n }, counters, result }) {
    assert.equal(counters.compares, (n * (n - 1)) / 2);
    assert.equal(counters.swaps, n);
    assert.equal(inversions(result), 0);
  },
  golden: (trace) => assertGolden(trace({ input: expected.input }), expected, "before"),
};
