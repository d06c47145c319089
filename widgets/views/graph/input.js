// Graphs as an algorithm's input, written as "A-B 4, B>C 2, D".

import { below, catalogue, order, refuse } from "kreide";
import { tidy, unquote } from "../../runtime/recorder/typed.js";
import { partsOf, writeEdge, writeName } from "./notation.js";

/** @import { InputKind, Option, Random } from "../../types" */
/** @typedef {[string, string, number?]} Edge */
/** @typedef {{nodes: string[], edges: Edge[], directed: boolean}} Graph */

const NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MAX_EDGES = 60;
const MAX_WEIGHT = 999;

const TEXTS = catalogue("views.graph");

/** @param {Graph} graph */
function write({ nodes, edges, directed }) {
  const parts = edges.map((edge) => writeEdge(edge, directed));
  const alone = nodes.filter((node) => !edges.some((edge) => edge.includes(node)));
  return [...parts, ...alone.map(writeName)].join(", ");
}

/** @type {(item: any) => string} An item of a list in a block. */
const writeItem = (item) => (Array.isArray(item) ? writeEdge(item, false) : item);

/**
 * @typedef {object} Weights
 * @property {boolean} [weighted] Every edge has a weight.
 * @property {boolean} [negative] A weight may be below zero.
 * @property {boolean} [labelled] Any edge may have any number, or none.
 */

/** @type {(raw: any, weights: Weights) => Graph} */
function read(raw, { weighted = false, negative, labelled }) {
  const text = Array.isArray(raw.edges)
    ? `[${write({ nodes: [], ...raw })}]`
    : [raw].flat().map(writeItem).join(", ");
  const parts = partsOf(text);
  const directed = parts.some(({ arrow }) => arrow?.endsWith(">"));
  const like = weighted ? "A-B 4" : "A-B";
  /** @type {Set<string>} */
  const nodes = new Set();
  /** @type {Edge[]} */
  const edges = [];
  for (const { part, u, arrow, v, weight } of parts) {
    const facts = { part, like, min: negative ? -MAX_WEIGHT : 0, max: MAX_WEIGHT };
    if (!u || (v && !labelled && weighted === !weight)) {
      refuse(TEXTS.notEdge, facts);
    }
    if (weight) {
      const isWhole = /^-?\d+$/.test(weight) && Math.abs(+weight) <= MAX_WEIGHT;
      if (!(labelled ? isFinite(+weight) : isWhole)) refuse(TEXTS.badWeight, facts);
      if (+weight < 0 && !negative && !labelled) refuse(TEXTS.negativeWeight, facts);
    }
    nodes.add(u).add(v ?? u);
    // Among arrows, a dash is an arrow each way.
    const both = directed && u !== v && arrow === "-";
    for (const [from, to] of v ? [[u, v], ...(both ? [[v, u]] : [])] : []) {
      /** @type {(edge: Edge) => boolean} */
      const isSame = (edge) =>
        edge[0] === from ? edge[1] === to : !directed && edge[0] === to && edge[1] === from;
      if (edges.some(isSame)) refuse(TEXTS.twice, facts);
      edges.push(weight ? [from, to, Number(weight)] : [from, to]);
    }
    checkSize(nodes.size, edges.length);
  }
  checkSize(nodes.size, edges.length);
  return { nodes: [...nodes].sort(order), edges, directed };
}

/** @type {(nodes: number, edges: number) => void} */
function checkSize(nodes, edges) {
  if (nodes && nodes <= NAMES.length && edges <= MAX_EDGES) return;
  refuse(TEXTS.tooLarge, { nodes: NAMES.length, edges: MAX_EDGES });
}

/**
 * Joins each node to one or two of the three before it, which gives graphs that draw well.
 * @param {number} n
 * @param {Random} random
 * @param {string} arrangement
 * @param {boolean} [weighted]
 * @returns {Graph}
 */
export function generate(n, random, arrangement, weighted) {
  // Only a growth plot gets past the letters, as `read` refuses more nodes.
  const nodes = Array.from({ length: n }, (_, k) => NAMES[k] ?? `Z${k}`);
  /** @type {Edge[]} */
  const edges = [];
  const directed = arrangement === "directed" && n > 1;
  for (let k = 1; k < n; k++) {
    const earlier = () => nodes[k - 1 - below(Math.min(k, 3), random)];
    for (const other of new Set([earlier(), earlier()])) {
      // A few arrows point back, which makes cycles and nodes that cannot be reached.
      const [u, v] = directed && k > 2 && !below(4, random) ? [nodes[k], other] : [other, nodes[k]];
      edges.push(weighted ? [u, v, 1 + below(9, random)] : [u, v]);
    }
  }
  return { nodes, edges, directed };
}

/**
 * The `inputKind` of an algorithm on graphs. Its input is `{nodes, edges, directed}`.
 * @param {Weights} [weights]
 * @returns {InputKind}
 */
export const graphs = (weights = {}) => ({
  read: (raw) => read(raw, weights),
  write,
  generate: (n, random, arrangement) => generate(n, random, arrangement, weights.weighted),
  size: (graph) => graph.nodes.length,
  shrink: (/** @type {Graph} */ graph) => [
    ...graph.nodes.slice(1).map((node) => ({
      ...graph,
      nodes: graph.nodes.filter((other) => other !== node),
      edges: graph.edges.filter((edge) => !edge.includes(node)),
    })),
    ...graph.edges.map((_, k) => ({ ...graph, edges: graph.edges.toSpliced(k, 1) })),
  ],
  arrangements: {
    random: TEXTS.random,
    directed: TEXTS.directed,
  },
  hint: weights.weighted ? TEXTS.weightedHint : TEXTS.hint,
});

/** @type {(raw: any, graph: Graph) => string} */
export function readNode(raw, graph) {
  const node = unquote(tidy(`${raw}`));
  if (graph.nodes.includes(node)) return node;
  return refuse(TEXTS.notNode, { node, nodes: graph.nodes.join(", ") });
}

/**
 * An option that names a node of the input; by default the first in the alphabet.
 * @type {Option}
 */
export const startNode = {
  label: TEXTS.start,
  default: (/** @type {Graph} */ graph) => graph.nodes[0],
  generate: (_, graph) => graph.nodes[0],
  read: readNode,
};

/**
 * An option that names a node of the input; by default the last in the alphabet.
 * @type {Option}
 */
export const goalNode = {
  label: TEXTS.goal,
  default: (/** @type {Graph} */ graph) => graph.nodes.at(-1),
  generate: (_, graph) => graph.nodes.at(-1),
  read: readNode,
};
