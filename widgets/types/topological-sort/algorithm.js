import { catalogue, conclude, headings, row, say, step } from "kreide";
import { cycleBefore, directedGraphs, edgesOf, graph, pathText } from "kreide/graph";
import { queue } from "kreide/queue";

/** @import { Graph } from "../../views/graph/input.js" */

export const { title, labels, texts } = catalogue("types.topological-sort");
export const inputKind = directedGraphs();
export const example = "A>D, B>E, C>A, C>G, D>B, D>H, F>G, G>D, G>H, H>E";

/** @param {Graph} input */
export function run(input) {
  const { nodes, edges } = input;
  const g = graph(input);
  const ready = queue([], { label: "ready" });
  const missing = new Map();
  /** @type {string[]} */
  const sorted = [];
  /** @type {(u: string | null, changed: string[]) => void} */
  const addRow = (u, changed) =>
    row(
      { u, queue: ready.values.join(" ") },
      nodes.map((v) => (sorted.includes(v) ? null : missing.get(v))),
      nodes.map((v) => (changed.includes(v) ? "focus" : "")),
    );

  headings(nodes);
  for (const v of nodes) {
    missing.set(v, edges.filter(([, to]) => to === v).length);
    g.note(v, missing.get(v));
  }
  step("count");
  for (const v of nodes.filter((v) => !missing.get(v))) {
    ready.add(v);
    g.mark(v, "swap");
  }
  step(ready.length ? "first" : "first.none", { nodes: ready.values.join(", ") });
  addRow(null, []);

  while (ready.length) {
    const u = ready.take();
    sorted.push(u);
    g.paint(u);
    g.note(u, `#${sorted.length}`);
    g.visit(u, "visit", { order: sorted.join(", ") });
    const ends = g.neighbours(u).map(([v]) => v);
    for (const v of ends) {
      const left = missing.get(v) - 1;
      missing.set(v, left);
      g.note(v, left);
      g.paintEdge(u, v, "idle");
      g.follow(u, v, "look", { left, outcome: !left });
      if (left) continue;
      ready.add(v);
      g.mark(v, "swap");
      const ask = { text: say("question"), view: "graph", answer: [v], early: true };
      step({ line: "free", text: "free", ask }, { v });
    }
    addRow(u, ends);
  }

  if (sorted.length === nodes.length) {
    for (const [u, v] of edges) g.paintEdge(u, v, "");
    conclude("sorted", { order: sorted.join(", ") });
    return sorted;
  }
  // Every node that is left has a predecessor that is too, so going backwards ends in a cycle.
  const stuck = edges.filter(([u]) => missing.get(u));
  const cycle = cycleBefore(stuck[0][1], new Map(stuck.map(([u, v]) => [v, u])));
  for (const [u, v] of edgesOf(cycle)) {
    g.paint(u, "focus");
    g.paintEdge(u, v, "focus");
  }
  conclude("cycle", { cycle: pathText(cycle) });
  return null;
}
