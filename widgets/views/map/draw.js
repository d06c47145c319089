// A map's values as cells under their keys, in as many rows as they need.

import { h } from "../../runtime/player/node.js";
import { drawBox, largest, roleOf, tagWidth, textWidth, versions } from "../parts/shapes.js";
import "./style.css";

/** @import { MapState } from "../states" */

const MIN_PITCH = 36;
const KEY = 18;
const CELL = 26;
const ROW = KEY + CELL + 6;

/**
 * @param {MapState[]} states
 * @param {{width: number}} room
 */
export function layout(states, room) {
  const [keys, values] = [versions(states, "keys"), versions(states, "values")];
  const count = largest(keys, (list) => list.length) || 1;
  const widest = Math.max(
    largest(keys, (list) => largest(list, tagWidth)),
    largest(values, (list) => largest(list, textWidth)),
  );
  const pitch = Math.max(MIN_PITCH, Math.ceil(widest) + 10);
  const across = Math.min(count, Math.floor(room.width / pitch) || 1);
  const width = Math.max(room.width, pitch);
  const left = Math.floor((width - across * pitch) / 2);
  return { width, height: Math.ceil(count / across) * ROW, left, pitch, across };
}

/**
 * @param {MapState} state
 * @param {ReturnType<typeof layout>} layout
 */
export const draw = (state, { left, pitch, across }) =>
  state.keys.map((key, k) => {
    const [x, y] = [left + ((k % across) + 0.5) * pitch, Math.floor(k / across) * ROW];
    const role = roleOf(state, k);
    return [
      h("text", { key: `key ${k}`, class: `key ${role}`, x, y: y + KEY / 2 }, key),
      drawBox(
        { key: k, at: [x, y + KEY + CELL / 2], class: role },
        state.values[k],
        [pitch / 2 - 2, CELL / 2],
        4,
      ),
    ];
  });

/** @param {MapState} state */
export const describe = ({ label, keys, values }) =>
  `${label}: ${keys.map((key, k) => `${key} → ${values[k] ?? "–"}`).join(", ") || "–"}`;
