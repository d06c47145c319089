// A column of boxed lines of text, which the variables and the call stack both are.

import { h } from "../runtime/player/node.js";

/** @import { Room } from "../types" */

const LINE = 28;
const PADDING = 9;
const MAX_WIDTH = 340;
const MAX_TYPE = 13;
const MIN_TYPE = 12;
const CHARACTER = 0.61;

/**
 * @param {string[][]} lists The lines of every state.
 * @param {Room} room
 */
export function fitLines(lists, room) {
  const width = Math.min(room.width, MAX_WIDTH);
  let count = 1;
  let longest = 1;
  for (const lines of lists) {
    count = Math.max(count, lines.length);
    for (const line of lines) longest = Math.max(longest, line.length);
  }
  const ems = (width - 2 * PADDING) / CHARACTER;
  const type = Math.max(MIN_TYPE, Math.min(MAX_TYPE, Math.floor(ems / longest)));
  return { width, height: count * LINE, type, letters: Math.floor(ems / type) };
}

/**
 * A line that is too long loses its middle, and shows in full as a tooltip.
 * @param {string} text
 * @param {number} index
 * @param {string} role
 * @param {ReturnType<typeof fitLines>} frame
 */
export function drawLine(text, index, role, { width, type, letters }) {
  const cut = text.length > letters;
  const half = Math.floor((letters - 1) / 2);
  return h(
    "g",
    { at: [0, index * LINE], class: role, "font-size": type, "text-anchor": "start" },
    h("rect", { class: "box", x: 1, y: 2, width: width - 2, height: LINE - 4, rx: 6 }),
    h(
      "text",
      { x: PADDING, y: LINE / 2 },
      cut ? `${text.slice(0, half)}…${text.slice(-half)}` : text,
    ),
    cut && h("title", {}, text),
  );
}

/** @type {(label: string | undefined, lines: string[]) => string} */
export const describeLines = (label, lines) => `${label ?? ""}: ${lines.join("; ") || "–"}`;
