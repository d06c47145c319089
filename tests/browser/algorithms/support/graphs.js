// What the tests of the graph searches share.

import assert from "node:assert/strict";

const NAMES = [..."ABCDEFGHIJKL"];

/**
 * A case of 1 to 12 nodes, from sparse to dense, with loops and weights of zero; every third one
 * is directed. Beside its text it has `arcs`: [from, to, weight] by index, sorted.
 */
export const graphCase = (weighted) => (random, index) => {
  const nodes = NAMES.slice(0, 1 + random(NAMES.length));
  const directed = index % 3 === 0;
  const [parts, arcs] = [[...nodes], []];
  for (let tries = random(4 * nodes.length); tries > 0; tries--) {
    const [u, v, weight] = [random(nodes.length), random(nodes.length), weighted ? random(8) : 1];
    if (arcs.some(([from, to]) => from === u && to === v)) continue;
    parts.push(`${nodes[u]}${directed ? ">" : "-"}${nodes[v]}${weighted ? ` ${weight}` : ""}`);
    arcs.push([u, v, weight]);
    if (!directed && u !== v) arcs.push([v, u, weight]);
  }
  arcs.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const start = random(nodes.length);
  return { input: parts.join(", "), options: { start: nodes[start] }, nodes, arcs, start };
};

/** The distances by Bellman and Ford, which need no queue. */
export function distances({ nodes, arcs, start }) {
  const d = nodes.map((_, v) => (v === start ? 0 : Infinity));
  nodes.forEach(() => arcs.forEach(([u, v, weight]) => (d[v] = Math.min(d[v], d[u] + weight))));
  return Object.fromEntries(nodes.map((name, v) => [name, d[v] < Infinity ? d[v] : null]));
}

/** Nodes are visited from near to far, and the edges painted in the end form shortest paths. */
export function assertShortestPaths({ input, options, result, rows, steps }) {
  const visited = rows.map((row) => result[row.u]);
  assert.ok(visited.every((d, k) => d >= (visited[k - 1] ?? 0)));
  const { paint } = steps.at(-1).views.graph;
  const painted = input.edges.filter(([u, v]) => paint[`${u}>${v}`]);
  assert.equal(painted.length, visited.length - 1);
  const reached = new Set([options.start]);
  for (const u of reached) {
    for (const [from, to, weight = 1] of painted) {
      const v = from === u ? to : to === u && !input.directed ? from : undefined;
      if (v && result[v] === result[u] + weight) reached.add(v);
    }
  }
  assert.equal(reached.size, visited.length);
}

/** Runs `call` on the adjacency lists `lists`, whose entries `entry` makes of `v` and `weight`. */
export const javaGraph = ({ type, entry, call, unreached }) => ({
  members: "static int looks; static List<String> visits = new ArrayList<>();",
  instrument: (listing) =>
    listing
      .replace("// @visit", 'visits.add("[" + u + "," + looks + "]");')
      .replace(/^.*@look/m, "looks++; $&"),
  numbers: ({ nodes, arcs, start }) => [nodes.length, start, ...arcs.flat()],
  run: `
    looks = 0;
    visits.clear();
    ${type}[][] lists = new ${type}[numbers[0]][0];
    for (int k = 2; k < numbers.length; k += 3) {
      int u = numbers[k], v = numbers[k + 1], weight = numbers[k + 2];
      lists[u] = Arrays.copyOf(lists[u], lists[u].length + 1);
      lists[u][lists[u].length - 1] = ${entry};
    }
    return new Object[] { ${call}(lists, numbers[1]), looks, visits };`,
  expected: ({ input, result, counters, rows }) => [
    input.nodes.map((node) => result[node] ?? unreached),
    counters.edges,
    rows.map(({ u }, k) => [input.nodes.indexOf(u), rows[k - 1]?.edges ?? 0]),
  ],
});
