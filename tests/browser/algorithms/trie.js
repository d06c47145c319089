import assert from "node:assert/strict";

const prefixesOf = (words) =>
  new Set(["", ...[...words].flatMap((word) => [...word].map((_, k) => word.slice(0, k + 1)))]);

export default {
  gauges: ["nodes", "words"],
  generate(random) {
    const word = () =>
      Array.from({ length: 1 + random(3) }, () => "abc"[random(2 + random(2))]).join("");
    const names = ["insert", "insert", "insert", "delete", "delete", "find", "prefix"];
    const calls = Array.from({ length: 1 + random(16) }, () => [
      names[random(names.length)],
      word(),
    ]);
    return { input: calls.map((call) => call.join(" ")).join(", "), calls };
  },
  listings: {
    words: ({ calls }) => calls.flat(),
    expected: ({ input, rows }) =>
      rows.map(({ outcome, nodes }, k) => {
        const answers = { find: outcome === "found", prefix: outcome.match(/\w+/g) ?? [] };
        return [answers[input[k][0]] ?? "", nodes];
      }),
    java: {
      members:
        "static int size(Node node) { return 1 + node.children.values().stream().mapToInt(child -> size(child)).sum(); }",
      run: `
        Node root = new Node();
        List<Object> all = new ArrayList<>();
        for (int k = 0; k < words.length; k += 2) {
          Object answer = "";
          List<String> found = new ArrayList<>();
          switch (words[k]) {
            case "insert" -> insert(root, words[k + 1]);
            case "delete" -> delete(root, words[k + 1], 0);
            case "find" -> answer = find(root, words[k + 1]);
            default -> { prefix(root, words[k + 1], found); answer = found; }
          }
          all.add(List.of(answer, size(root)));
        }
        return all;`,
    },
    python: {
      members: "def size(node): return 1 + sum(map(size, node.children.values()))",
      run: `
        root, rows = Node(), []
        for name, word in zip(words[::2], words[1::2]):
            answer = globals()[name](root, word)
            rows.append(["" if answer is None else answer, size(root)])
        return rows`,
    },
  },
  /** A set of words, whose prefixes stand for the nodes. */
  reference({ calls }) {
    const words = new Set();
    let probes = 0;
    const rows = calls.map(([name, word]) => {
      const known = prefixesOf(words);
      const reached = [...prefixesOf([word])].filter((start) => known.has(start)).length;
      probes += name === "insert" ? word.length : Math.min(reached, word.length);
      const outcome = {
        insert: words.has(word) ? "found" : "new",
        delete: words.has(word) ? "deleted" : "missing",
        find: words.has(word) ? "found" : "missing",
        prefix:
          [...words]
            .filter((other) => other.startsWith(word))
            .sort()
            .join(", ") || "–",
      }[name];
      if (name === "insert") words.add(word);
      if (name === "delete") words.delete(word);
      return { outcome, nodes: prefixesOf(words).size };
    });
    return {
      result: { keys: [...words].sort() },
      counters: { probes, nodes: rows.at(-1).nodes, words: words.size },
      rows,
    };
  },
  invariants({ steps }) {
    for (const { views, counters } of steps)
      assert.equal(Object.keys(views.tree.labels).length, counters.nodes);
  },
  golden(trace) {
    const { result, counters } = trace({ input: "she sells sea shells by the sea shore" });
    assert.deepEqual([result.keys.length, counters.nodes], [7, 20]);
    assert.deepEqual(trace({ input: "tea", options: { setup: "ten" } }).result.keys, [
      "tea",
      "ten",
    ]);
    assert.throws(() => trace({ input: "insert 007" }), /is no word/);
  },
};
