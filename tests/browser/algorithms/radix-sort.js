import assert from "node:assert/strict";
import { ascending } from "./support/sorts.js";

const digitsOf = (input) => `${Math.max(...input)}`.length;

export default {
  generate: (random, index) => ({
    input: Array.from({ length: 1 + random(14) }, () => random([10, 120, 1000, 20000][index % 4])),
  }),
  listings: {
    words: ({ input }) => [digitsOf(input), ...input],
    expected: ({ input, rows }) => [input, ...rows.map((row) => row.values)],
    java: {
      members: "static List<Object> passes;",
      before: { pass: "passes.add(a.clone());" },
      run: `
        passes = new ArrayList<>();
        int[] a = Arrays.copyOfRange(numbers, 1, numbers.length);
        sort(a, numbers[0]);
        passes.add(a);
        return passes;`,
    },
    python: {
      members: "passes = []",
      before: { pass: "passes.append(a[:])" },
      run: `
        passes.clear()
        result = sort(numbers[1:], numbers[0])
        return passes + [result]`,
    },
  },
  /** No buckets: after pass d, the input is sorted stably by its last d digits. */
  reference({ input }) {
    const rows = Array.from({ length: digitsOf(input) }, (_, k) => ({
      pass: k + 1,
      values: input.toSorted((a, b) => (a % 10 ** (k + 1)) - (b % 10 ** (k + 1))),
    }));
    const counters = { compares: 0, writes: 2 * input.length * rows.length };
    return { result: ascending(input), counters, rows };
  },
  invariants({ input, steps }) {
    for (const { views } of steps) {
      const shown = [...views.array.values, ...views.buckets.cells.flat()];
      assert.deepEqual(ascending(shown.filter((value) => value !== null)), ascending(input));
    }
  },
  golden(trace) {
    // The example of Cormen, Leiserson, Rivest and Stein, section 8.3.
    const { rows } = trace({ input: "329 457 657 839 436 720 355" });
    assert.equal(rows[0].values.join(" "), "720 355 436 457 657 329 839");
    assert.equal(rows[1].values.join(" "), "720 329 436 839 355 457 657");
    assert.equal(trace({ input: "dog cow cat" }).result.join(" "), "cat cow dog");
    assert.throws(() => trace({ input: "3 -1" }), /“-1” is no key/);
    assert.throws(() => trace({ input: "dog mouse" }), /differ in length/);
  },
};
