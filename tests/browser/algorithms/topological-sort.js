import assert from "node:assert/strict";
import { graphCase, graphWords, javaLists, pythonLists, shownCycle } from "./support/graphs.js";

export default {
  /** Two cases in three lose the arrows that lead back in some order of the nodes. */
  generate(random, index) {
    const { nodes, arcs: all } = graphCase(false, { directed: true })(random, index);
    const ranks = nodes.map(() => random(100));
    const arcs = all.filter(([u, v]) => index % 3 === 0 || ranks[u] < ranks[v]);
    const input = [...nodes, ...arcs.map(([u, v]) => `${nodes[u]}>${nodes[v]}`)].join(", ");
    return { input, nodes, arcs };
  },
  listings: {
    words: graphWords,
    expected: ({ input, result }) => result && result.map((node) => input.nodes.indexOf(node)),
    java: { run: `${javaLists("int", "v")} return sort(lists);` },
    python: {
      run: `${pythonLists("v")}
      return sort(lists)`,
    },
  },
  /** Counts nothing: after each node, it looks for all whose predecessors are placed. */
  reference({ nodes, arcs }) {
    const [order, rows] = [[], []];
    for (let placed = 0; placed <= order.length; placed++) {
      const done = order.slice(0, placed);
      const isFree = (v) => arcs.every(([from, to]) => to !== v || done.includes(from));
      order.push(...[...nodes.keys()].filter((v) => !order.includes(v) && isFree(v)));
      const queue = order.slice(placed).map((v) => nodes[v]);
      rows.push({ u: nodes[done.at(-1)] ?? null, queue: queue.join(" ") });
    }
    const counters = {
      visits: order.length,
      edges: arcs.filter(([u]) => order.includes(u)).length,
    };
    return {
      result: order.length < nodes.length ? null : order.map((v) => nodes[v]),
      counters,
      rows,
    };
  },
  invariants(recording) {
    const { input, result } = recording;
    if (!result) shownCycle(recording);
    else assert.ok(input.edges.every(([u, v]) => result.indexOf(u) < result.indexOf(v)));
  },
  golden(trace) {
    assert.deepEqual(trace({ input: "C>A, C>B, B>A, D" }).result, [..."CDBA"]);
    const { result, steps } = trace({ input: "A>B, B>C, C>D, D>B, D>E" });
    assert.equal(result, null);
    assert.match(steps.at(-1).text, /cycle C → D → B → C,/);
    assert.throws(() => trace({ input: "A-B" }), /needs directed edges/);
  },
};
