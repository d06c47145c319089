import assert from "node:assert/strict";
import { assertShortestPaths, distances, graphCase, graphListings } from "./support/graphs.js";

export default {
  generate: graphCase(false),
  listings: graphListings({
    java: { type: "int", entry: "v", call: "breadthFirst" },
    python: { entry: "v", call: "breadth_first" },
  }),
  /** One list in the order of discovery, and no queue; the distances come from elsewhere. */
  reference(graph) {
    const { nodes, arcs, start } = graph;
    const result = distances(graph);
    const counters = { visits: 0, edges: 0 };
    const found = new Set([nodes[start]]);
    const rows = [];
    for (const u of found) {
      const out = arcs.filter(([from]) => nodes[from] === u);
      for (const [, to] of out) found.add(nodes[to]);
      counters.edges += out.length;
      const queue = [...found].slice(++counters.visits).join(" ");
      const values = nodes.map((v) => (found.has(v) ? result[v] : null));
      rows.push({ u, queue, values, ...counters });
    }
    return { result, counters, rows };
  },
  invariants(recording) {
    assertShortestPaths(recording);
    for (const { views } of recording.steps) {
      const waiting = views.queue.items.map(([, node]) => recording.result[node]);
      assert.ok(waiting.every((d) => d === waiting[0] || d === waiting[0] + 1));
    }
  },
  golden(trace) {
    const { result, rows } = trace({ input: "A-C A-B B-D C-D D-E F", options: { start: "B" } });
    assert.deepEqual(result, { A: 1, B: 0, C: 2, D: 1, E: 2, F: null });
    assert.deepEqual(
      rows.map(({ u, queue, edges }) => `${u}: ${queue}, ${edges}`),
      ["B: A D, 2", "A: D C, 4", "D: C E, 7", "C: E, 9", "E: , 10"],
    );
  },
};
