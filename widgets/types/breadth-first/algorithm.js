import { catalogue, headings, row, say, step } from "kreide";
import { graph, graphs, startNode } from "kreide/graph";
import { queue } from "kreide/queue";

export const { title, labels, texts } = catalogue("types.breadth-first");
export const inputKind = graphs();
export const example = "A-B, A-C, A-D, B-C, B-E, C-F, D-F, D-G, E-F, E-H, F-I, G-I, H-J, I-J";
export const options = { start: startNode };

/**
 * @param {import("../../views/graph/input.js").Graph} input
 * @param {Record<string, string>} options
 */
export function run(input, { start }) {
  const { nodes } = input;
  const g = graph(input);
  const waiting = queue([start], { label: "queue" });
  const distance = new Map([[start, 0]]);
  headings(nodes);
  g.note(start, 0);
  g.mark(start, "swap");
  step("first", { start });
  while (waiting.length) {
    const u = waiting.take();
    const d = Number(distance.get(u)) + 1;
    const found = new Set();
    g.paint(u);
    g.visit(u, "visit");
    for (const [v] of g.neighbours(u)) {
      const known = distance.has(v);
      g.follow(u, v, "look", { outcome: known });
      if (known) continue;
      distance.set(v, d);
      found.add(v);
      waiting.add(v);
      g.note(v, d);
      g.paintEdge(u, v);
      g.mark(u);
      g.mark(v, "swap");
      const ask = { text: say("question"), view: "graph", answer: [v], early: true };
      step({ line: "discover", text: "discover", ask }, { v, d });
    }
    row(
      { u, queue: waiting.values.join(" ") },
      nodes.map((v) => distance.get(v) ?? null),
      nodes.map((v) => (found.has(v) ? "focus" : "idle")),
    );
  }
  for (const v of nodes) if (!distance.has(v)) g.paint(v, "idle");
  return Object.fromEntries(nodes.map((v) => [v, distance.get(v) ?? null]));
}
