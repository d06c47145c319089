// A queue as a row of places, which empties to the left.

import { h } from "../../runtime/player/node.js";
import { drawBox, drawTag, largest, noted, roleOf, textWidth, versions } from "../parts/shapes.js";

/** @import { QueueState } from "../states" */

const ARROW = 22;
/** The least width, which leaves room for a caption. */
const CAPTION = 180;
const GAP = 6;
const HEIGHT = 30;
const NOTE = 18;

/**
 * @param {QueueState[]} states
 * @param {{width: number}} room
 */
export function layout(states, { width }) {
  const lists = versions(states, "items");
  const items = lists.flat();
  const slots = largest(lists, (list) => list.length) || 1;
  const text = largest(items, (item) => Math.max(textWidth(item[1]), textWidth(item[2])));
  const pitch = Math.max(34, text + 12) + GAP;
  const line = HEIGHT + GAP + (items.some((item) => item.length > 2) ? NOTE : 0);
  const across = Math.max(1, Math.floor((width - ARROW) / pitch));
  /** @type {[number, number][]} */
  const places = Array.from({ length: slots }, (_, k) => [
    ARROW + ((k % across) + 0.5) * pitch,
    (HEIGHT + GAP) / 2 + Math.floor(k / across) * line,
  ]);
  return {
    width: Math.max(CAPTION, ARROW + Math.min(slots, across) * pitch),
    height: Math.ceil(slots / across) * line,
    size: [(pitch - GAP) / 2, HEIGHT / 2],
    places,
  };
}

/**
 * @param {QueueState} state
 * @param {ReturnType<typeof layout>} layout
 */
export const draw = (state, { size, places }) => [
  h("path", { class: "link", d: `M16 ${places[0][1]}H2l5-5m-5 5l5 5` }),
  places.map((at) => drawBox({ at, class: "idle" }, "", size, 6)),
  state.items.map(([id, value, note], k) => {
    const [at, role] = [places[k], roleOf(state, id)];
    return [
      drawBox({ key: `item ${id}`, at, class: role, pick: id, name: `${value}` }, value, size, 6),
      drawTag(`note ${id}`, note, [at[0], at[1] + HEIGHT / 2 + 11], `note ${role}`),
    ];
  }),
];

/** @param {QueueState} state */
export const describe = ({ label = "Queue", items }) =>
  `${label}: ${items.map(([, value, note]) => noted(value, note)).join(", ") || "–"}`;
