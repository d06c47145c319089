import assert from "node:assert/strict";
import {
  JAVA_TEXTS,
  asText,
  graphWords,
  shownCycle,
  signedCase,
  signedDistances,
} from "./support/graphs.js";

export default {
  generate: signedCase,
  listings: {
    words: graphWords,
    expected: ({ result, counters }) => [
      Object.values(result).map((row) => Object.values(row).map(asText)),
      counters.compares,
    ],
    java: {
      members: `static int compares; ${JAVA_TEXTS}`,
      before: { update: "compares++;" },
      run: `
        compares = 0;
        double[][] d = new double[numbers[0]][numbers[0]];
        for (int u = 0; u < d.length; u++) { Arrays.fill(d[u], INF); d[u][u] = 0; }
        for (int k = 2; k < numbers.length; k += 3)
          d[numbers[k]][numbers[k + 1]] = Math.min(d[numbers[k]][numbers[k + 1]], numbers[k + 2]);
        return List.of(Arrays.stream(floydWarshall(d)).map(row -> texts(row)).toList(), compares);`,
    },
    python: {
      members: "compares = []",
      before: { update: "compares.append(j)" },
      run: `
        compares.clear()
        d = [[0 if u == v else math.inf for v in range(numbers[0])] for u in range(numbers[0])]
        for u, v, weight in zip(numbers[2::3], numbers[3::3], numbers[4::3]):
            d[u][v] = min(d[u][v], weight)
        return [[str(x) for x in row] for row in floyd_warshall(d)], len(compares)`,
    },
  },
  /** The recurrence, with a new matrix for each round; the result comes from elsewhere. */
  reference(graph) {
    const { nodes, arcs } = graph;
    const weight = (i, j) => arcs.find(([u, v]) => u === i && v === j)?.[2] ?? Infinity;
    let d = nodes.map((_, i) =>
      nodes.map((_, j) => Math.min(weight(i, j), i === j ? 0 : Infinity)),
    );
    const counters = { compares: 0, updates: 0 };
    const shown = (x) => (Number.isFinite(x) ? x : `${x}`.replace("Infinity", "∞"));
    const rows = nodes.flatMap((via, k) => {
      const old = d;
      const through = (i, j) =>
        Math.max(old[i][k], old[k][j]) === Infinity
          ? Infinity
          : old[k][k] < 0
            ? -Infinity
            : old[i][k] + old[k][j];
      d = old.map((row, i) => row.map((x, j) => Math.min(x, through(i, j))));
      counters.compares += nodes.length * old.filter((row) => row[k] < Infinity).length;
      counters.updates += d.flatMap((row, i) => row.filter((x, j) => x < old[i][j])).length;
      return nodes.map((from, i) => ({ k: via, from, values: d[i].map(shown) }));
    });
    const result = Object.fromEntries(nodes.map((name, u) => [name, signedDistances(graph, u)]));
    return { result, counters, rows };
  },
  /** The last step shows a negative cycle, or else a shortest path. */
  invariants(recording) {
    const { input, options, result, steps } = recording;
    if (input.nodes.some((v) => result[v][v] < 0)) return assert.ok(shownCycle(recording) < 0);
    const { paint = {} } = steps.at(-1).views.graph;
    const shown = input.edges.filter(([u, v]) => paint[`${u}>${v}`]);
    const length = shown.reduce((sum, edge) => sum + edge[2], 0);
    assert.equal(length, result[options.start][options.goal] ?? 0);
  },
  golden(trace) {
    assert.deepEqual(trace({ input: "A>B 3, B>C -2, A>C 2" }).result, {
      A: { A: 0, B: 3, C: 1 },
      B: { A: null, B: 0, C: -2 },
      C: { A: null, B: null, C: 0 },
    });
  },
};
