// Where the nodes of one state stand, in units of a key's width.

import { tidy } from "../parts/tidy.js";

/** @import { Value } from "../../types" */
/** @import { NodesState } from "../states" */
/** @typedef {import("../parts/tidy.js").Place & {id?: Value}} Place */

/** Between two nodes with several keys, so that they read as two. */
const GAP = 0.4;

/** @type {(state: NodesState, id: Value) => Value[]} */
export const cellsOf = ({ labels }, id) => {
  const label = labels[id];
  return Array.isArray(label) ? label : [label];
};

/**
 * Each node's distance from the middle and its depth, and how far the outermost centres lie apart.
 * A binary tree has its keys in columns, so that a rotation moves them only up and down.
 * @param {NodesState} state
 */
export function placesOf(state) {
  const { roots, children, labels, binary } = state;
  /** @type {Map<Value, number[]>} */
  const places = new Map();
  /** @type {number[]} */
  const reach = [];

  /** @type {(id: Value | null, depth: number) => void} */
  function inOrder(id, depth) {
    if (id === null) return;
    inOrder(children[id]?.[0] ?? null, depth + 1);
    // Two neighbours in this order are never on one level, so half a width keeps them apart.
    places.set(id, [reach.length / 2, depth]);
    reach.push(reach.length / 2);
    inOrder(children[id]?.[1] ?? null, depth + 1);
  }

  /** @type {(id: Value | null) => Place | undefined} */
  function placeOf(id) {
    if (id === null) return;
    const label = labels[id];
    const extra = Array.isArray(label) ? ((label.length || 1) - 1 + GAP) / 2 : 0;
    return { id, extra, offset: 0, below: children[id]?.map(placeOf) ?? [] };
  }

  /** @type {(place: Place | undefined, across: number, depth: number) => void} */
  function settle(place, across, depth) {
    if (!place) return;
    const { id, offset, extra = 0, below } = place;
    across += offset;
    if (id !== undefined) {
      places.set(id, [across, depth]);
      reach.push(across - extra, across + extra);
    }
    for (const child of below) settle(child, across, depth + 1);
  }

  if (binary && roots.length === 1) inOrder(roots[0], 0);
  else {
    const forest = { offset: 0, below: roots.map(placeOf) };
    tidy(forest);
    settle(forest, 0, -1);
  }
  const [left, right] = [Math.min(...reach), Math.max(...reach)];
  places.forEach((place) => (place[0] -= (left + right) / 2));
  return { places, breadth: Math.max(0, right - left) };
}
