import assert from "node:assert/strict";
import { assertGolden, counting, golden, sortListings, numbers } from "./support/sorts.js";

const expected = golden("sorting").quick;

export default {
  generate: numbers,
  listings: sortListings,
  /** Keeps a list of the ranges still to do, where the recording recurses. */
  reference({ input }) {
    const { a, less, swap, row, outcome } = counting(input);
    const ranges = [[0, a.length - 1]];
    while (ranges.length) {
      const [lo, hi] = ranges.pop();
      if (hi <= lo) continue;
      let [i, j] = [lo + 1, hi];
      for (; ; swap(i++, j--)) {
        while (less(i, lo) && i < hi) i++;
        while (less(lo, j)) j--;
        if (j <= i) break;
      }
      swap(lo, j);
      row({ lo, j, hi });
      ranges.push([j + 1, hi], [lo, j - 1]);
    }
    return outcome;
  },
  invariants({ result, rows }) {
    for (const { lo, j, hi, values } of rows) {
      assert.equal(values[j], result[j], "a pivot is in its final place");
      assert.ok(values.slice(lo, j).every((value) => value <= values[j]));
      assert.ok(values.slice(j, hi + 1).every((value) => value >= values[j]));
    }
  },
  golden(trace) {
    const recording = trace({ input: expected.input });
    assertGolden(recording, expected);
    const swaps = recording.steps
      .filter((step) => step.kind === "swap")
      .map(({ views: { array } }) => ({
        i: array.pointers.i,
        j: array.pointers.j,
        after: array.values.join(""),
      }));
    assert.deepEqual(swaps.slice(0, 3), expected.first_partition_swaps);
  },
};
