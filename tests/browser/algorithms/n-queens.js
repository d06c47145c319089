import assert from "node:assert/strict";

const solutionsIn = (rows) =>
  rows.filter(({ outcome }) => outcome === "solution").map(({ values }) => values);

export default {
  /** There are few inputs, so they repeat; those with many steps come once. */
  generate: (random, index) =>
    index < 10
      ? { input: index + 1, options: { all: index === 5 || index === 6 } }
      : { input: 1 + random(5), options: { all: !random(3) } },
  listings: {
    words: ({ input, options }) => [input, +options.all],
    expected: ({ rows, counters }) => [solutionsIn(rows), counters.tries],
    java: {
      members: `
        static int tries;
        static List<int[]> found = new ArrayList<>();
        static void report(int[] queens) { found.add(queens.clone()); }`,
      before: { attacked: "tries++;" },
      run: `
        tries = 0;
        found.clear();
        place(new int[numbers[0]], 0, numbers[1] == 1);
        return List.of(found, tries);`,
    },
    python: {
      members: `
        tries, found = [], []
        def report(queens): found.append(queens[:])`,
      before: { attacked: "tries.append(c)" },
      run: `
        tries.clear()
        found.clear()
        place([], *numbers)
        return found, len(tries)`,
    },
  },
  /** With bit masks for the columns and the diagonals. */
  reference({ input: n, options: { all } }) {
    const counters = { tries: 0, placements: 0, backtracks: 0, solutions: 0 };
    const rows = [];
    function search(queens, down, left, right) {
      const free = ~(down | left | right) & ((1 << n) - 1);
      const outcome = queens.length === n ? "solution" : "dead end";
      if (!free)
        rows.push({ outcome, values: Array.from({ length: n }, (_, r) => queens[r] ?? null) });
      if (queens.length === n) return ++counters.solutions && !all;
      for (let c = 0, bit = 1; c < n; c++, bit <<= 1) {
        counters.tries++;
        if (!(free & bit)) continue;
        counters.placements++;
        if (search([...queens, c], down | bit, (left | bit) >> 1, (right | bit) << 1)) return true;
        counters.backtracks++;
      }
    }
    search([], 0, 0, 0);
    return { result: solutionsIn(rows)[0] ?? null, counters, rows };
  },
  invariants({ result, options, steps }) {
    const shown = Object.keys(steps.at(-1).views.chessboard.pieces);
    assert.deepEqual(shown, result && !options.all ? result.map((c, r) => `${r},${c}`) : []);
  },
  golden(trace) {
    const { result, counters } = trace({ input: 8 });
    assert.deepEqual([result, counters.tries], [[0, 4, 7, 5, 2, 6, 1, 3], 876]);
    assert.equal(trace({ input: "n = 6", options: { all: true } }).counters.solutions, 4);
    assert.throws(() => trace({ input: 9, options: { all: true } }), /up to 8 queens/);
  },
};
