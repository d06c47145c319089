import { catalogue, conclude, count, frozen, headings, row, say, step } from "kreide";
import {
  arcsOf,
  cycleBefore,
  edgesOf,
  everywhere,
  graph,
  pathText,
  signedGraphs,
  startNode,
} from "kreide/graph";

export const { title, labels, texts } = catalogue("types.bellman-ford");
export const inputKind = signedGraphs();
export const example = "D>E 2, B>D 3, C>E 7, C>B -4, D>C 2, A>B 5, A>C 6";
export const options = { start: startNode };
export const counters = ["rounds", "edges", "updates"];

/**
 * @param {import("../../views/graph/input.js").Graph} input
 * @param {Record<string, string>} options
 */
export function run(input, { start }) {
  const { nodes } = input;
  const arcs = arcsOf(input);
  const g = graph({ ...input, notes: everywhere(nodes, "∞"), paint: everywhere(nodes, "idle") });
  const [d, before] = [everywhere(nodes, Infinity), new Map()];
  /** @type {string[] | undefined} */
  let cycle;

  /** @type {(v: string, distance: number) => void} */
  function lower(v, distance) {
    d[v] = distance;
    g.note(v, frozen(distance));
    g.paint(v, "");
    g.mark(v, "swap");
  }

  /** @type {(u: string, v: string, weight: number) => void} */
  function look(u, v, weight) {
    if (d[u] === Infinity) return g.follow(u, v, "look.unreached");
    const [sum, term] = [d[u] + weight, weight < 0 ? `- ${-weight}` : `+ ${weight}`];
    const outcome = sum < d[v];
    const choices = [say("yes"), say("no")];
    const ask = { text: say("question", { u, v }), choices, answer: [outcome ? 0 : 1] };
    const facts = { d: d[u], term, sum, old: frozen(d[v]), outcome };
    g.follow(u, v, "look", facts, d[v] < Infinity ? ask : undefined);
  }

  /** @type {(u: string, v: string, sum: number) => void} */
  function improve(u, v, sum) {
    if (before.has(v)) g.paintEdge(before.get(v), v, "");
    before.set(v, u);
    lower(v, sum);
    g.paintEdge(u, v);
    g.mark(u);
    step("update", { u, v, sum });
  }

  /** A path that still improves in round n has a node twice. @type {(u: string, v: string) => string[]} */
  function showCycle(u, v) {
    const found = cycleBefore(v, before.set(v, u));
    g.panel.set({
      paint: Object.fromEntries(nodes.map((w) => [w, d[w] < Infinity ? "" : "idle"])),
    });
    for (const [from, to] of edgesOf(found)) g.paintEdge(from, to, "focus");
    step("update.cycle", { n: nodes.length, cycle: pathText(found) });
    return found;
  }

  headings(nodes);
  lower(start, 0);
  step("first", { start });
  for (let round = 1, changed = [start]; changed.length; round++) {
    changed = [];
    count("rounds");
    const isLate = round >= nodes.length;
    step(cycle ? "round.spread" : isLate ? "round.test" : "round", { round });
    for (const [u, v, weight] of arcs) {
      // Once the cycle is known, only the changes are worth a step.
      if (cycle) count("edges");
      else look(u, v, weight);
      if (d[u] + weight >= d[v]) continue;
      changed.push(v);
      count("updates");
      if (!isLate) improve(u, v, d[u] + weight);
      else {
        cycle ??= showCycle(u, v);
        lower(v, -Infinity);
        step("update.endless", { v });
      }
    }
    row(
      { round },
      nodes.map((v) => frozen(d[v])),
      nodes.map((v) => (changed.includes(v) ? "focus" : "idle")),
    );
  }
  if (cycle) conclude("unbounded", { cycle: pathText(cycle) });
  return Object.fromEntries(nodes.map((v) => [v, d[v] < Infinity ? d[v] : null]));
}
