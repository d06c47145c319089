import assert from "node:assert/strict";
import { graphCase } from "./support/graphs.js";

/** The least capacity of any cut, by trying them all. */
function minimumCut({ nodes, arcs, start, goal }) {
  let least = Infinity;
  for (let side = 0; side < 1 << nodes.length; side++) {
    const has = (v) => (side >> v) & 1;
    if (!has(start) || has(goal)) continue;
    least = Math.min(
      least,
      arcs.reduce((sum, [u, v, c]) => sum + (has(u) && !has(v) ? c : 0), 0),
    );
  }
  return least;
}

export default {
  generate(random, index) {
    let graph;
    do graph = graphCase(true, { directed: index % 4 > 0 })(random, index);
    while (graph.nodes.length < 2 || graph.arcs.length < graph.nodes.length);
    const { nodes, start } = graph;
    const goal = (start + 1 + random(nodes.length - 1)) % nodes.length;
    return { ...graph, goal, options: { start: nodes[start], goal: nodes[goal] } };
  },
  listings: {
    words: ({ nodes, start, goal, arcs }) => [nodes.length, start, goal, ...arcs.flat()],
    expected: ({ result, rows }) => [result, rows.map((row) => row.amount).filter(Boolean)],
    java: {
      members: "static List<Integer> amounts;",
      instrument: (listing) => listing.replace("value += amount;", "$& amounts.add(amount);"),
      run: `
        amounts = new ArrayList<>();
        int[][] spare = new int[numbers[0]][numbers[0]];
        for (int k = 3; k < numbers.length; k += 3) spare[numbers[k]][numbers[k + 1]] = numbers[k + 2];
        return List.of(maxFlow(spare, numbers[1], numbers[2]), amounts);`,
    },
    python: {
      members: "amounts = []",
      instrument: (listing) => listing.replace("value += amount", "$&; amounts.append(amount)"),
      run: `
        amounts.clear()
        spare = [[0] * numbers[0] for _ in range(numbers[0])]
        for u, v, capacity in zip(numbers[3::3], numbers[4::3], numbers[5::3]):
            spare[u][v] = capacity
        return max_flow(spare, numbers[1], numbers[2]), amounts`,
    },
  },
  /** A matrix of what is left, and a queue of whole paths; the value comes from the cuts. */
  reference(graph) {
    const { nodes, arcs, start, goal } = graph;
    const left = nodes.map(() => nodes.map(() => 0));
    for (const [u, v, capacity] of arcs) left[u][v] = capacity;
    const rows = [];
    for (;;) {
      const paths = new Map([[start, [start]]]);
      for (const [u, path] of paths)
        left[u].forEach((room, v) => room && !paths.has(v) && paths.set(v, [...path, v]));
      const path = paths.get(goal);
      if (!path) break;
      const amount = Math.min(...path.slice(1).map((v, k) => left[path[k]][v]));
      path.slice(1).forEach((v, k) => ((left[path[k]][v] -= amount), (left[v][path[k]] += amount)));
      rows.push({ path: path.map((v) => nodes[v]).join(" "), amount });
    }
    const result = minimumCut(graph);
    return {
      result,
      counters: { paths: rows.length, flow: result },
      rows: result ? rows : [{ amount: 0 }],
    };
  },
  /** The picture shows a flow of that value, and a cut of that capacity. */
  invariants({ options: { start, goal }, result, steps }) {
    const { nodes, edges, flows, paint } = steps.at(-1).views.flow;
    const surplus = Object.fromEntries(
      nodes.map((v) => [v, v === start ? result : v === goal ? -result : 0]),
    );
    let cut = 0;
    for (const [u, v, capacity] of edges) {
      const flow = flows[`${u}>${v}`] ?? 0;
      assert.ok(flow >= 0 && flow <= capacity);
      surplus[u] -= flow;
      surplus[v] += flow;
      if (paint[`${u}>${v}`] === "focus") cut += capacity;
    }
    assert.ok(Object.values(surplus).every((rest) => rest === 0));
    assert.equal(cut, result);
  },
  golden(trace) {
    const { options, rows } = trace({ input: "S>A 4, S>B 6, A>C 5, A>D 4, B>C 5, C>T 6, D>T 7" });
    assert.deepEqual(options, { start: "S", goal: "T" });
    assert.deepEqual(
      rows.map(({ path, value }) => `${path}: ${value}`),
      ["S A C T: 4", "S B C T: 6", "S B C A D T: 9"],
    );
    assert.deepEqual(trace({ input: "Q>C 2, C>B 1" }).options, { start: "Q", goal: "B" });
    assert.throws(() => trace({ input: "A>B 1", options: { goal: "A" } }), /two different nodes/);
    assert.throws(() => trace({ input: "A>B -1" }), /negative/);
  },
};
