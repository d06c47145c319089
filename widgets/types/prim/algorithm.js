import { catalogue, conclude, count, frozen, headings, row, say, step } from "kreide";
import { everywhere, graph, startNode, undirectedGraphs } from "kreide/graph";

export const { title, labels, texts } = catalogue("types.prim");
export const inputKind = undirectedGraphs({ weighted: true, negative: true });
export const example =
  "A-B 4, A-C 1, B-C 3, B-D 8, C-D 9, C-E 7, D-E 2, D-F 5, E-F 6, E-G 11, F-G 10";
export const options = { start: startNode };
export const counters = ["visits", "edges", "updates", "weight"];

/**
 * @param {import("../../views/graph/input.js").Graph} input
 * @param {Record<string, string>} options
 */
export function run(input, { start }) {
  const { nodes } = input;
  const g = graph({
    ...input,
    notes: everywhere(nodes, "∞"),
    paint: everywhere(nodes, "idle"),
    picksEdges: true,
  });
  const [cost, before, outside] = [everywhere(nodes, Infinity), new Map(), new Set(nodes)];
  /** @type {[string, string, number][]} */
  const edges = [];

  /** Predict mode asks for an edge only if no other out of the tree is as light. @param {number} w */
  const isClear = (w) =>
    input.edges.filter(([a, b, own]) => own === w && outside.has(a) !== outside.has(b)).length ===
    1;

  /** @param {string} u */
  function join(u) {
    const [from, w] = [before.get(u), cost[u]];
    const isAsked = before.has(u) && isClear(w);
    outside.delete(u);
    count("visits");
    g.paint(u);
    g.mark(u);
    g.note(u);
    if (!before.has(u)) return step(u === start ? "visit.first" : "visit.anew", { u });
    edges.push([from, u, w]);
    count("weight", w);
    g.paintEdge(from, u);
    g.markEdge(from, u, "focus");
    const question = { text: say("question"), view: "graph", answer: [g.edgeKey(from, u)] };
    step({ line: "visit", text: "visit", ask: isAsked ? question : undefined }, { from, u, w });
  }

  /** @type {(u: string, v: string, w: number) => void} */
  function offer(u, v, w) {
    const outcome = w < cost[v];
    if (!outcome) g.paintEdge(u, v, "idle");
    g.follow(u, v, "look", { w, old: frozen(cost[v]), outcome });
    if (!outcome) return;
    if (before.has(v)) g.paintEdge(before.get(v), v, "idle");
    before.set(v, u);
    cost[v] = w;
    count("updates");
    g.note(v, w);
    g.paint(v, "");
    g.mark(v, "swap");
    g.mark(u);
    g.markEdge(u, v, "swap");
    step("update", { u, v, w });
  }

  headings(nodes);
  cost[start] = 0;
  while (outside.size) {
    const u = [...outside].reduce((a, b) => (cost[b] < cost[a] ? b : a));
    join(u);
    for (const [v, w] of g.neighbours(u)) if (outside.has(v)) offer(u, v, w);
    row(
      { u, from: before.get(u) ?? null, w: before.has(u) ? cost[u] : null },
      nodes.map((v) => (outside.has(v) ? frozen(cost[v]) : null)),
      nodes.map((v) => (before.get(v) === u ? "focus" : "")),
    );
  }
  if (edges.length < nodes.length - 1) conclude("forest", { trees: nodes.length - edges.length });
  return { weight: edges.reduce((sum, edge) => sum + edge[2], 0), edges };
}
