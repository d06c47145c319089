// Kinds of input for algorithms that need more of a graph than `graphs` promises.

import { below, catalogue, refuse, shuffle } from "kreide";
import { generate, graphs } from "../graph/input.js";

/** @import { InputKind, Random } from "../../types" */
/** @import { Edge, Graph, Weights } from "../graph/input.js" */

/** The heights from which negative weights are made differ by less than this. */
const HEIGHTS = 9;

// A type that uses none of these kinds does not carry their words.
const TEXTS = /* @__PURE__ */ catalogue("views.graph-kinds");

/**
 * Refuses a graph whose edges are of the other sort.
 * @type {(kind: InputKind, directed: boolean) => InputKind["read"]}
 */
const reading = (kind, directed) => (raw) => {
  const graph = kind.read(raw);
  if (!graph.edges.length || graph.directed === directed) return graph;
  return refuse(directed ? TEXTS.needsArrows : TEXTS.needsDashes);
};

/**
 * Graphs without arrows.
 * @param {Weights} [weights]
 * @returns {InputKind}
 */
export function undirectedGraphs(weights) {
  const kind = graphs(weights);
  const arrangements = { random: TEXTS.random };
  const hint = weights?.weighted ? TEXTS.weightedDashes : TEXTS.dashes;
  return { ...kind, read: reading(kind, false), arrangements, hint };
}

/**
 * Adds an arrow that leads from the end of a path of two or three arrows back to its start.
 * @type {(graph: Graph, random: Random, weightOf: (path: Edge[]) => number[]) => Graph}
 */
function withCycle(graph, random, weightOf) {
  const edges = shuffle([...graph.edges], random);
  const after = (/** @type {Edge} */ edge) => edges.find(([from]) => from === edge[1]);
  const path = [edges.find(after) ?? edges[0]];
  if (!path[0]) return graph;
  for (let next; path.length < 3 && (next = after(path[path.length - 1]));) path.push(next);
  const [from, to] = [path[path.length - 1][1], path[0][0]];
  const back = /** @type {Edge} */ ([from, to, ...weightOf(path)]);
  return { ...graph, edges: [...graph.edges.filter(([u, v]) => u !== from || v !== to), back] };
}

/**
 * Graphs of arrows. A generated one has no cycle, unless it is `cyclic`.
 * @returns {InputKind}
 */
export function directedGraphs() {
  const kind = graphs();
  return {
    ...kind,
    read: reading(kind, true),
    generate(n, random, arrangement) {
      // Its edges all lead forward in the alphabet, so the names are dealt anew.
      const { nodes, edges } = generate(n, random, "random");
      const names = shuffle([...nodes], random);
      const renamed = edges.map((edge) => edge.map((node) => names[nodes.indexOf(`${node}`)]));
      const graph = { nodes, edges: /** @type {Edge[]} */ (renamed.sort()), directed: n > 1 };
      return arrangement === "cyclic" ? withCycle(graph, random, () => []) : graph;
    },
    arrangements: { random: TEXTS.random, cyclic: TEXTS.cyclic },
    hint: TEXTS.arrows,
  };
}

/**
 * Graphs whose weights may be negative. A generated one has no negative cycle, unless it is `cyclic`.
 * @returns {InputKind}
 */
export const signedGraphs = () => ({
  ...graphs({ weighted: true, negative: true }),
  generate(n, random, arrangement) {
    const positive = generate(n, random, "directed", true);
    // Differences of heights cancel out along a cycle, so every cycle stays positive.
    const heights = Object.fromEntries(positive.nodes.map((v) => [v, below(HEIGHTS, random)]));
    /** @type {Edge[]} */
    const edges = positive.edges.map(([u, v, w = 0]) => [u, v, w + heights[u] - heights[v]]);
    const graph = { ...positive, edges: shuffle(edges, random) };
    if (arrangement !== "cyclic") return graph;
    return withCycle(graph, random, (path) => [path.reduce((rest, [, , w = 0]) => rest - w, -1)]);
  },
  arrangements: { random: TEXTS.random, cyclic: TEXTS.negativeCycle },
  hint: TEXTS.signedHint,
});
