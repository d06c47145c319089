import assert from "node:assert/strict";
import editDistance from "./edit-distance.js";

const isIn = (part, word) => RegExp([...part].join(".*")).test(word);

/** Every subsequence of a word. */
const partsOf = (word) =>
  [...word].reduce((all, x) => all.flatMap((part) => [part, part + x]), [""]);

export default {
  generate: editDistance.generate,
  listings: {
    expected: ({ result, rows }) => [result, rows.map((row) => row.values)],
    java: {
      members: "static int[][] table;",
      before: { done: "table = c;" },
      run: "return List.of(subsequence(words[0].toCharArray(), words[1].toCharArray()), table);",
    },
    python: {
      members: "table = []",
      before: { done: "table[:] = c" },
      run: "return subsequence(*words), table",
    },
  },
  /** Recursive, and on the subsequences themselves where the recording has only their lengths. */
  reference({ input: [s, t] }) {
    const known = {};
    function common(a, b) {
      if (!a || !b) return "";
      const [x, y] = [a.slice(0, -1), b.slice(0, -1)];
      if (a.at(-1) === b.at(-1)) return common(x, y) + a.at(-1);
      return (known[`${a} ${b}`] ??= [common(x, b), common(a, y)].sort(
        (p, q) => q.length - p.length,
      )[0]);
    }
    const prefixes = (word) => Array.from({ length: word.length + 1 }, (_, k) => word.slice(0, k));
    return {
      result: common(s, t),
      counters: { compares: s.length * t.length, writes: s.length * t.length },
      rows: prefixes(s).map((a) => ({ values: prefixes(t).map((b) => common(a, b).length) })),
    };
  },
  invariants({ input: [s, t], result }) {
    assert.ok(isIn(result, s) && isIn(result, t));
    assert.ok(!partsOf(s).some((part) => part.length === result.length + 1 && isIn(part, t)));
  },
  golden(trace) {
    const { result, rows } = trace({ input: "ABCBDAB BDCABA" });
    assert.equal(result, "BCBA");
    assert.deepEqual(rows.at(-1).values, [0, 1, 2, 2, 3, 4, 4]);
  },
};
