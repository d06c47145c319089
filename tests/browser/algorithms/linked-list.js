import assert from "node:assert/strict";
import { keyOperations, wordsOfCalls } from "./support/operations.js";
import { NODE, saidAfter, statesAfter } from "./support/sequences.js";
import { ascending } from "./support/sorts.js";

const keysOf = ({ row }) => row.slice(1).map(([, key]) => key);

export default {
  gauges: ["size"],
  generate: keyOperations,
  listings: {
    words: wordsOfCalls,
    expected: (recording) =>
      statesAfter(recording, "list").map((state, k) =>
        recording.input[k][0] === "find" ? saidAfter(recording, /is found/)[k] : keysOf(state),
      ),
    java: {
      members: NODE.java,
      run: `
        head.next = null;
        List<Object> out = new ArrayList<>();
        for (int k = 0; k < numbers.length; k++) {
          if (words[2 * k].equals("insert")) insert(numbers[k]);
          if (words[2 * k].equals("delete")) delete(numbers[k]);
          List<Integer> keys = new ArrayList<>();
          for (Node p = head.next; p != null; p = p.next) keys.add(p.key);
          out.add(words[2 * k].equals("find") ? find(numbers[k]) : keys);
        }
        return out;`,
    },
    python: {
      instrument: (listing) => `${NODE.python}\n${listing}`,
      members: "def keys(p): return [p.key, *keys(p.next)] if p else []",
      run: `
        head.next = None
        answers = ((name, globals()[name](x)) for name, x in zip(words[::2], numbers))
        return [found if name == "find" else keys(head.next) for name, found in answers]`,
    },
  },
  reference({ calls }) {
    const counters = { compares: 0, links: 0, size: 0 };
    const set = new Set();
    const rows = calls.map(([name, x]) => {
      counters.compares += Math.min(set.size, [...set].filter((key) => key < x).length + 1);
      if (name === "insert" && !set.has(x) && set.add(x)) counters.links += 2;
      if (name === "delete" && set.delete(x)) counters.links++;
      counters.size = set.size;
      return { values: ascending([...set]), ...counters };
    });
    return { result: { keys: ascending([...set]) }, counters, rows };
  },
  /** No step loses the rest of the list. */
  invariants({ steps }) {
    for (const { views, counters } of steps) assert.equal(keysOf(views.list).length, counters.size);
  },
  golden(trace) {
    const { steps, counters } = trace({ input: "insert 5", options: { setup: "3 8" } });
    const { row, loose } = steps.find(({ views }) => views.list.loose.length).views.list;
    assert.equal(loose[0][2], row[1][2], "the new node points to 8 while 3 still does");
    assert.deepEqual(counters, { compares: 2, links: 2, size: 3 });
  },
};
