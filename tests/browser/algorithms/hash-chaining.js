import assert from "node:assert/strict";
import { keyOperations, wordsOfCalls } from "./support/operations.js";
import {
  NEXT_PRIME,
  NODE,
  asClass,
  primeFrom,
  saidAfter,
  statesAfter,
} from "./support/sequences.js";
import { ascending } from "./support/sorts.js";

const chainsOf = ({ chains }) => chains.map((chain) => chain.map(([, key]) => key));

export default {
  gauges: ["size"],
  generate: (random, index) => ({
    ...keyOperations(random, index),
    options: { capacity: 1 + random(8), load: [0.75, 1, 3][random(3)] },
  }),
  listings: {
    words: (one) => [...wordsOfCalls(one), one.options.capacity, 100 * one.options.load],
    expected: (recording) =>
      statesAfter(recording, "table").map((state, k) =>
        recording.input[k][0] === "find" ? saidAfter(recording, /is found/)[k] : chainsOf(state),
      ),
    java: {
      members: `
        static Node[] table; static int n; static double load;
        ${NODE.java} ${NEXT_PRIME.java}
        static List<Integer> keys(Node p) {
          List<Integer> keys = new ArrayList<>();
          for (; p != null; p = p.next) keys.add(p.key);
          return keys;
        }`,
      run: `
        int last = numbers.length - 2;
        table = new Node[numbers[last]];
        load = numbers[last + 1] / 100.0;
        n = 0;
        List<Object> out = new ArrayList<>();
        for (int k = 0; k < last; k++) {
          if (words[2 * k].equals("insert")) insert(numbers[k]);
          if (words[2 * k].equals("delete")) delete(numbers[k]);
          out.add(words[2 * k].equals("find") ? find(numbers[k]) : Arrays.stream(table).map(p -> keys(p)).toList());
        }
        return out;`,
    },
    python: {
      instrument: asClass,
      members: `
        ${NODE.python}
        ${NEXT_PRIME.python}
        def keys(p): return [p.key, *keys(p.next)] if p else []`,
      run: `
        s = Structure()
        s.table, s.load, s.n = [None] * numbers[-2], numbers[-1] / 100, 0
        answers = ((name, getattr(s, name)(x)) for name, x in zip(words[::2], numbers[:-2]))
        return [found if name == "find" else [keys(p) for p in s.table] for name, found in answers]`,
    },
  },
  /** Keeps one list of all keys, the newest first, from which a chain is filtered. */
  reference({ calls, options: { capacity, load } }) {
    const counters = { compares: 0, collisions: 0, resizes: 0, size: 0, slots: capacity };
    let keys = [];
    const chain = (x) => keys.filter((key) => (key - x) % counters.slots === 0);
    const table = () => Array.from({ length: counters.slots }, (_, j) => chain(j));
    const rows = calls.flatMap(([name, x]) => {
      const isNew = name === "insert" && !keys.includes(x);
      counters.compares += chain(x).indexOf(x) + 1 || chain(x).length;
      if (isNew && chain(x).length) counters.collisions++;
      if (isNew) keys.unshift(x);
      if (name === "delete") keys = keys.filter((key) => key !== x);
      counters.size = keys.length;
      const bucket = (x + 2 * counters.slots) % counters.slots;
      const row = { bucket, chain: chain(x).join(" ") || "-", ...counters };
      if (!isNew || keys.length / counters.slots <= load) return [row];
      keys = table().flat().reverse();
      counters.slots = primeFrom(2 * counters.slots);
      counters.resizes++;
      return [row, { ...counters }];
    });
    return { result: { keys: ascending(keys), table: table() }, counters, rows };
  },
  /** Every step shows each key once: in its own bucket, or waiting for it. */
  invariants({ steps }) {
    for (const { views, counters } of steps) {
      const chains = chainsOf(views.table);
      assert.ok(chains.every((chain, j) => chain.every((key) => !((key - j) % chains.length))));
      assert.equal(chains.flat().length + views.table.waiting.length, counters.size);
    }
  },
  golden(trace) {
    const { result } = trace({ input: "5 28 19 15 20 33 12 17 10", options: { capacity: 9 } });
    assert.deepEqual(result.table, [[], [10, 19, 28], [20], [12], [], [5], [33, 15], [], [17]]);
  },
};
