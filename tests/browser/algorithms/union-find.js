import assert from "node:assert/strict";
import { ascending } from "./support/sorts.js";

export default {
  gauges: ["sets", "height"],
  generate(random, index) {
    const element = () => random([4, 10, 20][index % 3]);
    const calls = Array.from({ length: 1 + random(24) }, () =>
      random(4) ? ["union", element(), element()] : ["find", element()],
    );
    const options = { weighted: random(3) > 0, compress: random(3) > 0 };
    return { input: calls.map((call) => call.join(" ")).join(", "), calls, options };
  },
  listings: {
    /** A search has -1 for its second element. */
    words: ({ calls, options }) => [
      ...calls.flatMap(([, a, b = -1]) => [a, b]),
      ...[options.weighted, options.compress],
    ],
    expected: ({ rows }) => rows.map(({ values }) => values),
    java: {
      members:
        "static int[] parent = new int[20], size = new int[20]; static boolean weighted, compress;",
      run: `
        weighted = words[numbers.length].equals("true");
        compress = words[numbers.length + 1].equals("true");
        Arrays.setAll(parent, x -> x);
        Arrays.fill(size, 1);
        List<Object> out = new ArrayList<>();
        for (int k = 0; k < numbers.length; k += 2) {
          if (numbers[k + 1] < 0) find(numbers[k]); else union(numbers[k], numbers[k + 1]);
          out.add(Arrays.stream(numbers).filter(x -> x >= 0).distinct().sorted().map(x -> parent[x]).toArray());
        }
        return out;`,
    },
    python: {
      run: `
        global parent, size, weighted, compress
        parent, size, out = list(range(20)), [1] * 20, []
        weighted, compress = (word == "true" for word in words[-2:])
        for a, b in zip(numbers[::2], numbers[1::2]):
            find(a) if b < 0 else union(a, b)
            out.append([parent[x] for x in sorted(set(numbers) - {-1})])
        return out`,
    },
  },
  /** Recursive, and without stored sizes. */
  reference({ calls, options: { weighted, compress } }) {
    const keys = ascending([...new Set(calls.flatMap((call) => call.slice(1)))]);
    const counters = { hops: 0, sets: 0, height: 0 };
    const above = new Map();
    const path = (x) => (above.has(x) ? [...path(above.get(x)), x] : [x]);
    const setOf = (x) => keys.filter((key) => path(key)[0] === path(x)[0]);
    const parents = () => keys.map((key) => above.get(key) ?? key);
    function find(x) {
      if (!above.has(x)) return x;
      const root = find(above.get(x));
      counters.hops++;
      if (compress) above.set(x, root);
      return root;
    }
    const rows = calls.map(([, ...given]) => {
      const roots = [...new Set(given.map(find))];
      if (weighted) roots.sort((r, s) => setOf(s).length - setOf(r).length);
      if (roots.length > 1) above.set(roots[1], roots[0]);
      counters.sets = keys.length - above.size;
      counters.height = Math.max(...keys.map((key) => path(key).length - 1));
      return { values: parents(), ...counters };
    });
    const sets = keys.map(setOf).filter((set, k) => set[0] === keys[k]);
    return { result: { keys, parents: parents(), sets }, counters, rows };
  },
  invariants({ options, counters, result }) {
    assert.equal(result.sets.length, counters.sets);
    assert.ok(!options.weighted || 2 ** counters.height <= result.keys.length);
  },
  golden(trace) {
    // The example of Sedgewick and Wayne, section 1.5, for weighted quick-union.
    const input = "4 3 3 8 6 5 9 4 2 1 8 9 5 0 7 2 6 1 1 0 6 7";
    const { result } = trace({ input, options: { compress: false } });
    assert.deepEqual(result.parents, [6, 2, 6, 4, 4, 6, 6, 2, 4, 4]);
  },
};
