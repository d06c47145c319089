import assert from "node:assert/strict";
import { keyOperations, wordsOfCalls } from "./support/operations.js";
import { NEXT_PRIME, asClass, primeFrom, saidAfter, statesAfter } from "./support/sequences.js";
import { ascending } from "./support/sorts.js";

const PROBINGS = ["linear", "quadratic", "double"];

/** All slots of a key, each from the one before it. The recording computes each afresh. */
function sequence(x, m, probing) {
  const slots = [(x + 2 * m) % m];
  for (let i = 1; i < m; i++) {
    const move = { linear: 1, quadratic: 2 * i - 1, double: 1 + ((x + 2 * (m - 1)) % (m - 1)) };
    slots.push((slots[i - 1] + move[probing]) % m);
  }
  return slots;
}

export default {
  gauges: ["size"],
  /** Sizes that are not prime and tables that may fill up make some insertions find no slot. */
  generate: (random, index) => ({
    ...keyOperations(random, index),
    options: {
      probing: PROBINGS[random(3)],
      capacity: 2 + random(12),
      load: [0.5, 0.75, 1][random(3)],
    },
  }),
  listings: {
    words: (one) => [
      ...wordsOfCalls(one),
      ...[one.options.probing.toUpperCase(), one.options.capacity, 100 * one.options.load],
    ],
    expected: (recording) =>
      statesAfter(recording, "table").map(({ values }, k) =>
        recording.input[k][0] === "find" ? saidAfter(recording, /is found/)[k] : values,
      ),
    java: {
      members: `
        enum Probing { LINEAR, QUADRATIC, DOUBLE }
        static final Object DELETED = "†";
        static Probing probing; static Object[] table; static int n, used; static double load;
        ${NEXT_PRIME.java}`,
      run: `
        int last = numbers.length - 2;
        probing = Probing.valueOf(words[2 * last]);
        table = new Object[numbers[last]];
        load = numbers[last + 1] / 100.0;
        n = used = 0;
        List<Object> out = new ArrayList<>();
        for (int k = 0; k < last; k++) {
          if (words[2 * k].equals("insert")) insert(numbers[k]);
          if (words[2 * k].equals("delete")) delete(numbers[k]);
          out.add(words[2 * k].equals("find") ? find(numbers[k]) : table.clone());
        }
        return out;`,
    },
    python: {
      instrument: asClass,
      members: `
        LINEAR, QUADRATIC, DOUBLE, DELETED = "LINEAR", "QUADRATIC", "DOUBLE", "†"
        ${NEXT_PRIME.python}`,
      run: `
        s = Structure()
        s.probing, s.table, s.load, s.n, s.used = words[-3], [None] * numbers[-2], numbers[-1] / 100, 0, 0
        answers = ((name, getattr(s, name)(x)) for name, x in zip(words[::2], numbers[:-2]))
        return [found if name == "find" else list(s.table) for name, found in answers]`,
    },
  },
  reference({ calls, options: { probing, capacity, load } }) {
    const counters = { probes: 0, collisions: 0, resizes: 0, size: 0, slots: capacity };
    let table = Array(capacity).fill(null);
    const rows = [];
    const keys = () => table.filter(Number.isInteger);
    const used = () => table.filter((entry) => entry !== null).length;
    function search(x) {
      const all = sequence(x, table.length, probing);
      const end = all.findIndex((j) => table[j] === x || table[j] === null);
      counters.probes += end + 1 || all.length;
      counters.collisions += end < 0 ? all.length : end;
      return end < 0 ? all : all.slice(0, end + 1);
    }
    function rebuild() {
      const old = keys();
      counters.slots = primeFrom(table.length * (old.length > used() - old.length ? 2 : 1));
      counters.resizes++;
      table = Array(counters.slots).fill(null);
      for (const x of old)
        table[sequence(x, table.length, probing).find((j) => table[j] === null)] = x;
      rows.push({ tried: "", values: [...table] });
    }
    for (const [name, x] of calls) {
      const isNew = name === "insert" && !table.includes(x);
      const isOpen = (j) => !Number.isInteger(table[j]);
      let tried = search(x);
      while (isNew && !tried.some(isOpen)) {
        rebuild();
        tried = search(x);
      }
      if (isNew) table[tried.find(isOpen)] = x;
      if (name === "delete") table = table.map((entry) => (entry === x ? "†" : entry));
      counters.size = keys().length;
      rows.push({ tried: tried.join(" "), values: [...table], ...counters });
      if (isNew && used() / table.length > load) rebuild();
    }
    return { result: { keys: ascending(keys()), table }, counters, rows };
  },
  /** The table holds what a set would, and each question points at the slot that its step marks. */
  invariants({ input, result, steps }) {
    const set = new Set();
    for (const [name, x] of input) set[{ insert: "add", delete: "delete", find: "has" }[name]](x);
    assert.deepEqual(result.keys, ascending([...set]));
    for (const { ask, views } of steps) {
      if (ask) assert.match(views.table.marks[ask.answer[0]], /focus|swap/);
    }
  },
  golden(trace) {
    // An exercise of Cormen et al., section 11.4, which has the same two hash functions.
    const tableOf = (probing) =>
      trace({ input: "10 22 31 4 15 28 17 88 59", options: { probing, load: 1 } }).result.table;
    assert.deepEqual(tableOf("linear"), [22, 88, null, null, 4, 15, 28, 17, 59, 31, 10]);
    assert.deepEqual(tableOf("double"), [22, null, 59, 17, 4, 15, 28, 88, null, 31, 10]);
    // "Aa" and "BB" share Java's hash code 2112, which is 0 mod 11.
    assert.deepEqual(trace({ input: "insert Aa BB" }).result.table.slice(0, 2), ["Aa", "BB"]);
    assert.throws(() => trace({ input: "insert 1.5" }), /cannot be hashed/);
    assert.throws(() => trace({ input: "5", options: { probing: "cubic" } }), /There are linear/);
    assert.throws(() => trace({ input: "5", options: { load: 2 } }), /from 0.25 to 1/);
  },
};
