// A state of this view as a student types it.

import { writeTree } from "../tree/notation.js";

/** @import { Value } from "../../types" */
/** @import { NodesState } from "../states" */
/** @import { Branch } from "../tree/notation.js" */

/** @type {(state: NodesState, id?: Value | null) => Branch | null} A red key has a star. */
export function branchOfNodes(state, id = state.roots[0] ?? null) {
  if (id === null) return null;
  const children = (state.children[id] ?? []).map((child) => branchOfNodes(state, child));
  return { label: `${state.labels[id]}${state.colours?.[id] === "red" ? "*" : ""}`, children };
}

/** @type {(state: NodesState) => boolean} */
export const hasCells = ({ labels }) => Object.values(labels).some(Array.isArray);

/**
 * Trees in brackets, one after the other. Nodes with several keys go by levels: `[20] | [10] [30 40]`.
 * @param {NodesState} state
 */
export function writeNodes(state) {
  const { roots, children, labels } = state;
  if (!hasCells(state)) return roots.map((id) => writeTree(branchOfNodes(state, id))).join(" ");
  const levels = [];
  for (
    let ids = roots;
    ids.length;
    ids = ids.flatMap((id) => (children[id] ?? []).flatMap((child) => child ?? []))
  ) {
    levels.push(ids.map((id) => `[${[labels[id]].flat().join(" ")}]`).join(" "));
  }
  return levels.join(" | ");
}

/**
 * The keys of a search tree with several in a node, from left to right, each with its depth.
 * These determine the tree.
 * @param {NodesState} state
 */
export function depthsOf({ roots, children, labels }) {
  /** @type {(id: Value | null | undefined, depth: number) => [string, number][]} */
  function below(id, depth) {
    if (id === null || id === undefined) return [];
    const parts = (children[id] ?? []).map((child) => below(child, depth + 1));
    /** @type {[string, number][]} */
    const keys = [labels[id]].flat().map((key) => [`${key}`, depth]);
    return [
      ...keys.flatMap((key, k) => [...(parts[k] ?? []), key]),
      ...parts.slice(keys.length).flat(),
    ];
  }
  return roots.flatMap((id) => below(id, 0));
}
