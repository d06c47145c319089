import assert from "node:assert/strict";

/** The least cost of any prefix code, by trying every split of the weights into two subtrees. */
function leastCost(weights) {
  const costs = [0];
  for (let set = 1; set < 1 << weights.length; set++) {
    let least = Infinity;
    for (let part = (set - 1) & set; part; part = (part - 1) & set)
      least = Math.min(least, costs[part] + costs[set ^ part]);
    costs[set] =
      least === Infinity
        ? 0
        : weights.reduce((sum, weight, k) => sum + ((set >> k) & 1) * weight, least);
  }
  return costs.at(-1);
}

export default {
  generate: (random, index) => ({
    input: Array.from({ length: 1 + random(30) }, () => "eA1ä bcd"[random(1 + (index % 8))]).join(
      "",
    ),
  }),
  listings: {
    words: ({ input }) => [input],
    expected: ({ result }) => result.codes,
    java: {
      run: `
        SortedMap<Character, Integer> counts = new TreeMap<>();
        for (char c : words[0].toCharArray()) counts.merge(c, 1, Integer::sum);
        return huffman(counts);`,
    },
    python: { run: "return huffman(Counter(words[0]))" },
  },
  /** With two queues and no trees: each merge puts a bit in front of its characters' codes. */
  reference({ input }) {
    const symbols = [...new Set(input)].sort();
    const countOf = (symbol) => input.split(symbol).length - 1;
    const leaves = symbols.map((symbol) => [countOf(symbol), symbol]).sort((a, b) => a[0] - b[0]);
    const merged = [];
    const codes = Object.fromEntries(symbols.map((symbol) => [symbol, symbols[1] ? "" : "0"]));
    while (leaves.length + merged.length > 1) {
      const [a, b] = [0, 1].map((bit) => {
        const group = (!leaves.length || merged[0]?.[0] < leaves[0][0] ? merged : leaves).shift();
        for (const symbol of group[1]) codes[symbol] = bit + codes[symbol];
        return group;
      });
      merged.push([a[0] + b[0], a[1] + b[1]]);
    }
    const bits = [...input].map((symbol) => codes[symbol]).join("").length;
    return {
      result: { bits, codes },
      counters: { merges: symbols.length - 1, bits },
      rows: symbols.map((symbol) => ({ weight: countOf(symbol), code: codes[symbol] })),
    };
  },
  invariants({ input, result, rows, steps }) {
    assert.equal(result.bits, leastCost(rows.map(({ weight }) => weight)) || input.length);
    assert.ok(
      rows.every((row) => rows.every((other) => row === other || !other.code.startsWith(row.code))),
    );
    assert.equal(steps[0].views.tree.roots.length, rows.length);
  },
  golden(trace) {
    const codes = { a: "0", b: "101", c: "100", d: "111", e: "1101", f: "1100" };
    for (const input of [
      "a:45, b:13, c:12, d:16, e:9, f:5",
      { a: 45, b: 13, c: 12, d: 16, e: 9, f: 5 },
    ]) {
      assert.deepEqual(trace({ input }).result, { bits: 224, codes });
    }
    assert.throws(() => trace({ input: "a:0.5, b:0.5" }), /whole count/);
  },
};
