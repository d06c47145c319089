// What the drawings of the queue, tree, graph and grid have in common.

import { h } from "../../runtime/player/node.js";
import "./style.css";

/** @import { Attributes, Node, Value } from "../../types" */
/** @import { Coloured, Diagram } from "../states" */

/** The width of a letter in a node and in small text, and the height of a line, in pixels. */
const LETTER = 8.5;
const SMALL_LETTER = 7.3;
const LINE = 17;
export const RADIUS = 16;

/**
 * An entry of a map from JSON, whose keys may be names such as "constructor".
 * @template T
 * @param {Record<Value, T> | undefined} map
 * @param {Value} key
 */
export const entry = (map, key) => (map && Object.hasOwn(map, key) ? map[key] : undefined);

/** @type {(state: Coloured, id: Value) => string} */
export const roleOf = (state, id) => entry(state.marks, id) ?? entry(state.paint, id) ?? "";

/** @type {(state: Diagram, id: Value) => string} */
export const labelOf = (state, id) => `${entry(state.labels, id) ?? id}`;

/**
 * Each value that a key takes in a recording. Steps share what does not change, so they are few.
 * @template {Coloured} State
 * @template {keyof State} Key
 * @param {State[]} states
 * @param {Key} key
 */
export const versions = (states, key) => [...new Set(states.map((state) => state[key]))];

/** @type {<T>(items: T[], measure: (item: T, k: number) => number) => number} */
export function largest(items, measure) {
  let most = 0;
  for (let k = 0; k < items.length; k++) {
    const size = measure(items[k], k);
    if (size > most) most = size;
  }
  return most;
}

/** @type {(text: unknown) => number} */
export const textWidth = (text) => `${text ?? ""}`.length * LETTER;

/** @type {(text: unknown) => number} */
export const tagWidth = (text) => `${text ?? ""}`.length * SMALL_LETTER;

/** For text alternatives: "B (4)". @type {(text: Value, note: unknown) => string} */
export const noted = (text, note) => (tagWidth(note) ? `${text} (${note})` : `${text}`);

/**
 * The width of the longest small text in one of the states' maps.
 * @type {(states: Coloured[], key: string) => number}
 */
export const widestTag = (states, key) =>
  largest(versions(states, key), (map) => largest(Object.values(map ?? {}), tagWidth));

/**
 * Half the width and half the height of a node: a circle, which grows with its text.
 * @param {string} label
 * @returns {[number, number]}
 */
export function nodeSize(label, radius = RADIUS) {
  if (textWidth(label) / 2 < LETTER + 1 && !label.includes("\n")) return [radius, radius];
  const lines = label.split("\n");
  const half = largest(lines, textWidth) / 2;
  return [half < LETTER + 1 ? radius : half + 9, radius + ((lines.length - 1) * LINE) / 2];
}

/**
 * What was last drawn around each text. Steps and variants repeat a few boxes many times.
 * @type {Map<unknown, {x: number, y: number, rx: number, children: Node[]}>}
 */
const faces = new Map();
const MAX_FACES = 1000;

/**
 * A box around its text, centred on `attrs.at`.
 * @param {Attributes} attrs
 * @param {Value | null} text
 * @param {number[]} size Half the width and half the height.
 * @param {number} rx The corners' radius.
 * @returns {Node}
 */
export function drawBox(attrs, text, size, rx) {
  const x = size[0];
  const y = size[1];
  let face = faces.get(text);
  if (face?.x !== x || face.y !== y || face.rx !== rx) {
    const box = h("rect", { class: "box", x: -x, y: -y, width: 2 * x, height: 2 * y, rx });
    const lines = `${text ?? ""}`
      .split("\n")
      .map((line, k, { length }) => h("text", { y: (k - (length - 1) / 2) * LINE }, line));
    if (faces.size > MAX_FACES) faces.clear();
    faces.set(text, (face = { x, y, rx, children: [box, ...lines] }));
  }
  return { tag: "g", attrs, children: face.children, isShared: true };
}

/**
 * Small text that hides the lines behind it.
 * @param {string} key
 * @param {Value | null | undefined} text
 * @param {[number, number]} at
 * @param {string} classes
 * @returns {Node | false}
 */
export function drawTag(key, text, at, classes) {
  const label = `${text ?? ""}`;
  if (!label) return false;
  return drawBox({ key, at, class: "tag " + classes }, label, [tagWidth(label) / 2 + 2, 7], 5);
}
