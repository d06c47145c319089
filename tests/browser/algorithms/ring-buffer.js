import assert from "node:assert/strict";
import { wordsOfCalls } from "./support/operations.js";
import { addsAndTakes, asClass, statesAfter } from "./support/sequences.js";
import { ascending } from "./support/sorts.js";

export default {
  gauges: ["size"],
  generate: (random, index) => ({
    ...addsAndTakes(random, index, "enqueue", "dequeue"),
    options: { capacity: 1 + random(8) },
  }),
  listings: {
    words: (one) => [...wordsOfCalls(one), one.options.capacity],
    expected: (recording) => [
      statesAfter(recording, "ring").map(({ values, pointers }) => [
        values,
        pointers.head,
        pointers.tail,
      ]),
      recording.result.removed,
    ],
    java: {
      members: "static Integer[] a; static int n, head, tail;",
      run: `
        a = new Integer[numbers[numbers.length - 1]];
        n = head = tail = 0;
        List<Object> states = new ArrayList<>(), removed = new ArrayList<>();
        for (int k = 0; k < numbers.length - 1; k++) {
          if (words[2 * k].equals("enqueue")) enqueue(numbers[k]); else removed.add(dequeue());
          states.add(List.of(a.clone(), head, tail));
        }
        removed.removeIf(Objects::isNull);
        return List.of(states, removed);`,
    },
    python: {
      instrument: asClass,
      run: `
        s, states, removed = Structure(), [], []
        s.a, s.n, s.head, s.tail = [None] * numbers[-1], 0, 0, 0
        for name, x in zip(words[::2], numbers[:-1]):
            removed.append(s.enqueue(x) if name == "enqueue" else s.dequeue())
            states.append([list(s.a), s.head, s.tail])
        return states, [x for x in removed if x is not None]`,
    },
  },
  /** A plain queue. The markers follow from how many values have left since the last move. */
  reference({ calls, options }) {
    const counters = { writes: 0, copies: 0, resizes: 0, size: 0, slots: options.capacity };
    const [values, removed] = [[], []];
    let atMove = 0;
    const rows = calls.map(([name, x]) => {
      if (name === "dequeue") removed.push(...values.splice(0, 1));
      else if (values.push(x) > counters.slots) {
        counters.copies += counters.slots;
        counters.slots *= 2;
        counters.resizes++;
        atMove = removed.length;
      }
      counters.size = values.length;
      counters.writes = values.length + removed.length;
      const [head, tail] = [removed.length, counters.writes].map(
        (k) => (k - atMove) % counters.slots,
      );
      return { head, tail, ...counters };
    });
    return { result: { keys: ascending(values), values, removed }, counters, rows };
  },
  invariants({ input, result }) {
    assert.deepEqual(
      [...result.removed, ...result.values],
      input.flatMap((call) => call.slice(1)),
    );
  },
  golden(trace) {
    const input = "enqueue 1 2 3, dequeue, enqueue 4 5";
    const { rows } = trace({ input, options: { capacity: 3 } });
    assert.deepEqual(
      rows.slice(-2).map(({ values }) => values.join("")),
      ["423", "2345--"],
    );
  },
};
