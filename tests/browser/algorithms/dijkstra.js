import assert from "node:assert/strict";
import { assertShortestPaths, distances, graphCase, graphListings } from "./support/graphs.js";

export default {
  generate: graphCase(true),
  listings: graphListings({
    java: { type: "Edge", entry: "new Edge(v, weight)", call: "dijkstra" },
    python: { entry: "(v, weight)", call: "dijkstra" },
  }),
  /** Scans all nodes for the nearest, with no queue; the result comes from elsewhere. */
  reference(graph) {
    const { nodes, arcs, start } = graph;
    const d = nodes.map((_, v) => (v === start ? 0 : Infinity));
    const open = [...d];
    const counters = { visits: 0, edges: 0, updates: 0 };
    const rows = [];
    while (Math.min(...open) < Infinity) {
      const u = open.indexOf(Math.min(...open));
      open[u] = Infinity;
      counters.visits++;
      for (const [, v, weight] of arcs.filter(([from]) => from === u)) {
        counters.edges++;
        if (d[u] + weight >= d[v]) continue;
        open[v] = d[v] = d[u] + weight;
        counters.updates++;
      }
      rows.push({ u: nodes[u], values: d.map((x) => (x < Infinity ? x : "∞")), ...counters });
    }
    return { result: distances(graph), counters, rows };
  },
  invariants(recording) {
    assertShortestPaths(recording);
    // An estimate is never too low, and that of a settled node is the distance.
    for (const { views } of recording.steps) {
      for (const [node, estimate] of Object.entries(views.graph.notes)) {
        if (views.graph.paint[node] === "done") assert.equal(estimate, recording.result[node]);
        else assert.ok(estimate === "∞" || estimate >= recording.result[node]);
      }
    }
  },
  golden(trace) {
    const { rows } = trace({ input: "A>B 5, A>C 1, C>B 2, B-D 1, C>D 7, E>A 1" });
    assert.deepEqual(
      rows.map(({ u, values }) => `${u}: ${values.join(" ")}`),
      ["A: 0 5 1 ∞ ∞", "C: 0 3 1 8 ∞", "B: 0 3 1 4 ∞", "D: 0 3 1 4 ∞"],
    );
  },
};
