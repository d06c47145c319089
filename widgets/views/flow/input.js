// Networks as an algorithm's input: graphs whose weights are capacities, with a source and a sink.

import { below, catalogue, order, refuse } from "kreide";
import { generate, graphs, readNode } from "../graph/input.js";

/** @import { InputKind, Option, Random } from "../../types" */
/** @import { Edge, Graph } from "../graph/input.js" */

const INNER_NAMES = "ABCDEFGHIJKLMNOPQRUVWXYZ";
const MAX_CAPACITY = 9;

const TEXTS = catalogue("views.flow");

/**
 * Two lanes from S to T, with arrows between them, so that paths compete for the same edges.
 * @type {(n: number, random: Random) => Graph}
 */
function generateNetwork(n, random) {
  const inner = generate(n, random, "random").nodes.length - 2;
  const nodes = ["S", ...INNER_NAMES.slice(0, Math.max(0, inner)), "T"];
  /** @type {Edge[]} */
  const edges = [];
  /** @type {(from: number, to: number) => void} */
  const join = (from, to) => edges.push([nodes[from], nodes[to], 1 + below(MAX_CAPACITY, random)]);
  for (let k = 1; k < nodes.length; k++) {
    if (k > 1) join(k - 2, k);
    const isRung = k > 1 && k < nodes.length - 1;
    if (isRung && !below(3, random)) join(k, k - 1);
    else join(k - 1, k);
  }
  return { nodes: nodes.sort(order), edges, directed: true };
}

/** @returns {InputKind} */
export function networks() {
  const kind = graphs({ weighted: true });
  return {
    ...kind,
    read(raw) {
      const graph = kind.read(raw);
      return graph.nodes.length > 1 ? graph : refuse(TEXTS.twoNodes);
    },
    generate: generateNetwork,
    arrangements: { random: TEXTS.random },
    hint: TEXTS.hint,
  };
}

/**
 * The node with this name, or else one whose arrows all lie on one side.
 * @param {string[]} nodes In the order of preference.
 * @param {Edge[]} edges
 * @param {RegExp} name
 * @param {number} side 0 if they leave it, 1 if they enter it.
 */
function terminal(nodes, edges, name, side) {
  /** @type {(node: string, side: number) => boolean} */
  const touches = (node, side) => edges.some((edge) => edge[side] === node);
  const pure = nodes.find((node) => touches(node, side) && !touches(node, 1 - side));
  return nodes.find((node) => name.test(node)) ?? pure ?? nodes[0];
}

/** @param {Graph} graph */
const sourceOf = ({ nodes, edges, directed }) => terminal(nodes, directed ? edges : [], /^s$/i, 0);

/** @param {Graph} graph */
function sinkOf(graph) {
  const source = sourceOf(graph);
  const others = graph.nodes.filter((node) => node !== source).reverse();
  return terminal(others, graph.directed ? graph.edges : [], /^t$/i, 1);
}

/** @type {Option} */
export const sourceNode = {
  label: TEXTS.source,
  default: sourceOf,
  generate: (_, graph) => sourceOf(graph),
  read: readNode,
};

/** @type {Option} */
export const sinkNode = {
  label: TEXTS.sink,
  default: sinkOf,
  generate: (_, graph) => sinkOf(graph),
  read: readNode,
};
