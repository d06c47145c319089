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

/**
 * Runs a search on adjacency lists, whose entries each language makes of `v` and `weight`. The
 * first line `for` is taken to loop over the edges of the node `u` that is visited.
 */
export const graphListings = ({ java, python }) => ({
  words: ({ nodes, arcs, start }) => [nodes.length, start, ...arcs.flat()],
  expected: ({ input, result, counters, rows }) => [
    input.nodes.map((node) => result[node] ?? -1),
    counters.edges,
    rows.map(({ u }, k) => [input.nodes.indexOf(u), rows[k - 1]?.edges ?? 0]),
  ],
  java: {
    members: "static int looks; static List<Object> visits = new ArrayList<>();",
    before: { look: "looks++;" },
    instrument: (listing) => listing.replace("for (", "visits.add(List.of(u, looks)); $&"),
    run: `
      looks = 0;
      visits.clear();
      ${java.type}[][] lists = new ${java.type}[numbers[0]][0];
      for (int k = 2; k < numbers.length; k += 3) {
        int u = numbers[k], v = numbers[k + 1], weight = numbers[k + 2];
        lists[u] = Arrays.copyOf(lists[u], lists[u].length + 1);
        lists[u][lists[u].length - 1] = ${java.entry};
      }
      int[] found = ${java.call}(lists, numbers[1]);
      Arrays.setAll(found, v -> found[v] == Integer.MAX_VALUE ? -1 : found[v]);
      return List.of(found, looks, visits);`,
  },
  python: {
    members: "looks, visits = [], []",
    before: { look: "looks.append(v)" },
    instrument: (listing) => listing.replace(/^( +)for /m, "$1visits.append([u, len(looks)])\n$&"),
    run: `
      looks.clear()
      visits.clear()
      lists = [[] for _ in range(numbers[0])]
      for u, v, weight in zip(numbers[2::3], numbers[3::3], numbers[4::3]):
          lists[u].append(${python.entry})
      found = ${python.call}(lists, numbers[1])
      return [-1 if d == math.inf else d for d in found], len(looks), visits`,
  },
});
