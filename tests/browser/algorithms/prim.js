import assert from "node:assert/strict";
import {
  assertSpans,
  graphCase,
  graphWords,
  javaLists,
  pythonLists,
  spanningWeight,
} from "./support/graphs.js";

export default {
  generate: graphCase(true, { directed: false, least: -2 }),
  gauges: ["weight"],
  listings: {
    words: graphWords,
    expected: ({ input: { nodes }, result }) =>
      nodes.map((v) => nodes.indexOf(result.edges.find((edge) => edge[1] === v)?.[0])),
    java: { run: `${javaLists("Edge", "new Edge(v, weight)")} return prim(lists, numbers[1]);` },
    python: {
      run: `${pythonLists("(v, weight)")}
      return prim(lists, numbers[1])`,
    },
  },
  /** Keeps no costs, but sorts all edges out of the tree anew; the weight comes from elsewhere. */
  reference(graph) {
    const { nodes, arcs, start } = graph;
    const [tree, edges, rows] = [[], [], []];
    const counters = { visits: nodes.length, edges: 0, updates: 0, weight: spanningWeight(graph) };
    while (tree.length < nodes.length) {
      const leaving = arcs
        .filter(([u, v]) => tree.includes(u) && !tree.includes(v))
        .sort((a, b) => a[2] - b[2] || a[1] - b[1] || tree.indexOf(a[0]) - tree.indexOf(b[0]));
      const root = tree.length ? nodes.findIndex((_, v) => !tree.includes(v)) : start;
      const [from, u, w = null] = leaving[0] ?? [-1, root];
      tree.push(u);
      if (from >= 0) edges.push([nodes[from], nodes[u], w]);
      for (const [, v, weight] of arcs.filter(([a, b]) => a === u && !tree.includes(b))) {
        counters.edges++;
        counters.updates += +leaving.every((other) => other[1] !== v || other[2] > weight);
      }
      rows.push({ u: nodes[u], from: nodes[from] ?? null, w });
    }
    return { result: { weight: counters.weight, edges }, counters, rows };
  },
  invariants: assertSpans,
  golden(trace) {
    const { weight, edges } = trace({
      input: "A-B 3, A-C 1, B-C 2, B-D 5",
      options: { start: "D" },
    }).result;
    assert.deepEqual([weight, edges.join(" ")], [8, "D,B,5 B,C,2 C,A,1"]);
  },
};
