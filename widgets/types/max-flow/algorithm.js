import { catalogue, conclude, count, refuse, row, say, step } from "kreide";
import {
  edgesOf,
  network,
  networks,
  pathText,
  pathTo,
  predecessors,
  sinkNode,
  sourceNode,
} from "kreide/flow";

const TEXTS = catalogue("types.max-flow");

export const { title, labels, texts } = TEXTS;
export const inputKind = networks();
export const example = "S>A 4, S>B 6, A>C 5, A>D 4, B>C 5, C>T 6, D>T 7";
export const options = { start: sourceNode, goal: sinkNode };
export const counters = ["paths", "flow"];

/**
 * @param {import("../../views/graph/input.js").Graph} input
 * @param {Record<string, string>} options
 */
export function run(input, { start, goal }) {
  if (start === goal) refuse(TEXTS.sameNode, { start });
  // The layout runs from the first node, so the source comes to stand at one end.
  const net = network({ ...input, nodes: [start, ...input.nodes], picksEdges: true });
  const residual = net.showResidual();
  let value = 0;

  const search = () => predecessors(start, (u) => net.neighbours(u).map(([v]) => v));

  /** @param {string[]} path */
  function augment(path) {
    const edges = edgesOf(path);
    const spares = edges.map(([u, v]) => net.spare(u, v));
    const amount = Math.min(...spares);
    const tight = edges.filter((_, k) => spares[k] === amount);
    count("paths");
    for (const [u, v] of edges) residual.paintEdge(u, v, "partner");
    step("search", { path: pathText(path) });

    for (const [u, v] of tight) residual.markEdge(u, v, "focus");
    const answer = tight.map(([u, v]) => residual.edgeKey(u, v));
    const ask = { text: say("question"), view: "residual", answer };
    const facts = { amount, edges: tight.map(pathText).join(", ") };
    step({ line: "bottleneck", text: "bottleneck", ask }, facts);

    for (const [u, v] of edges.toReversed()) {
      const back = net.send(u, v, amount);
      residual.paintEdge(u, v, "");
      residual.markEdge(v, u, "swap");
      if (u === start) count("flow", amount);
      const cue = back === amount ? "send.back" : back ? "send.both" : "send";
      step(cue, { u, v, amount, back, flow: net.flow(u, v) });
    }
    value += amount;
    row({ path: path.join(" "), amount, value });
  }

  /** @param {string[]} side What the source still reaches. */
  function showCut(side) {
    const cut = net.panel.state.edges.filter(
      ([u, v]) => side.includes(`${u}`) && !side.includes(`${v}`),
    );
    for (const view of [net, residual]) for (const v of side) view.paint(v, "partner");
    step("search.none", { goal, side: side.join(", ") });
    for (const [u, v] of cut) net.paintEdge(u, v, "focus");
    conclude(value ? "cut" : "dry", { capacities: cut.map((edge) => edge[2]).join(" + ") });
  }

  let before = search();
  for (; before.has(goal); before = search()) augment(pathTo(goal, before));
  showCut([start, ...before.keys()]);
  // Even a run without a path has a table of its own.
  if (!value) row({ path: "–", amount: 0, value });
  return value;
}
