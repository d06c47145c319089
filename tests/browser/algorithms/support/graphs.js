// What the tests of the graph searches share.

import assert from "node:assert/strict";

const NAMES = [..."ABCDEFGHIJKL"];

/**
 * A case of 1 to 12 nodes, from sparse to dense, with loops and weights of zero; every third one
 * is directed. Beside its text it has `arcs`: [from, to, weight] by index, sorted; `typed` has
 * them in the order of the text.
 */
export const graphCase =
  (weighted, shape = {}) =>
  (random, index) => {
    const nodes = NAMES.slice(0, 1 + random(NAMES.length));
    const { directed = index % 3 === 0, least = 0 } = shape;
    const [parts, arcs] = [[...nodes], []];
    for (let tries = random(4 * nodes.length); tries > 0; tries--) {
      const [u, v, weight] = [
        random(nodes.length),
        random(nodes.length),
        weighted ? least + random(8) : 1,
      ];
      if (arcs.some(([from, to]) => from === u && to === v)) continue;
      parts.push(`${nodes[u]}${directed ? ">" : "-"}${nodes[v]}${weighted ? ` ${weight}` : ""}`);
      arcs.push([u, v, weight]);
      if (!directed && u !== v) arcs.push([v, u, weight]);
    }
    const typed = [...arcs];
    arcs.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    const start = random(nodes.length);
    return { input: parts.join(", "), options: { start: nodes[start] }, nodes, arcs, typed, start };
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
  words: (one) => graphWords(one),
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
      ${javaLists(java.type, java.entry)}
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
      ${pythonLists(python.entry)}
      found = ${python.call}(lists, numbers[1])
      return [-1 if d == math.inf else d for d in found], len(looks), visits`,
  },
});

/** Mostly arrows, with more negative weights in some cases than in others. */
export const signedCase = (random, index) =>
  graphCase(true, { directed: index % 8 > 0, least: -(index % 3) })(random, index);

/**
 * The distances from a node, by the lightest walks of exactly so many edges. Walks of 2n edges or
 * fewer that beat those of n - 1 go through a negative cycle, and all behind them has no bound.
 */
export function signedDistances({ nodes, arcs }, start) {
  let layer = nodes.map((_, v) => (v === start ? 0 : Infinity));
  const [d, endless] = [[...layer], new Set()];
  for (let length = 1; length <= 2 * nodes.length; length++) {
    const last = layer;
    layer = nodes.map((_, v) =>
      Math.min(...arcs.filter((arc) => arc[1] === v).map(([u, , w]) => last[u] + w)),
    );
    layer.forEach(
      (sum, v) => sum < d[v] && (length < nodes.length ? (d[v] = sum) : endless.add(v)),
    );
  }
  for (const u of endless) for (const [from, to] of arcs) if (from === u) endless.add(to);
  return Object.fromEntries(
    nodes.map((name, v) => [name, endless.has(v) ? -Infinity : d[v] < Infinity ? d[v] : null]),
  );
}

/** The edges in focus at the end form one cycle. Returns its weight. */
export function shownCycle({ input, steps }) {
  const { paint } = steps.at(-1).views.graph;
  const shown = input.edges.filter(([u, v]) => paint[`${u}>${v}`] === "focus");
  assert.ok(shown.length);
  if (input.directed) {
    const next = new Map(shown.map(([u, v]) => [u, v]));
    const walked = new Set([shown[0][0]]);
    for (const u of walked) walked.add(next.get(u));
    assert.deepEqual([...walked].sort(), shown.map(([u]) => u).sort());
  }
  return shown.reduce((sum, edge) => sum + (edge[2] ?? 0), 0);
}

/** The weight of a minimum spanning forest, by deleting the heaviest edges that lie on cycles. */
export function spanningWeight({ nodes, arcs }) {
  let edges = arcs.filter(([u, v]) => u < v).sort((a, b) => b[2] - a[2]);
  for (const edge of [...edges]) {
    const rest = edges.filter((other) => other !== edge);
    if (partsOf(nodes.length, rest) === partsOf(nodes.length, edges)) edges = rest;
  }
  return edges.reduce((sum, edge) => sum + edge[2], 0);
}

function partsOf(n, edges) {
  let parts = Array.from({ length: n }, (_, v) => v);
  for (const [u, v] of edges) parts = parts.map((part) => (part === parts[u] ? parts[v] : part));
  return new Set(parts).size;
}

/** The result has no cycle, connects all that the graph does, and is what the picture shows. */
export function assertSpans({ input: { nodes, edges }, result, steps }) {
  const parts = (list) =>
    partsOf(
      nodes.length,
      list.map(([u, v]) => [nodes.indexOf(u), nodes.indexOf(v)]),
    );
  assert.equal(parts(result.edges), parts(edges));
  assert.equal(result.edges.length, nodes.length - parts(edges));
  const { paint = {} } = steps.at(-1).views.graph;
  const named = (list) => list.map(([u, v, w]) => [u, v].sort().join() + w).sort();
  assert.deepEqual(
    named(edges.filter(([u, v]) => paint[`${u}>${v}`] === "done")),
    named(result.edges),
  );
}

/** What a driver gets: the number of nodes, the start, and then three numbers for each arc. */
export const graphWords = ({ nodes, arcs, start = 0 }) => [nodes.length, start, ...arcs.flat()];

/** The drivers' statements that make `lists`, whose entries are made of `v` and `weight`. */
export const javaLists = (type, entry) => `
      ${type}[][] lists = new ${type}[numbers[0]][0];
      for (int k = 2; k < numbers.length; k += 3) {
        int u = numbers[k], v = numbers[k + 1], weight = numbers[k + 2];
        lists[u] = Arrays.copyOf(lists[u], lists[u].length + 1);
        lists[u][lists[u].length - 1] = ${entry};
      }`;
export const pythonLists = (entry) => `
      lists = [[] for _ in range(numbers[0])]
      for u, v, weight in zip(numbers[2::3], numbers[3::3], numbers[4::3]):
          lists[u].append(${entry})`;

/** JSON has no infinity, so drivers write distances as these. */
export const asText = (d) => (d === null ? "inf" : d === -Infinity ? "-inf" : `${d}`);
export const JAVA_TEXTS = `static Object texts(double[] d) {
  return Arrays.stream(d).mapToObj(x -> x == INF ? "inf" : x == -INF ? "-inf" : "" + (int) x).toList();
}`;
