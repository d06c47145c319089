// A linked list as a row of boxes that may wrap. Nodes outside the list stand below their successor.

import { h } from "../../runtime/player/node.js";
import { drawDot, drawPointer } from "../parts/pointer.js";
import { drawTag, largest, roleOf, tagWidth, textWidth } from "../parts/shapes.js";
import "./style.css";

/** @import { Room } from "../../types" */
/** @import { ListState } from "../states" */

const HALF = 15;
/** The width of the field that holds `next`. */
const FIELD = 16;
const [MIN_ARROW, MAX_ARROW] = [16, 34];
const NOTE = 22;
/** From the row to the nodes below it. */
const DROP = 50;
/** For the arrow that leads to the next line. */
const RETURN = 12;
const MARGIN = 14;

/**
 * Each node's place in the row, and whether it stands below it. Null has the place after the last.
 * @param {ListState} state
 */
function placesOf({ row, loose }) {
  /** @type {Map<number | null, [number, boolean]>} */
  const places = new Map(row.map(([id], k) => [id, [k, false]]));
  places.set(null, [row.length, false]);
  const taken = new Set();
  for (const [id, , next] of loose) {
    let place = places.get(next)?.[0] ?? 0;
    while (taken.has(place)) place++;
    taken.add(place);
    places.set(id, [place, true]);
  }
  return places;
}

/**
 * @param {ListState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  const text = largest(states, ({ row, loose }) =>
    largest([...row, ...loose], (node) => textWidth(node[1])),
  );
  const box = Math.max(28, text + 10) + FIELD;
  const count = largest(states, (state) => largest([...placesOf(state).values()], ([k]) => k + 1));
  const width = Math.max(room.width, box + MIN_ARROW + 2 * MARGIN);
  const inner = width - 2 * MARGIN + MIN_ARROW;
  const lines = Math.ceil(count / Math.floor(inner / (box + MIN_ARROW)));
  const across = Math.ceil(count / lines);
  const spare = Math.floor((width - 2 * MARGIN - box) / (across - 1 || 1));
  const pitch = Math.min(box + MAX_ARROW, Math.max(box + MIN_ARROW, spare));
  const below = states.some(({ loose }) => loose.length) ? DROP + 6 : 0;
  const line = NOTE + 2 * HALF + RETURN + below;
  /** @type {(place: [number, boolean]) => [number, number]} */
  function at([k, isLoose]) {
    const column = (k % across) - (isLoose && k % across ? 0.5 : 0);
    const y = Math.floor(k / across) * line + NOTE + HALF + (isLoose ? DROP : 0);
    return [Math.round(width / 2 + (column - (across - 1) / 2) * pitch), y];
  }
  return { width, height: lines * line, half: box / 2, pitch, at };
}

/**
 * The way from a node's dot to its successor.
 * @param {number[]} from
 * @param {number[]} to
 * @param {{half: number, pitch: number}} layout
 */
function route([x, y], [toX, toY], { half, pitch }) {
  const dot = [x + half - FIELD / 2, y];
  if (toY === y && toX > x && toX - x <= pitch + 1) return [dot, [toX - half - 2, y]];
  if (toY === y - DROP && Math.abs(toX - x) <= pitch) {
    return [dot, [Math.max(toX - half + 8, Math.min(dot[0] + 8, toX + half)), toY + HALF + 2]];
  }
  // Any other arrow passes below its own row, or above the successor's, and enters from the left.
  const lane = toY > y + DROP ? toY - HALF - NOTE - 2 : y + HALF + RETURN / 2 + 2;
  const left = toX - half - MARGIN + 3;
  return [dot, [dot[0], lane], [left, lane], [left, toY], [toX - half - 2, toY]];
}

/** The variables that refer to a node. @type {(state: ListState, id: number | null) => string} */
const namesOf = ({ pointers }, id) =>
  Object.keys(pointers)
    .filter((name) => pointers[name] === id)
    .join(", ");

/**
 * @param {ListState} state
 * @param {ReturnType<typeof layout>} frame
 */
export function draw(state, frame) {
  const { half, width } = frame;
  const places = placesOf(state);
  const at = (/** @type {number | null} */ id) =>
    frame.at(/** @type {[number, boolean]} */ (places.get(id)));
  const nodes = [...state.row, ...state.loose];
  const boxes = nodes.map(([id, value]) =>
    h(
      "g",
      {
        key: id,
        at: at(id),
        class: roleOf(state, id),
        pick: id,
        name: `${value ?? namesOf(state, id)}`,
      },
      h("rect", { class: "box", x: -half, y: -HALF, width: 2 * half, height: 2 * HALF, rx: 4 }),
      h("path", { class: "divider", d: `M${half - FIELD} ${-HALF}v${2 * HALF}` }),
      h("text", { x: -FIELD / 2 }, value),
      drawDot(half - FIELD / 2),
    ),
  );
  const hasEnd = [...nodes.map((node) => node[2]), ...Object.values(state.pointers)].includes(null);
  const end = h(
    "g",
    { key: "null", at: at(null), class: "end" },
    h("rect", { class: "box", x: -half, y: -HALF, width: 2 * half, height: 2 * HALF }),
    h("text", {}, "null"),
  );
  const arrows = nodes.map(([id, , next]) =>
    drawPointer(`${id}`, route(at(id), at(next), frame), roleOf(state, `${id}>`)),
  );
  const tags = [...places].map(([id, [, isLoose]]) => {
    const [names, [x, y]] = [namesOf(state, id), at(id)];
    const reach = tagWidth(names) / 2 + 2;
    const inside = Math.max(reach, Math.min(x - FIELD / 2, width - reach));
    return drawTag(names, names, [inside, y + (isLoose ? 1 : -1) * (HALF + 10)], "note");
  });
  return [[boxes, hasEnd && end], arrows, tags].map((layer) => h("g", {}, layer));
}

/** @param {ListState} state */
export function describe(state) {
  const { row, loose } = state;
  const values = new Map([...row, ...loose].map(([id, value]) => [id, value ?? "–"]));
  /** @param {number | null} id */
  function name(id) {
    const [text, names] = [id === null ? "null" : values.get(id), namesOf(state, id)];
    return names ? `${text} (${names})` : text;
  }
  const chain = [...row.map((node) => node[0]), row.at(-1)?.[2] ?? null].map(name).join(" → ");
  return [chain, ...loose.map(([id, , next]) => `${name(id)} → ${name(next)}`)].join("; ");
}
