// A tree from the top down, however wide it is, so that left means left.

import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import {
  RADIUS,
  drawBox,
  drawTag,
  entry,
  labelOf,
  nodeSize,
  noted,
  roleOf,
  widestTag,
} from "../parts/shapes.js";
import { tidy } from "../parts/tidy.js";

/** @import { Child, Language, Room, Value } from "../../types" */
/** @import { TreeState } from "../states" */
/** @import { Place } from "../parts/tidy.js" */

const TEXTS = catalogue("views.tree");

const SMALL_RADIUS = 12;
const MAX_PITCH = 76;
/** Levels move closer together to keep a deep tree near this height. */
const HEIGHT = 300;
/** The least of an edge that shows between two levels. */
const LINK = 6;
const AIR = 16;
const TAG = 16;
const MARGIN = 3;

/**
 * Visits the nodes from the root, each once, and hands each what the visit of its parent returned.
 * @template T
 * @param {TreeState} state
 * @param {T} start
 * @param {(id: Value, above: T, turn: number, children: (Value | null)[]) => T} visit
 */
function walk(state, start, visit) {
  const seen = new Set();
  /** @type {(id: Value | null, above: T, turn: number) => void} */
  const enter = (id, above, turn) => {
    if (id === null || seen.has(id)) return;
    seen.add(id);
    const children = entry(state.children, id) ?? [];
    const own = visit(id, above, turn, children);
    children.forEach((child, k) => enter(child, own, k));
  };
  enter(state.root, start, 0);
}

/**
 * Lays out every place that any step fills, so that a growing tree stands still.
 * @param {TreeState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  /** @type {Place} */
  const top = { below: [], offset: 0 };
  let [wide, high] = [SMALL_RADIUS, SMALL_RADIUS];
  states.forEach((state, k) => {
    if (k && ["root", "children", "labels"].every((key) => state[key] === states[k - 1][key])) {
      return;
    }
    walk(state, top, (id, above, turn, children) => {
      const place = (above.below[turn] ??= { below: [], offset: 0 });
      place.below.length = Math.max(place.below.length, children.length);
      const [x, y] = nodeSize(labelOf(state, id), SMALL_RADIUS);
      [wide, high] = [Math.max(wide, x), Math.max(high, y)];
      return place;
    });
  });
  const outline = tidy(top);
  const depth = Math.max(0, outline.length - 2);
  const first = Math.min(...outline.flat());
  const breadth = Math.max(...outline.flat()) - first;
  const [note, edge] = [widestTag(states, "notes"), widestTag(states, "edges")];
  const cell = Math.max(2 * wide, note) + MARGIN;
  const needed = Math.max(cell, edge + 2 * MARGIN);
  const below = note && TAG;
  const between = Math.max(LINK, below, edge && 2 * TAG + below / 2);
  const spare = (room.width - MARGIN) / (breadth + 1);
  const free = (room.height ?? Infinity) - 2 * MARGIN - below - 1;
  const spareHeight = (free - depth * between) / (depth + 1) / 2 - high;
  const grown = Math.max(0, Math.min(RADIUS - SMALL_RADIUS, (spare - 30) / 2, spareHeight));
  const node = 2 * (high + grown);
  const pitch = Math.max(needed, Math.min(spare, Math.max(MAX_PITCH, needed + TAG)));
  const even = Math.min(HEIGHT, free - node) / (depth || 1);
  const level = Math.max(node + between, Math.min(node + between + AIR, even));
  const width = Math.max(room.width, breadth * pitch + cell);
  const [left, up] = [(width - breadth * pitch) / 2, node / 2 + MARGIN];
  /** @type {(across: number, down: number) => [number, number]} */
  const position = (across, down) => [
    left + Math.round((across - first) * pitch),
    up + Math.round(down * level),
  ];
  const height = Math.ceil(depth * level + 2 * up + below);
  return { width, height, top, position, radius: SMALL_RADIUS + grown };
}

/**
 * @param {TreeState} state
 * @param {ReturnType<typeof layout>} layout
 */
export function draw(state, { top, position, radius }) {
  /** @type {Child[][]} */
  const [links, nodes, tags] = [[], [], []];
  const start = { id: /** @type {Value} */ (""), place: top, across: 0, down: -1 };
  walk(state, start, (id, above, turn) => {
    const place = /** @type {Place} */ (above.place.below[turn]);
    const [across, down] = [above.across + place.offset, above.down + 1];
    const [role, label] = [roleOf(state, id), labelOf(state, id)];
    const [at, size] = [position(across, down), nodeSize(label, radius)];
    const [x, y] = at;
    nodes.push(drawBox({ key: id, at, class: role, pick: id, name: label }, label, size, radius));
    tags.push(drawTag(`note ${id}`, entry(state.notes, id), [x, y + size[1] + 9], `note ${role}`));
    if (down) {
      const from = position(above.across, above.down);
      const own = roleOf(state, `${above.id}>${id}`) || (role === "idle" ? role : "");
      const text = entry(state.edges, id);
      // Labels stand on a last stretch of their own, as the lines to siblings lie close together.
      /** @type {[number, number]} */
      const spot = [x, y - size[1] - TAG + 2];
      const bend = text === undefined ? "" : `L${x} ${spot[1] - 9}`;
      links.push(h("path", { key: id, class: `link ${own}`, d: `M${from}${bend}L${at}` }));
      tags.push(drawTag(`edge ${id}`, text, spot, own));
    }
    return { id, place, across, down };
  });
  return [links, nodes, tags].map((layer) => h("g", {}, layer));
}

/**
 * Each node with its children, in order.
 * @type {(state: TreeState, language: Language) => string}
 */
export function describe(state, language) {
  /** @type {(id: Value | null) => string} */
  const name = (id) =>
    id === null
      ? "–"
      : noted(noted(labelOf(state, id), entry(state.edges, id)), entry(state.notes, id));
  let text = translate(TEXTS.root, language, { node: name(state.root) });
  walk(state, 0, (id, _, __, children) => {
    if (children.length) {
      const facts = { node: name(id), children: children.map(name).join(", ") };
      text += ` ${translate(TEXTS.below, language, facts)}`;
    }
    return 0;
  });
  return text;
}
