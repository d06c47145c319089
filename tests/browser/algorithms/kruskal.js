import assert from "node:assert/strict";
import { assertSpans, graphCase, graphWords, spanningWeight } from "./support/graphs.js";

const edgesOf = ({ arcs }) => arcs.filter(([u, v]) => u <= v);

export default {
  generate: (random, index) => ({
    ...graphCase(true, { directed: false, least: -2 })(random, index),
    options: {},
  }),
  gauges: ["weight"],
  listings: {
    words: (one) => graphWords({ ...one, arcs: edgesOf(one) }),
    expected: ({ input: { nodes }, result }) =>
      result.edges.map(([u, v, w]) => [nodes.indexOf(u), nodes.indexOf(v), w]),
    java: {
      run: `
        Edge[] edges = new Edge[numbers.length / 3];
        Arrays.setAll(edges, k -> new Edge(numbers[3 * k + 2], numbers[3 * k + 3], numbers[3 * k + 4]));
        return kruskal(numbers[0], edges).stream().map(e -> List.of(e.u(), e.v(), e.weight())).toList();`,
    },
    python: {
      run: "return kruskal(numbers[0], list(zip(numbers[4::3], numbers[2::3], numbers[3::3])))",
    },
  },
  /** Keeps each node's tree as a set; the weight comes from elsewhere. */
  reference(graph) {
    const { nodes } = graph;
    const [trees, edges, rows] = [nodes.map((_, v) => new Set([v])), [], []];
    for (const [u, v, w] of edgesOf(graph).sort((a, b) => a[2] - b[2])) {
      if (trees[0].size === nodes.length) break;
      if (!trees[u].has(v)) edges.push([nodes[u], nodes[v], w]);
      const both = new Set([...trees[u], ...trees[v]]);
      for (const node of both) trees[node] = both;
      const values = trees.map((tree) => nodes[Math.min(...tree)]);
      rows.push({ edge: `${nodes[u]}-${nodes[v]}`, w, taken: edges.length, values });
    }
    const weight = spanningWeight(graph);
    return {
      result: { weight, edges },
      counters: { edges: rows.length, taken: edges.length, weight },
      rows,
    };
  },
  invariants: assertSpans,
  golden(trace) {
    const { weight, edges } = trace({ input: "B-A 2, B-C 1, A-C 2, D-E -4" }).result;
    assert.deepEqual([weight, edges.join(" ")], [-1, "D,E,-4 B,C,1 A,B,2"]);
    assert.throws(() => trace({ input: "A>B 1" }), /without direction/);
  },
};
