// A tree as its author writes it, with no algorithm.

import { catalogue, count, refuse } from "kreide";
import { tree } from "kreide/tree";
import { unquote, wordsOf } from "../../runtime/recorder/typed.js";
import { readTree } from "../../views/tree/input.js";
import { nodesOf, writeTree } from "../../views/tree/notation.js";

/** @import { InputKind, Option } from "../../types" */
/** @import { Branch } from "../../views/tree/notation.js" */

const TEXTS = catalogue("types.tree");

export const { title } = TEXTS;
export const still = true;
export const example = "8(3(1, 6), 10(-, 14))";
export const counters = ["nodes", "height"];

/** @type {InputKind} */
export const inputKind = { read: readTree, write: writeTree, size: (top) => nodesOf(top).length };

/** @type {Record<string, Option>} */
export const options = {
  mark: {
    default: [],
    read(raw, top) {
      const labels = Array.isArray(raw) ? raw.map(String) : wordsOf(`${raw}`).map(unquote);
      const odd = labels.find((label) => !nodesOf(top).some((node) => node.label === label));
      return odd === undefined ? labels : refuse(TEXTS.notThere, { label: odd });
    },
  },
};

/** @type {(top: Branch, options: Record<string, any>) => string} */
export function run(top, { mark }) {
  const t = tree();
  const nodes = nodesOf(top);
  const ids = new Map(nodes.map((node, id) => [node, id]));
  const byId = (/** @type {(node: Branch) => any} */ pick) =>
    Object.fromEntries(nodes.map(pick).entries());
  t.panel.set({
    root: 0,
    labels: byId((node) => node.label),
    children: byId((node) => node.children.map((child) => (child ? ids.get(child) : null))),
    paint: byId((node) => (mark.includes(node.label) ? "focus" : "")),
  });
  /** @type {(node: Branch | null) => number} */
  const height = (node) => (node ? 1 + Math.max(-1, ...node.children.map(height)) : -1);
  count("nodes", nodes.length);
  count("height", height(top));
  return writeTree(top);
}
