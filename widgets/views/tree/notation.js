// Trees as text: `8(3(1, 6), 10(-, 14))`, where a dash keeps a place free.

import { order } from "../../runtime/recorder/order.js";
import { catalogue, refuse } from "../../runtime/recorder/text.js";
import { QUOTED, tidy, unquote } from "../../runtime/recorder/typed.js";

/** @import { Value } from "../../types" */
/** @import { TreeState } from "../states" */
/** @typedef {{label: string, children: (Branch | null)[]}} Branch */

export const MAX_NODES = 200;
const TOKEN = RegExp(`[(),]|(?:${QUOTED})(?= *(?:[(),]|$))|[^(),\\s][^(),]*`, "g");
const FREE = /^(-|_|null|nil)$/i;
const TEXTS = catalogue("views.tree");

/** @type {(top: Branch | null) => Branch[]} Each node before its children. */
export const nodesOf = (top) => (top ? [top, ...top.children.flatMap(nodesOf)] : []);

/** @type {(top: Branch | null) => string} */
export function writeTree(top) {
  if (!top) return "-";
  const { label, children } = top;
  const name = /[(),]/.test(label) || FREE.test(label) ? `"${label}"` : label;
  return children.some(Boolean) ? `${name}(${children.map(writeTree).join(", ")})` : name;
}

/**
 * @param {string} typed
 * @returns {Branch | null}
 */
export function parseTree(typed) {
  const tokens = (tidy(typed).match(TOKEN) ?? []).map((token) => token.trim());
  let [next, nodes] = [0, 0];
  const stumble = () => refuse(TEXTS.notTree, { part: tokens.slice(0, next + 1).join("") });
  /** @returns {Branch | null} */
  function branch() {
    const token = tokens[next];
    if (token === "," || token === ")") return null;
    if (token === undefined || token === "(") return stumble();
    next++;
    if (FREE.test(token) && tokens[next] !== "(") return null;
    if (++nodes > MAX_NODES) refuse(TEXTS.tooLarge, { max: MAX_NODES });
    const children = [];
    if (tokens[next] === "(") {
      do {
        next++;
        children.push(branch());
      } while (tokens[next] === ",");
      if (tokens[next] !== ")") stumble();
      next++;
    }
    return { label: unquote(token), children: children.some(Boolean) ? children : [] };
  }
  const top = branch();
  return next < tokens.length ? stumble() : top;
}

/** @type {(keys: Value[]) => Branch | null} The search tree that inserting them in turn gives. */
export function searchTree([key, ...rest]) {
  if (key === undefined) return null;
  const sides = [-1, 1].map((side) => rest.filter((other) => order(other, key) === side));
  return { label: `${key}`, children: sides.flat().length ? sides.map(searchTree) : [] };
}

/**
 * What a view's state shows.
 * @type {(state: TreeState, id?: TreeState["root"]) => Branch | null}
 */
export function branchOf(state, id = state.root) {
  if (id === null) return null;
  const children = (state.children[id] ?? []).map((child) => branchOf(state, child));
  return { label: `${state.labels?.[id] ?? id}`.split("\n")[0], children };
}
