import { catalogue, row, say, step } from "kreide";
import { everywhere, graph, graphs, startNode } from "kreide/graph";
import { stack } from "kreide/stack";

export const { title, labels, texts } = catalogue("types.depth-first");
export const inputKind = graphs();
export const example = "A>B, A>C, A>D, B>C, C>E, D>F, D>G, E>B, F>E, G>F";
export const options = { start: startNode };

/** What an arrow to a known node can be. */
const KINDS = ["back", "forward", "cross"];

/**
 * @param {import("../../views/graph/input.js").Graph} input
 * @param {Record<string, string>} options
 */
export function run(input, { start }) {
  const g = graph({ ...input, paint: everywhere(input.nodes, "idle") });
  const calls = stack();
  const [entered, finished] = [new Map(), new Set()];
  /** @type {string[]} */
  const path = [];
  let time = 0;

  /** @type {(u: string, v: string) => string} What an edge to a known node is. */
  function kindOf(u, v) {
    if (!input.directed && v === path.at(-2)) return "parent";
    if (!finished.has(v)) return "back";
    if (!input.directed) return "again";
    return entered.get(u) < entered.get(v) ? "forward" : "cross";
  }

  /** @type {(u: string, v: string) => void} */
  function pass(u, v) {
    const kind = kindOf(u, v);
    const choices = KINDS.map((name) => say(`kind.${name}`));
    const ask = { text: say("whichKind", { u, v }), choices, answer: [KINDS.indexOf(kind)] };
    if (kind !== "parent") g.paintEdge(u, v, "idle");
    g.follow(u, v, `look.${kind}`, {}, input.directed ? ask : undefined);
  }

  /** @param {string} u */
  function search(u) {
    entered.set(u, ++time);
    path.push(u);
    calls.push(say("call", { u }));
    g.paint(u, "");
    g.note(u, `${time}/`);
    const ask = { text: say("question"), view: "graph", answer: [u], early: u !== start };
    g.visit(u, { line: "visit", text: "visit", ask }, { time });
    row({ time, entered: u, finished: null, path: path.join(" ") });
    for (const [v] of g.neighbours(u)) {
      if (entered.has(v)) pass(u, v);
      else {
        g.follow(u, v, "look.new");
        g.paintEdge(u, v);
        search(v);
      }
    }
    finished.add(u);
    path.pop();
    g.paint(u);
    g.mark(u, "swap");
    g.note(u, `${entered.get(u)}/${++time}`);
    step(path.length ? "finish" : "finish.last", { u, time, parent: path.at(-1) });
    row({ time, entered: null, finished: u, path: path.join(" ") });
    calls.pop();
  }

  search(start);
  return [...entered.keys()];
}
