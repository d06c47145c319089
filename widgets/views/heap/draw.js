// An array as a binary tree: node k, counted from 1, has the children 2k and 2k + 1.

import { h } from "../../runtime/player/node.js";
import { drawBox, largest, textWidth, versions } from "../parts/shapes.js";
import { columnsOf } from "../parts/tidy.js";

/** @import { ArrayState, Room } from "../../types" */
/** @import { Place } from "../parts/tidy.js" */

const MAX_PITCH = 76;
const MAX_RADIUS = 16;
const MAX_LEVEL = 48;
const MIN_LEVEL = 26;
const MARGIN = 3;

/**
 * The leaves stand evenly, and each parent above the middle of its children.
 * @param {ArrayState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  const lists = versions(states, "values");
  const n = largest(lists, (list) => list.length);
  // A missing right child takes up room too.
  const leaves = Math.floor(n / 2) + 1;
  const text = largest(lists, (list) => largest(list, textWidth)) / 2 + MARGIN;
  const pitch = Math.max(2 * text + MARGIN, Math.min(MAX_PITCH, room.width / leaves));
  const levels = n.toString(2).length;
  const even = Math.floor(((room.height ?? Infinity) - 2 * MARGIN) / levels);
  const level = Math.max(MIN_LEVEL, Math.min(MAX_LEVEL, even));
  const radius = Math.min(MAX_RADIUS, pitch / 2 - 1, level / 2 - 2);
  /** @type {Place[]} */
  const tree = Array.from({ length: n }, () => ({ below: [], offset: 0 }));
  tree.forEach((place, k) => {
    if (2 * k + 1 < n) place.below = [tree[2 * k + 1], tree[2 * k + 2]];
  });
  const columns = columnsOf(tree[0] ?? { below: [], offset: 0 });
  // A heap is stored level by level, which is also the order of the columns.
  const places = Array.from(
    columns.values(),
    ([column, depth]) =>
      /** @type {[number, number]} */ ([(column + 0.5) * pitch, radius + MARGIN + depth * level]),
  );
  const height = largest(places, (at) => at[1]) + radius + MARGIN;
  return { width: leaves * pitch, height, places, size: [Math.max(radius, text), radius] };
}

/**
 * A value that is settled in the array has left the heap, so it is pale here.
 * @param {ArrayState} state
 * @param {ReturnType<typeof layout>} layout
 */
export function draw({ values, ids, marks, paint }, { places, size }) {
  const lasting = (/** @type {number} */ k) => (paint?.[k] === "done" ? "idle" : paint?.[k]);
  const links = values.map(
    (_, k) =>
      k > 0 &&
      h("path", { class: `link ${lasting(k) ?? ""}`, d: `M${places[(k - 1) >> 1]} ${places[k]}` }),
  );
  const nodes = values.map((value, k) => {
    const [key, role] = [ids?.[k] ?? k, marks?.[k] || lasting(k)];
    const attrs = { key, at: places[k], class: role, pick: k, name: `${k + 1}: ${value}` };
    return drawBox(attrs, value, size, size[1]);
  });
  // Values swap and the tree stands still, so its edges end at places that stay behind.
  // The place that the next value would take shows too.
  const seats = places
    .slice(0, values.length + 1)
    .map((at) => drawBox({ at, class: "idle" }, "", size, size[1]));
  // In a fixed order, so that swapped nodes glide.
  nodes.sort((a, b) => Number(a.attrs.key) - Number(b.attrs.key));
  return [links, seats, nodes].map((layer) => h("g", {}, layer));
}

/** Level by level. @param {ArrayState} state */
export const describe = ({ values }) =>
  `Heap:${values.map((value, k) => `${k & (k + 1) ? "," : k ? ";" : ""} ${value}`).join("")}`;
