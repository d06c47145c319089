// The latest lines as speech bubbles, and beside or below them the state machine.

import { h } from "../../runtime/player/node.js";
import "./style.css";

/** @import { Child, Room } from "../../types" */
/** @import { DialogueState, Line } from "./record.js" */
/** @typedef {ReturnType<typeof layout>} Frame */

const LINE = 29;
const CHARACTER = 7.3;
const PADDING = 8;
const BOX_WIDTH = 86;
const BOX_HEIGHT = 32;
const COLUMN = 114;
const MIN_ROW = 54;
const GAP = 24;
/** The least room for the bubbles beside the machine. */
const TALK_WIDTH = 240;
const LINES_WHEN_STACKED = 4;

export const remembers = true;

/**
 * @param {DialogueState[]} states
 * @param {Room} room
 */
export function layout(states, { width: room, height = Infinity }) {
  const { places } = states[0];
  /** @type {Line[]} */
  const lines = [];
  for (const { line, count } of states) if (line) lines[count - 1] = line;
  const machineWidth = (places[0].length - 1) * COLUMN + BOX_WIDTH + 4;
  const width = Math.max(room, machineWidth);
  const beside = width >= machineWidth + GAP + TALK_WIDTH;
  const even = (height - (beside ? 1 : 4) * LINE - BOX_HEIGHT - PADDING) / (places.length - 1 || 1);
  const row = Math.max(MIN_ROW, Math.min(beside ? 80 : 64, Math.floor(even)));
  const machineHeight = (places.length - 1) * row + BOX_HEIGHT;
  const spare = Math.floor((height - machineHeight - PADDING) / LINE - 1.5);
  const stacked = Math.max(1, Math.min(LINES_WHEN_STACKED, spare));
  const shown = beside ? Math.floor(machineHeight / LINE) : stacked;
  const top = beside ? LINE : (shown + 1.5) * LINE;
  return {
    width,
    height: top + machineHeight + PADDING,
    talkWidth: beside ? width - machineWidth - GAP : width,
    left: (width - machineWidth) / (beside ? 1 : 2) + 2,
    top,
    row,
    shown,
    lines,
  };
}

/**
 * @param {DialogueState} state
 * @param {Frame} frame
 */
function drawTalk({ speakers, count, fresh }, { talkWidth, shown, lines }) {
  const first = Math.max(0, count - shown);
  const letters = Math.floor((talkWidth - 2 * PADDING) / CHARACTER);
  const bubbles = lines.slice(first, count).map(({ text, kind }, k) => {
    const width = Math.min(text.length, letters) * CHARACTER + 2 * PADDING;
    const newest = fresh && first + k === count - 1;
    return h(
      "g",
      {
        key: first + k,
        at: [kind === "answer" ? talkWidth - width : 0, (k + 1) * LINE],
        class: `${kind} ${newest ? "newest" : ""}`,
      },
      h("rect", { class: "box", width, height: LINE - 5, rx: 8 }),
      h(
        "text",
        { x: width / 2, y: 12 },
        text.length > letters ? `${text.slice(0, letters - 1)}…` : text,
      ),
    );
  });
  return [
    h("text", { class: "note", y: 8, "text-anchor": "start" }, speakers[0]),
    h("text", { class: "note", x: talkWidth, y: 8, "text-anchor": "end" }, speakers[1]),
    h("path", { class: "rule", d: `M0 20H${talkWidth}` }),
    h("g", {}, bubbles),
  ];
}

/**
 * From the edge of one state's box to that of the other's; a loop sits on the upper left corner.
 * @param {number[]} from
 * @param {number[]} to
 */
function arrowPath([x, y], [toX, toY]) {
  const [dx, dy] = [toX - x, toY - y];
  if (!dx && !dy) return `M${x - 36} ${y - 18}c-3-19 23-19 20-1m-4-5 4 5 5-4`;
  const length = Math.hypot(dx, dy);
  const [ux, uy] = [dx / length, dy / length];
  const inset = Math.min(BOX_WIDTH / 2 / Math.abs(ux), BOX_HEIGHT / 2 / Math.abs(uy)) + 3;
  const rest = length - 2 * inset;
  /** @type {(along: number, across?: number) => string} */
  const by = (along, across = 0) => `${ux * along - uy * across} ${uy * along + ux * across}`;
  return `M${x} ${y}m${by(inset)}l${by(rest)}m${by(-6, 4)}l${by(6, -4)} ${by(-6, -4)}`;
}

/**
 * @param {DialogueState} state
 * @param {Frame} frame
 */
function drawMachine({ places, arrows, notes, state, from }, { left, top, row }) {
  /** @type {Record<string, [number, number]>} */
  const centres = {};
  places.forEach((names, y) =>
    names.forEach((name, x) => {
      centres[name] = [left + x * COLUMN + BOX_WIDTH / 2, top + y * row + BOX_HEIGHT / 2];
    }),
  );
  const box = { x: -BOX_WIDTH / 2, y: -BOX_HEIGHT / 2, width: BOX_WIDTH, height: BOX_HEIGHT };
  return [
    arrows.map(([a, b]) =>
      h("path", {
        class: a === from && b === state ? "arrow taken" : "arrow",
        d: arrowPath(centres[a], centres[b]),
      }),
    ),
    Object.entries(centres).map(([name, at]) =>
      h(
        "g",
        { at, pick: name, name, class: name === state ? "focus" : name === from ? "partner" : "" },
        h("rect", { class: "box", ...box, rx: BOX_HEIGHT / 2 }),
        h("text", {}, name),
        notes?.[name] && h("text", { class: "note", y: 25 }, notes[name]),
      ),
    ),
  ];
}

/** @type {(state: DialogueState, frame: Frame) => Child} */
export const draw = (state, frame) => [drawTalk(state, frame), drawMachine(state, frame)];

/** @type {(state: DialogueState) => string} */
export const describe = ({ speakers, line, state }) =>
  `${line ? `${speakers[line.kind === "answer" ? 1 : 0]}: ${line.text}; ` : ""}${state}`;
