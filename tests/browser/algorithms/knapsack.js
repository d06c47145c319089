import assert from "node:assert/strict";

const packedIn = ({ input, steps }) =>
  input.map(({ name }) => steps.at(-1).views.grid.packed.includes(name));

export default {
  generate: (random) => ({
    input: Array.from({ length: 1 + random(6) }, () => [1 + random(7), random(9)]),
    options: { capacity: random(14) },
  }),
  listings: {
    words: ({ input, options }) => [options.capacity, ...input.flat()],
    expected: (run) => [run.result, packedIn(run), run.rows.map((row) => row.values)],
    java: {
      members: "static int[][] table;",
      before: { done: "table = best;" },
      run: `
        int[] w = new int[numbers.length / 2], v = w.clone();
        Arrays.setAll(w, k -> numbers[2 * k + 1]);
        Arrays.setAll(v, k -> numbers[2 * k + 2]);
        boolean[] packed = new boolean[w.length];
        return List.of(pack(w, v, numbers[0], packed), packed, table);`,
    },
    python: {
      members: "table = []",
      before: { done: "table[:] = best" },
      run: "return *pack(numbers[1::2], numbers[2::2], numbers[0]), table",
    },
  },
  /** Tries every subset. */
  reference({ input, options: { capacity } }) {
    const rooms = [...Array(capacity + 1).keys()];
    let sets = [[0, 0]];
    const rows = [[0, 0], ...input].map(([w, v]) => {
      sets = sets.flatMap(([weight, value]) => [
        [weight, value],
        [weight + w, value + v],
      ]);
      return {
        values: rooms.map((room) =>
          Math.max(...sets.map(([weight, value]) => (weight <= room ? value : 0))),
        ),
      };
    });
    const compares = input.flatMap(([weight]) => rooms.filter((room) => weight <= room)).length;
    return {
      result: rows.at(-1).values.at(-1),
      counters: { compares, writes: input.length * rooms.length },
      rows,
    };
  },
  invariants(run) {
    const packed = run.input.filter((_, k) => packedIn(run)[k]);
    const total = (field) => packed.reduce((sum, item) => sum + item[field], 0);
    assert.equal(total("value"), run.result);
    assert.ok(total("weight") <= run.options.capacity);
  },
  golden(trace) {
    const spellings = [
      "10:60, 20:100, 30:120",
      "(10,60) (20, 100) (30,120)",
      "Tent 10/60; Stove 20/100; Boat 30/120",
      "10 60, 20 100, 30 120",
      { Tent: [10, 60], Stove: { weight: 20, value: 100 }, Boat: "30:120" },
    ];
    for (const input of spellings)
      assert.equal(trace({ input, options: { capacity: 50 } }).result, 220);
    for (const input of ["1,5:3", "2:3.5", "0:3", "weights 2 3, values 4 5"]) {
      assert.throws(() => trace({ input }), /is no item/, input);
    }
  },
};
