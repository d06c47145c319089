import assert from "node:assert/strict";
import { ascending, numbers } from "./support/sorts.js";

export default {
  generate: numbers,
  listings: {
    expected: ({ result, rows }) => [result, rows.map(({ i, place }) => [i, place])],
    java: {
      members: "static List<Object> places;",
      before: { place: "places.add(List.of(i, c[k] - 1));" },
      run: `
        places = new ArrayList<>();
        var range = Arrays.stream(numbers).summaryStatistics();
        sort(numbers, range.getMin(), range.getMax());
        return List.of(numbers, places);`,
    },
    python: {
      members: "places = []",
      before: { place: "places.append([i, c[k]])" },
      run: `
        places.clear()
        return sort(numbers, min(numbers), max(numbers)), places`,
    },
  },
  /** Compares after all: a stable sort puts a value behind the smaller ones and the equal ones before it. */
  reference({ input }) {
    const n = input.length;
    const rows = input.map((value, i) => {
      const place = input.filter((other, k) => other < value || (other === value && k < i)).length;
      return { i, value, place };
    });
    const additions = n + Math.max(...input) - Math.min(...input);
    const counters = { compares: 0, additions, writes: 2 * n };
    return { result: ascending(input), counters, rows: rows.reverse() };
  },
  invariants({ input, steps, operations }) {
    const { values, base = 0 } = steps[operations[1].last].views.c;
    assert.deepEqual(
      values,
      values.map((_, k) => input.filter((value) => value <= base + k).length),
    );
  },
  golden(trace) {
    // The example of Cormen, Leiserson, Rivest and Stein, section 8.2.
    const { steps, operations } = trace({ input: "2 5 3 0 2 3 0 3" });
    const counters = operations.slice(0, 2).map(({ last }) => steps[last].views.c.values.join(" "));
    assert.deepEqual(counters, ["2 0 2 3 0 1", "2 2 4 7 7 8"]);
    assert.equal(trace({ input: "SORTEXAMPLE" }).result.join(""), "AEELMOPRSTX");
    assert.throws(() => trace({ input: "1.5 2" }), /“1.5” cannot be counted/);
    assert.throws(() => trace({ input: "Ab" }), /“b” cannot be counted/);
    assert.throws(() => trace({ input: "1 500" }), /need 500 counters/);
  },
};
