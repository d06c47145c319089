import assert from "node:assert/strict";
import { ascending, assertGolden, golden, numbers } from "./support/sorts.js";

const expected = golden("sorting").merge;

export default {
  generate: numbers,
  listings: {
    expected: ({ result, counters, steps }) => [
      result,
      counters.compares,
      steps
        .filter((step) => step.kind === "write")
        .map(({ counters, views: { array } }) => {
          const k = +Object.keys(array.marks)[0];
          return [counters.compares, k, array.values[k]];
        }),
    ],
    java: {
      members: "static int compares; static List<Object> writes = new ArrayList<>();",
      instrument: (listing) =>
        listing
          .replace("b[j] < b[i]", "++compares > 0 && b[j] < b[i]")
          .replace("// @left", "writes.add(List.of(compares, k, a[k]));"),
      run: `
        compares = 0;
        writes.clear();
        sort(numbers);
        return List.of(numbers, compares, writes);`,
    },
    python: {
      members: "compares, writes = [], []",
      instrument: (listing) =>
        listing
          .replace("b[j] < b[i]", "not compares.append(k) and b[j] < b[i]")
          .replace(/# @(left|right)/g, "; writes.append([len(compares), k, a[k]])"),
      run: `
        compares.clear()
        writes.clear()
        return sort(numbers), len(compares), writes`,
    },
  },
  /** Merges nothing: a merge compares until one half runs out, which counting can tell. */
  reference({ input }) {
    const a = [...input];
    const counters = { compares: 0, swaps: 0, copies: 0, writes: 0 };
    const rows = [];
    (function sort(lo, hi) {
      if (lo >= hi) return;
      const mid = (lo + hi) >> 1;
      sort(lo, mid);
      sort(mid + 1, hi);
      const [left, right] = [a.slice(lo, mid + 1), a.slice(mid + 1, hi + 1)];
      const rest = left.filter((x) => x > a[hi]).length + right.filter((x) => x >= a[mid]).length;
      const n = hi - lo + 1;
      counters.compares += n - rest;
      counters.copies = counters.writes += n;
      a.splice(lo, n, ...ascending([...left, ...right]));
      rows.push({ lo, mid, hi, values: [...a], ...counters });
    })(0, a.length - 1);
    return { result: a, counters, rows };
  },
  invariants({ input, counters, rows, steps }) {
    const n = input.length;
    const levels = Math.ceil(Math.log2(n));
    assert.ok(counters.compares <= n * levels - 2 ** levels + 1);
    assert.equal(rows.length, n - 1);
    // No value is ever lost or shown twice.
    for (const { views } of steps) {
      const shown = [...views.array.values, ...views.b.values].filter((value) => value !== null);
      assert.deepEqual(ascending(shown), ascending(input));
    }
  },
  golden(trace) {
    const recording = trace({ input: expected.input });
    assertGolden(recording, expected);
    assert.equal(recording.counters.copies, expected.copies_to_aux);
    assert.equal(recording.counters.writes, expected.writes_to_a);
  },
};
