import assert from "node:assert/strict";
import { wordsOfCalls } from "./support/operations.js";
import { addsAndTakes, asClass, statesAfter } from "./support/sequences.js";
import { ascending } from "./support/sorts.js";

export default {
  gauges: ["size", "slots"],
  generate: (random, index) => ({
    ...addsAndTakes(random, index, "push", "pop"),
    options: { capacity: index % 4 ? 1 : 1 + random(12) },
  }),
  listings: {
    words: (one) => [...wordsOfCalls(one), one.options.capacity],
    expected: (recording) => [
      statesAfter(recording, "array").map(({ values }) => values),
      recording.result.removed,
    ],
    java: {
      members: "static Integer[] a; static int n;",
      run: `
        a = new Integer[numbers[numbers.length - 1]];
        n = 0;
        List<Object> arrays = new ArrayList<>(), removed = new ArrayList<>();
        for (int k = 0; k < numbers.length - 1; k++) {
          if (words[2 * k].equals("push")) push(numbers[k]); else removed.add(pop());
          arrays.add(a.clone());
        }
        removed.removeIf(Objects::isNull);
        return List.of(arrays, removed);`,
    },
    python: {
      instrument: asClass,
      run: `
        s, arrays, removed = Structure(), [], []
        s.a, s.n = [None] * numbers[-1], 0
        for name, x in zip(words[::2], numbers[:-1]):
            removed.append(s.push(x) if name == "push" else s.pop())
            arrays.append(list(s.a))
        return arrays, [x for x in removed if x is not None]`,
    },
  },
  /** JavaScript's own array holds the values, and the length is only a number. */
  reference({ calls, options }) {
    const counters = { writes: 0, copies: 0, resizes: 0, size: 0, slots: options.capacity };
    const [values, removed] = [[], []];
    const rows = calls.map(([name, x]) => {
      const [before, old] = [values.length, counters.slots];
      if (name === "push") values.push(x);
      else removed.push(...values.splice(-1));
      const n = (counters.size = values.length);
      if (n > old) counters.slots *= 2;
      if (n && n < before && n / old <= 0.25) counters.slots = Math.floor(old / 2);
      const copied = counters.slots === old ? 0 : Math.min(n, before);
      counters.writes += n > before;
      counters.copies += copied;
      counters.resizes += copied > 0;
      return { n, m: counters.slots, copied, ...counters };
    });
    return { result: { keys: ascending(values), values, removed }, counters, rows };
  },
  invariants({ input, options, counters }) {
    assert.ok(counters.copies <= 2 * input.length + options.capacity);
  },
  golden(trace) {
    const { rows, counters } = trace({ input: "push 1 2 3 4 5, pop, pop, pop, pop, pop, pop" });
    assert.deepEqual(
      rows.map(({ m }) => m),
      [1, 2, 4, 4, 8, 8, 8, 4, 2, 2, 2],
    );
    assert.equal(counters.copies, 1 + 2 + 4 + 2 + 1);
  },
};
