import assert from "node:assert/strict";
import {
  assertGolden,
  counting,
  golden,
  inversions,
  sortListings,
  numbers,
} from "./support/sorts.js";

const expected = golden("sorting").shell;

export default {
  generate: numbers,
  listings: sortListings,
  reference({ input }) {
    const { a, less, swap, row, outcome } = counting(input);
    // With integer division, 4 is first used for six values, and 13 for fifteen.
    const gaps = a.length >= 15 ? [13, 4, 1] : a.length >= 6 ? [4, 1] : [1];
    for (const h of gaps) {
      for (let i = h; i < a.length; i++) {
        let j = i;
        for (; j >= h && less(j, j - h); j -= h) swap(j, j - h);
        row({ h, i, j });
      }
    }
    return outcome;
  },
  invariants({ input, rows, result }) {
    for (const { h, values } of rows.filter(({ i }) => i === input.length - 1)) {
      assert.ok(
        values.slice(h).every((value, k) => values[k] <= value),
        `${h}-sorted`,
      );
    }
    assert.equal(inversions(result), 0);
  },
  golden(trace) {
    const recording = trace({ input: expected.input });
    assertGolden(recording, expected);
    assert.equal(recording.rows.findLast(({ h }) => h === 13).values.join(""), "PHELLSORTEXAMSLE");
  },
};
