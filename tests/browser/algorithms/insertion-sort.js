import assert from "node:assert/strict";
import {
  assertGolden,
  counting,
  golden,
  inversions,
  sortListings,
  numbers,
} from "./support/sorts.js";

const expected = golden("sorting").insertion;

export default {
  generate: numbers,
  listings: sortListings,
  /** Works the counters out from where each value belongs, and moves it there at once. */
  reference({ input }) {
    const { a, row, outcome } = counting(input);
    for (let i = 1; i < a.length; i++) {
      const j = a.slice(0, i).filter((value) => value <= a[i]).length;
      a.splice(j, 0, ...a.splice(i, 1));
      outcome.counters.swaps += i - j;
      outcome.counters.compares += i - j + Math.sign(j);
      row({ i, j });
    }
    return outcome;
  },
  invariants({ input, counters, result }) {
    assert.equal(counters.swaps, inversions(input));
    if (!inversions(input)) assert.equal(counters.compares, input.length - 1);
    assert.equal(inversions(result), 0);
  },
  golden: (trace) => assertGolden(trace({ input: expected.input }), expected),
};
