import assert from "node:assert/strict";

const numbers = [0, 1];
while (numbers.length < 80) numbers.push(numbers.at(-1) + numbers.at(-2));

export default {
  /** There are only so many inputs, so most come up several times. */
  generate: (random, index) =>
    index % 2
      ? { input: random(25), options: { memo: true } }
      : { input: random(index % 50 ? 8 : 11) },
  listings: {
    words: ({ input, options }) => [input, +!!options],
    expected: ({ result, counters }) => [result, counters.calls],
    java: {
      members: "static int calls;",
      before: { base: "calls++;" },
      run: `
        calls = 0;
        return List.of(fib(numbers[0], numbers[1] > 0 ? new long[numbers[0] + 1] : null), calls);`,
    },
    python: {
      members: "calls = []",
      instrument: (listing) => listing.replace("# @start @call", "\n    calls.append(n)"),
      run: `
        calls.clear()
        return fib(numbers[0], [0] * (numbers[0] + 1) if numbers[1] else None), len(calls)`,
    },
  },
  /** No recursion: closed forms, and the order of returns built from the bottom up. */
  reference({ input: n, options }) {
    const returns = [[0], [1]];
    for (let k = 2; k <= n; k++)
      returns[k] = [...returns[k - 1], ...(options ? [k - 2] : returns[k - 2]), k];
    const additions = options ? Math.max(n - 1, 0) : numbers[n + 1] - 1;
    const rows = returns[n].map((k) => ({ n: k, value: numbers[k] }));
    return { result: numbers[n], counters: { calls: 2 * additions + 1, additions }, rows };
  },
  invariants({ counters, steps }) {
    assert.equal(Object.keys(steps.at(-1).views.tree.labels).length, counters.calls);
  },
  golden(trace) {
    assert.deepEqual(trace({ input: 10 }).counters, { calls: 177, additions: 88 });
    assert.equal(trace({ input: "fib(78)", options: { memo: "ja" } }).result, 8944394323791464);
    assert.throws(() => trace({ input: 13 }), /turn the memo on/);
    assert.throws(() => trace({ input: "5 3" }), /one whole number/);
  },
};
