import assert from "node:assert/strict";
import { assertGolden, counting, golden, sortListings, numbers } from "./support/sorts.js";

const expected = golden("sorting").heap;

export default {
  generate: numbers,
  listings: sortListings,
  /** Recursive and from index 0, where the recording loops and counts from 1. */
  reference({ input }) {
    const { a, less, swap, row, outcome } = counting(input);
    function sift(parent, n) {
      const [left, right] = [2 * parent + 1, 2 * parent + 2];
      if (left >= n) return;
      const child = right < n && less(left, right) ? right : left;
      if (!less(parent, child)) return;
      swap(parent, child);
      sift(child, n);
    }
    for (let k = a.length >> 1; k > 0; k--) {
      sift(k - 1, a.length);
      row({ phase: "build", n: a.length, k });
    }
    for (let n = a.length - 1; n > 0; n--) {
      swap(0, n);
      sift(0, n);
      row({ phase: "sortdown", n, k: 1 });
    }
    return outcome;
  },
  invariants({ result, rows, steps }) {
    for (const { n, k, values } of rows) {
      for (let child = 2 * k; child <= n; child++) {
        assert.ok(values[(child >> 1) - 1] >= values[child - 1], "heap order");
      }
      assert.deepEqual(values.slice(n), result.slice(n));
    }
    for (const { views } of steps) {
      assert.deepEqual(views.tree.values, views.array.values);
    }
  },
  golden: (trace) => assertGolden(trace({ input: expected.input }), expected),
};
