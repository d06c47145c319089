// What the tests of all sorts share.

import assert from "node:assert/strict";
import fs from "node:fs";

export const golden = (name) =>
  JSON.parse(fs.readFileSync(new URL(`../../../data/${name}.json`, import.meta.url), "utf8"));

export const ascending = (list) => list.toSorted((a, b) => a - b);

/** 1 to 20 values with duplicates and negative ones; every tenth list is sorted or reversed. */
export function numbers(random, index) {
  const range = [3, 10, 100][index % 3];
  const input = Array.from({ length: 1 + random(20) }, () => random(range) - 2);
  if (index % 10 === 0) return { input: ascending(input) };
  return { input: index % 10 === 1 ? ascending(input).reverse() : input };
}

export const inversions = (list) =>
  list.reduce((sum, a, i) => sum + list.slice(i + 1).filter((b) => b < a).length, 0);

/** An array that counts for an independent version, and notes its rows. */
export function counting(input) {
  const a = [...input];
  const counters = { compares: 0, swaps: 0 };
  const rows = [];
  return {
    a,
    less: (i, j) => (counters.compares++, a[i] < a[j]),
    swap: (i, j) => (counters.swaps++, ([a[i], a[j]] = [a[j], a[i]])),
    row: (fields) => rows.push({ values: [...a], ...counters, ...fields }),
    outcome: { result: a, counters, rows },
  };
}

/** Checks a recording against its entry in sorting.json, row by row. */
export function assertGolden(recording, expected, shown = "after") {
  assert.equal(recording.result.join(""), expected.output);
  assert.equal(recording.counters.compares, expected.compares);
  assert.equal(recording.counters.swaps, expected.swaps);
  assert.equal(recording.rows.length, expected.rows.length);
  expected.rows.forEach((row, k) => {
    assert.equal(recording.rows[k].values.join(""), row[shown], `row ${k}`);
    for (const field of Object.keys(row).filter((name) => !/^(before|after)$/.test(name))) {
      assert.equal(recording.rows[k][field], row[field], `${field} in row ${k}`);
    }
  });
}

function countCompares(listing) {
  const counted = listing.replaceAll(/(a\[[^\]]+\]) < (a\[[^\]]+\])/g, "less($1, $2)");
  assert.notEqual(counted, listing);
  return counted;
}

/** For listings with `sort(a)` that compare by `a[x] < a[y]` and swap by `swap`. */
export const sortListings = {
  expected: ({ result, counters, steps }) => [
    result,
    counters.compares,
    steps
      .filter((step) => step.kind === "swap")
      .map((step) => [step.counters.compares, step.views.array.values]),
  ],
  java: {
    instrument: countCompares,
    members: `
      static int compares;
      static List<Object> afterSwaps = new ArrayList<>();
      static boolean less(int x, int y) { compares++; return x < y; }
      static void swap(int[] a, int i, int j) {
        int t = a[i]; a[i] = a[j]; a[j] = t;
        afterSwaps.add(List.of(compares, a.clone()));
      }`,
    run: `
      compares = 0;
      afterSwaps.clear();
      sort(numbers);
      return List.of(numbers, compares, afterSwaps);`,
  },
  python: {
    instrument: countCompares,
    members: `
      compares, after_swaps = [], []
      def less(x, y):
          compares.append(x)
          return x < y
      def swap(a, i, j):
          a[i], a[j] = a[j], a[i]
          after_swaps.append([len(compares), a[:]])`,
    run: `
      compares.clear()
      after_swaps.clear()
      return sort(numbers), len(compares), after_swaps`,
  },
};
