import assert from "node:assert/strict";

const bordersIn = ({ steps }) => steps.at(-1).views.grid.cells[1];

/** The lengths of all borders of a word, the longest first. */
const bordersOf = (word) =>
  [...Array(word.length).keys()].filter((k) => word.endsWith(word.slice(0, k))).reverse();

/** Reads a text from `from` on, and tries at each letter every start of the pattern that ends before it. */
function scan(text, pattern, from) {
  const tried = [];
  for (let i = from; i < text.length && !text.slice(from, i).endsWith(pattern); i++) {
    for (let shift = from; shift <= i; shift++) {
      if (!pattern.startsWith(text.slice(shift, i))) continue;
      tried.push({ shift, isEqual: text[i] === pattern[i - shift] });
      if (tried.at(-1).isEqual) break;
    }
  }
  return tried;
}

export default {
  generate(random, index) {
    const word = (length) => Array.from({ length }, () => "aä b"[random(2 + (index % 3))]).join("");
    return { input: [word(1 + random(24)), word(1 + random(6))] };
  },
  listings: {
    expected: (run) => [run.result, bordersIn(run), run.counters.compares],
    java: {
      members: "static int compares;",
      before: { compare: "compares++;" },
      run: `
        compares = 0;
        char[] p = words[1].toCharArray();
        return List.of(search(words[0].toCharArray(), p), borders(p), compares);`,
    },
    python: {
      members: "compares = []",
      before: { compare: "compares.append(i)" },
      run: `
        compares.clear()
        return search(*words), borders(words[1]), len(compares)`,
    },
  },
  /** Without any table. */
  reference({ input: [text, pattern] }) {
    const tried = scan(text, pattern, 0);
    return {
      result: text.indexOf(pattern),
      counters: {
        preparing: scan(pattern, pattern, 1).length,
        compares: tried.length,
        shifts: tried.filter(({ isEqual }) => !isEqual).length,
      },
      rows: [...new Set(tried.map(({ shift }) => shift))].map((shift) => ({ shift })),
    };
  },
  invariants(run) {
    const [text, pattern] = run.input;
    assert.deepEqual(
      bordersIn(run),
      [...pattern].map((_, k) => bordersOf(pattern.slice(0, k + 1))[0]),
    );
    assert.ok(run.counters.compares <= 2 * text.length);
    for (const { text, pattern, shift, paint = {} } of run.steps.map(
      ({ views }) => views.pattern,
    )) {
      assert.ok(pattern.every((letter, j) => !paint[`p${j}`] || letter === text[shift + j]));
    }
  },
  golden(trace) {
    const run = trace({ input: { text: "bacbababacab", pattern: "ababaca" } });
    assert.deepEqual([run.result, bordersIn(run)], [4, [0, 0, 1, 2, 3, 0, 1]]);
    assert.equal(trace({ input: '"abe to be" " be"' }).result, 6);
    assert.equal(trace({ input: 'abc ""' }).result, 0);
    for (const input of ["not-to", "not to", "no, to", "no  to", "not to  be"]) {
      assert.equal(trace({ input, options: { pattern: "to" } }).result, 4);
    }
    assert.equal(trace({ input: "ABC, BC" }).result, 1);
    assert.equal(trace({ input: '"0010"', options: { pattern: '"01"' } }).result, 1);
    assert.throws(() => trace({ input: "to be or not" }), /then a pattern/);
    assert.throws(() => trace({ input: "0010", options: { pattern: 10 } }), /digits in quotes/);
    assert.throws(() => trace({ input: [10, 1] }), /digits in quotes/);
  },
};
