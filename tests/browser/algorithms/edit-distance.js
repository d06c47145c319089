import assert from "node:assert/strict";

export default {
  /** Words of 0 to 9 letters, from alphabets of 1 to 4. */
  generate(random, index) {
    const word = () => Array.from({ length: random(10) }, () => "abäc"[random(1 + (index % 4))]);
    return { input: [word().join(""), word().join("")] };
  },
  listings: {
    expected: ({ result, rows }) => [result, rows.map((row) => row.values)],
    java: {
      members: "static int[][] table;",
      before: { done: "table = d;" },
      run: "return List.of(distance(words[0].toCharArray(), words[1].toCharArray()), table);",
    },
    python: {
      members: "table = []",
      before: { done: "table[:] = d" },
      run: "return distance(*words), table",
    },
  },
  /** Recursive and from the front of the words, where the recording loops and looks at their ends. */
  reference({ input: [s, t] }) {
    const known = new Map();
    function distance(a, b) {
      if (!a || !b) return a.length + b.length;
      if (a[0] === b[0]) return distance(a.slice(1), b.slice(1));
      const key = `${a} ${b}`;
      if (!known.has(key)) {
        const [x, y] = [a.slice(1), b.slice(1)];
        known.set(key, 1 + Math.min(distance(x, y), distance(x, b), distance(a, y)));
      }
      return known.get(key);
    }
    const prefixes = (word) => Array.from({ length: word.length + 1 }, (_, k) => word.slice(0, k));
    const compares = s.length * t.length;
    return {
      result: distance(s, t),
      counters: { compares, writes: compares + s.length + t.length },
      rows: prefixes(s).map((a, i) => ({ i, values: prefixes(t).map((b) => distance(a, b)) })),
    };
  },
  /** The edits that the way back names are as many as the distance, and give the second word. */
  invariants({ input, result, steps }) {
    const edits = steps
      .flatMap(({ text }) => /backwards.*: (.*)\./.exec(text)?.[1] ?? [])
      .reverse();
    const without = (verb) => edits.filter((edit) => !edit.startsWith(verb));
    assert.equal(without("keep").length, result);
    const before = without("insert").map((edit) => edit.split(" ")[1]);
    const after = without("delete").map((edit) => edit.at(-1));
    assert.deepEqual([before.join(""), after.join("")], input);
  },
  golden(trace) {
    const { result, rows, headings } = trace({ input: "kitten sitting" });
    assert.equal(result, 3);
    assert.equal(headings.join(""), "εsitting");
    assert.deepEqual(
      rows.map((row) => row.values.join("")),
      ["01234567", "11234567", "22123456", "33212345", "44321234", "55432234", "66543323"],
    );
  },
};
