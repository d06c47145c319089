import { catalogue, count, headings, row, say, step } from "kreide";
import { everywhere, graph, graphs, startNode } from "kreide/graph";

export const { title, labels, texts } = catalogue("types.dijkstra");
export const inputKind = graphs({ weighted: true });
export const example =
  "A-B 7, A-C 2, B-C 3, B-D 2, C-D 8, C-E 4, D-E 3, D-F 3, E-G 9, F-G 2, D-G 6, F-H 7, G-H 1";
export const options = { start: startNode };
export const counters = ["visits", "edges", "updates"];

/**
 * @param {import("../../views/graph/input.js").Graph} input
 * @param {Record<string, string>} options
 */
export function run(input, { start }) {
  const { nodes } = input;
  const g = graph({ ...input, notes: everywhere(nodes, "∞"), paint: everywhere(nodes, "idle") });
  const [distance, before, settled] = [new Map(), new Map(), new Set()];
  const shown = (/** @type {string} */ v) => distance.get(v) ?? "∞";

  /** The nodes that are reached but not settled, nearest first. */
  const frontier = () =>
    nodes
      .filter((v) => distance.has(v) && !settled.has(v))
      .sort((v, w) => distance.get(v) - distance.get(w));

  /** @type {(v: string, d: number) => void} */
  function reach(v, d) {
    distance.set(v, d);
    g.note(v, d);
    g.paint(v, "");
    g.mark(v, "swap");
  }

  const choices = [say("yes"), say("no")];
  headings(nodes);
  reach(start, 0);
  step("first", { start });
  for (let reached; (reached = frontier()).length;) {
    const [u] = reached;
    const d = distance.get(u);
    const waiting = reached.map((v) => `${v} (${shown(v)})`);
    settled.add(u);
    g.paint(u);
    g.visit(u, "visit", { d, frontier: waiting.join(", ") });
    for (const [v, weight] of g.neighbours(u)) {
      const sum = d + weight;
      const outcome = sum < (distance.get(v) ?? Infinity);
      const ask = { text: say("question", { u, v }), choices, answer: [outcome ? 0 : 1] };
      const open = distance.has(v) && !settled.has(v);
      g.follow(u, v, "look", { d, weight, sum, old: shown(v), outcome }, open ? ask : undefined);
      if (!outcome) continue;
      if (before.has(v)) g.paintEdge(before.get(v), v, "");
      before.set(v, u);
      count("updates");
      reach(v, sum);
      g.paintEdge(u, v);
      g.mark(u);
      step("update", { u, v, sum });
    }
    const marks = nodes.map((v) => (settled.has(v) ? "idle" : before.get(v) === u ? "focus" : ""));
    row({ u }, nodes.map(shown), marks);
  }
  return Object.fromEntries(nodes.map((v) => [v, distance.get(v) ?? null]));
}
