import assert from "node:assert/strict";
import { wordsOfCalls } from "./support/operations.js";
import { addsAndTakes, statesAfter } from "./support/sequences.js";
import { ascending } from "./support/sorts.js";

export default {
  gauges: ["size"],
  generate: (random, index) => ({
    ...addsAndTakes(random, index, "insert", "extract"),
    options: { order: random(2) ? "min" : "max" },
  }),
  listings: {
    words: (one) => [...wordsOfCalls(one), one.options.order],
    expected: (recording) => [
      statesAfter(recording, "tree").map(({ values }) => values),
      recording.result.removed,
      recording.counters.swaps,
    ],
    java: {
      members: `
        static int[] a = new int[99]; static int n, swaps; static boolean isMax;
        static void swap(int[] a, int i, int j) { int t = a[i]; a[i] = a[j]; a[j] = t; swaps++; }`,
      run: `
        isMax = words[words.length - 1].equals("max");
        n = swaps = 0;
        List<Object> heaps = new ArrayList<>(), removed = new ArrayList<>();
        for (int k = 0; k < numbers.length; k++) {
          if (words[2 * k].equals("insert")) insert(numbers[k]); else removed.add(extract());
          heaps.add(Arrays.copyOfRange(a, 1, n + 1));
        }
        removed.removeIf(Objects::isNull);
        return List.of(heaps, removed, swaps);`,
    },
    python: {
      members: `
        def swap(a, i, j):
            global swaps
            a[i], a[j], swaps = a[j], a[i], swaps + 1`,
      run: `
        global is_max, swaps
        is_max, swaps, a[1:], heaps, removed = words[-1] == "max", 0, [], [], []
        for name, x in zip(words[::2], numbers):
            removed.append(insert(x) if name == "insert" else extract())
            heaps.append(a[1:])
        return heaps, [x for x in removed if x is not None], swaps`,
    },
  },
  /** Counts from 0 and never swaps: it finds the whole path first, and shifts the values on it. */
  reference({ calls, options }) {
    const counters = { compares: 0, swaps: 0, size: 0 };
    const [a, removed] = [[], []];
    const sign = options.order === "max" ? -1 : 1;
    const before = (x, y) => sign * x < sign * y;
    const up = (k) => (k ? [k, ...up((k - 1) >> 1)] : [0]);
    const down = (k) =>
      k < a.length ? [k, ...down(2 * k + 1 + before(a[2 * k + 2], a[2 * k + 1]))] : [];
    function shift(path, x, passes) {
      const moves = path.slice(1).filter((k) => passes(a[k])).length;
      for (let i = 0; i <= moves; i++) a[path[i]] = i < moves ? a[path[i + 1]] : x;
      counters.swaps += moves;
      counters.compares += Math.min(moves + 1, path.length - 1);
      return path.slice(0, moves + 1);
    }
    const rows = calls.map(([name, x]) => {
      if (name === "insert") shift(up(a.length), x, (other) => before(x, other));
      else if (a.length) {
        removed.push(a[0]);
        counters.swaps++;
        const last = a.pop();
        const passed = a.length ? shift(down(0), last, (other) => before(other, last)) : [];
        counters.compares += passed.filter((k) => 2 * k + 2 < a.length).length;
      }
      counters.size = a.length;
      return { values: [...a], ...counters };
    });
    return { result: { keys: ascending(a), values: a, removed }, counters, rows };
  },
  /** Each extraction gives what a sorted list would. */
  invariants({ input, options, result }) {
    let present = [];
    const removed = input.flatMap(([name, x]) => {
      if (name === "extract") return present.splice(options.order === "max" ? -1 : 0, 1);
      present = ascending([...present, x]);
      return [];
    });
    assert.deepEqual([result.removed, result.keys], [removed, present]);
  },
  golden(trace) {
    const options = { setup: "16 14 10 8 7 9 3 2 4 1", order: "max" };
    const { rows } = trace({ input: "insert 15, extract", options });
    assert.deepEqual(rows[0].values, [16, 15, 10, 8, 14, 9, 3, 2, 4, 1, 7]);
    assert.deepEqual(rows[1].values, [15, 14, 10, 8, 7, 9, 3, 2, 4, 1]);
  },
};
