import assert from "node:assert/strict";
import { ascending, golden, numbers } from "./support/sorts.js";

const expected = golden("binary-search");
const bounds = ({ lo, mid, hi }) => ({ lo, mid, hi });

export default {
  generate(random, index) {
    const input = ascending(numbers(random, index).input);
    return { input, options: { key: input[random(input.length)] + random(3) - 1 } };
  },
  listings: {
    words: ({ input, options }) => [options.key, ...input],
    expected: ({ result, rows }) => [result, rows.map(({ lo, hi }) => [lo, hi])],
    java: {
      members: "static List<Object> calls;",
      before: { miss: "calls.add(List.of(lo, hi));" },
      run: `
        calls = new ArrayList<>();
        return List.of(search(Arrays.copyOfRange(numbers, 1, numbers.length), numbers[0]), calls);`,
    },
    python: {
      members: "calls = []",
      instrument: (listing) => listing.replace("# @call", "\n    calls.append([lo, hi])"),
      run: `
        calls.clear()
        return search(numbers[1:], numbers[0]), calls`,
    },
  },
  /** A loop, where the recording recurses. */
  reference({ input, options: { key } }) {
    const rows = [];
    const end = (result, probes) => ({ result, counters: { probes, calls: rows.length }, rows });
    let [lo, hi] = [0, input.length - 1];
    while (lo <= hi) {
      const mid = (lo + hi) >> 1;
      rows.push({ lo, mid, hi, values: input });
      if (input[mid] === key) return end(mid, rows.length);
      if (input[mid] < key) lo = mid + 1;
      else hi = mid - 1;
    }
    rows.push({ lo, mid: null, hi, values: input });
    return end(-1, rows.length - 1);
  },
  invariants({ input, options: { key }, result, counters, steps }) {
    assert.ok(result < 0 ? !input.includes(key) : input[result] === key);
    assert.ok(counters.probes <= Math.floor(Math.log2(input.length)) + 1);
    const depths = steps.map((step) => step.views.stack.frames.length);
    assert.deepEqual([Math.max(...depths), depths.at(-1)], [counters.calls, 0]);
  },
  golden(trace) {
    for (const { key, result, probes, calls } of expected.searches) {
      const recording = trace({ input: expected.array, options: { key } });
      assert.deepEqual([recording.result, recording.counters.probes], [result, probes]);
      assert.deepEqual(recording.rows.map(bounds), calls.map(bounds));
    }
  },
};
