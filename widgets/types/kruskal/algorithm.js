import { catalogue, conclude, count, headings, order, row, say, step } from "kreide";
import { edgesOf, graph, pathTo, predecessors, undirectedGraphs } from "kreide/graph";

/** @typedef {[string, string, number]} Edge */

export const { title, labels, texts } = catalogue("types.kruskal");
export const inputKind = undirectedGraphs({ weighted: true, negative: true });
export const example =
  "A-B 4, A-C 1, B-C 3, B-D 8, C-D 9, C-E 7, D-E 2, D-F 5, E-F 6, E-G 11, F-G 10";
export const counters = ["edges", "taken", "weight"];

/** @type {(forest: Edge[], from: string, to: string) => string[]} */
function pathIn(forest, from, to) {
  const endsOf = (/** @type {string} */ u) =>
    forest.flatMap(([a, b]) => (a === u ? b : b === u ? a : []));
  return pathTo(to, predecessors(from, endsOf));
}

/** @param {import("../../views/graph/input.js").Graph} input */
export function run(input) {
  const { nodes } = input;
  const g = graph({ ...input, picksEdges: true });
  /** Each node's tree, which is named after its first node. */
  const trees = new Map(nodes.map((v) => [v, v]));
  const treeOf = (/** @type {string} */ v) => `${trees.get(v)}`;
  const sorted = input.edges
    .map(([u, v, w]) => /** @type {Edge} */ (order(u, v) < 0 ? [u, v, w] : [v, u, w]))
    .sort((a, b) => a[2] - b[2] || order(a[0], b[0]) || order(a[1], b[1]));
  /** @type {Edge[]} */
  const edges = [];

  /** @type {(edge: Edge) => string[]} Returns the nodes whose tree has a new name. */
  function take([u, v, w]) {
    const [tree, other] = [treeOf(u), treeOf(v)].sort(order);
    const moved = nodes.filter((node) => treeOf(node) === other);
    for (const node of moved) trees.set(node, tree);
    edges.push([u, v, w]);
    count("taken");
    count("weight", w);
    g.panel.set({ notes: Object.fromEntries(trees) });
    g.paintEdge(u, v);
    g.markEdge(u, v, "swap");
    for (const node of [u, v]) g.paint(node);
    for (const node of moved) g.mark(node, "swap");
    const ask = { text: say("question"), view: "graph", answer: [g.edgeKey(u, v)], early: true };
    step({ line: "take", text: "take", ask }, { tree, other });
    return moved;
  }

  headings(nodes);
  g.panel.set({ notes: Object.fromEntries(trees) });
  step("sort");
  for (const [u, v, w] of sorted) {
    if (edges.length === nodes.length - 1) break;
    const outcome = treeOf(u) !== treeOf(v);
    count("edges");
    if (!outcome) {
      for (const [a, b] of edgesOf(pathIn(edges, u, v))) g.markEdge(a, b, "partner");
      g.paintEdge(u, v, "idle");
    }
    for (const node of [u, v]) g.mark(node);
    g.markEdge(u, v, "focus");
    step(outcome ? "look.yes" : "look.no", { u, v, w });
    const moved = outcome ? take([u, v, w]) : [];
    const marks = nodes.map((node) => (moved.includes(node) ? "focus" : "idle"));
    row({ edge: `${u}-${v}`, w, joins: outcome ? "✓" : "✗" }, nodes.map(treeOf), marks);
  }
  for (const [u, v] of input.edges) g.paintEdge(u, v, "idle");
  for (const [u, v] of edges) g.paintEdge(u, v);
  g.panel.set({ notes: {} });
  if (edges.length < nodes.length - 1) conclude("forest", { trees: nodes.length - edges.length });
  return { weight: edges.reduce((sum, edge) => sum + edge[2], 0), edges };
}
