// A text with a pattern below it. Where the text wraps, the pattern wraps with it.

import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { visible } from "../parts/letters.js";
import { drawBox, largest, roleOf } from "../parts/shapes.js";
import "./style.css";

/** @import { Language, Room } from "../../types" */
/** @import { PatternState } from "../states" */

const TEXTS = catalogue("views.pattern");

const [MIN_PITCH, MAX_PITCH] = [20, 36];
/** From the top of a line: the middles of its indices, its text, the sign and the pattern. */
const [INDEX, TEXT, SIGN, PATTERN] = [8, 31, 53, 75];
const LINE = 98;
const HALF_HEIGHT = 14;

/** @type {(states: PatternState[], room: Room) => {width: number, height: number, across: number, pitch: number, left: number}} */
export function layout(states, { width }) {
  const reach = largest(states, ({ text, pattern, shift }) =>
    Math.max(text.length, shift + pattern.length),
  );
  const lines = Math.ceil(reach / Math.max(1, Math.floor(width / MIN_PITCH))) || 1;
  const across = Math.ceil(reach / lines) || 1;
  const pitch = Math.min(MAX_PITCH, Math.floor(width / across));
  return { width, height: lines * LINE - 6, across, pitch, left: (width - across * pitch) >> 1 };
}

/**
 * @param {PatternState} state
 * @param {ReturnType<typeof layout>} layout
 */
export function draw(state, { across, pitch, left }) {
  const { text, pattern, shift, compared } = state;
  /** @type {(i: number, down: number) => [number, number]} */
  const at = (i, down) => [
    left + ((i % across) + 0.5) * pitch,
    Math.floor(i / across) * LINE + down,
  ];
  /** @type {(key: string, letter: string, at: [number, number], usual: string) => import("../../types").Node} */
  const cell = (key, letter, at, usual) =>
    drawBox(
      {
        key,
        at,
        class: roleOf(state, key) || usual,
        pick: key,
        name: `${key.slice(1)}: ${visible(letter)}`,
      },
      visible(letter),
      [pitch / 2 - 1.5, HALF_HEIGHT],
      4,
    );
  /** @type {(key: string, words: string | number, at: [number, number], kind: string) => import("../../types").Node} */
  const small = (key, words, [x, y], kind) => h("text", { key, class: kind, x, y }, words);
  return [
    text.map((letter, i) => [
      // Indices of three digits would touch.
      (i < 100 || i % 2 === 0) && small(`i${i}`, i, at(i, INDEX), "place"),
      cell(`t${i}`, letter, at(i, TEXT), i < shift ? "idle" : ""),
    ]),
    pattern.map((letter, j) => cell(`p${j}`, letter, at(shift + j, PATTERN), "done")),
    compared !== undefined &&
      small(
        "sign",
        text[shift + compared] === pattern[compared] ? "=" : "≠",
        at(shift + compared, SIGN),
        "sign",
      ),
  ];
}

/** @type {(state: PatternState, language: Language) => string} */
export function describe({ text, pattern, shift, paint = {} }, language) {
  const matched = pattern.filter((_, j) => paint[`p${j}`] === "swap").length;
  const facts = { text: text.join(""), pattern: pattern.join(""), shift, matched };
  return translate(TEXTS.state, language, facts);
}
