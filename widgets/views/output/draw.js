// The last lines that a program has printed.

import { h } from "../../runtime/player/node.js";
import { describeLines, fitLines } from "../lines.js";
import "./style.css";

/** @import { Room } from "../../types" */
/** @import { OutputState } from "../states" */

const LINE = 19;
const PADDING = 8;

export const side = true;

/**
 * Long lines wrap, as in a terminal.
 * @type {(lines: string[], letters: number) => string[]}
 */
const wrap = (lines, letters) =>
  lines.flatMap((line) => line.match(new RegExp(`.{1,${letters}}`, "gu")) ?? [""]);

/**
 * @param {OutputState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  const lists = states.map((state) => state.lines);
  const frame = fitLines(lists, room);
  const count = Math.max(1, ...lists.map((lines) => wrap(lines, frame.letters).length));
  return { ...frame, height: count * LINE + 2 * PADDING };
}

/** @type {(state: OutputState, frame: ReturnType<typeof layout>) => import("../../types").Child} */
export const draw = ({ lines }, { width, height, type, letters }) => [
  h("rect", { x: 1, width: width - 2, height, rx: 6 }),
  wrap(lines, letters).map((text, k) =>
    h("text", { x: PADDING, y: PADDING + (k + 0.5) * LINE, "font-size": type }, text),
  ),
];

/** @type {(state: OutputState) => string} */
export const describe = (state) => describeLines(state.label, state.lines);
