// An array as bars or cells, with its indices and markers.

import "./style.css";
import { h } from "../../runtime/player/node.js";
import { order } from "../../runtime/recorder/order.js";

/** @import { ArrayState, Child, Room, Value } from "../../types" */

const MARGIN = 6;
const MAX_SLOT = 54;
const BARS = 150;
const MIN_BARS = 44;
/** More numbers than this become thin bars, of which only the marked ones show their value. */
const MAX_LABELLED = 40;
/** The lowest bar still holds its value. */
const STUB = 26;
const CELL = 38;
/** Above the values, for the arc of a swap; below them, for indices and each lane of markers. */
const HEAD = 16;
const INDEX = 22;
const LANE = 17;
/** The width of a monospace character, in parts of its size. */
const CHARACTER = 0.62;
const MIN_TYPE = 12;
const MAX_TYPE = 16;
/** The room for a character of a marker, and of an index. */
const MARKER_LETTER = 8;
const INDEX_LETTER = 8;

/** @type {<T>(items: Iterable<T>, sizeOf: (item: T) => number) => number} */
const most = (items, sizeOf) => [...items].reduce((size, item) => Math.max(size, sizeOf(item)), 0);

/**
 * From 0 to 1: numbers by their size, all else by rank. Infinity stands a little beyond the numbers.
 * @param {any[]} values
 * @returns {(value: any) => number}
 */
function scaleOf(values) {
  const finite = values.filter((value) => value !== "∞" && value !== "-∞");
  if (finite.length < values.length) {
    const scale = scaleOf(finite);
    return (value) => (value === "∞" ? 1 : value === "-∞" ? 0 : 0.1 + 0.7 * scale(value));
  }
  if (values.some((value) => typeof value !== "number")) {
    values.sort(order);
    return (value) => (values.indexOf(value) + 1) / values.length;
  }
  const [below, above] = [-1, 1].map((sign) => most(values, (value) => sign * value));
  return (value) => (value + below) / (above + below || 1);
}

/**
 * Each marker's name, place and lane: the first in which it touches no other.
 * @param {number} slot
 * @param {Record<string, number>} pointers
 */
function lanesOf(slot, pointers = {}) {
  /** @type {[string, number, number][]} */
  const placed = [];
  for (const [name, place] of Object.entries(pointers)) {
    const near = placed.filter(
      ([other, at]) =>
        2 * Math.abs(at - place) * slot < ((other + name).length + 1) * MARKER_LETTER,
    );
    let lane = 0;
    while (near.some((other) => other[2] === lane)) lane++;
    placed.push([name, place, lane]);
  }
  return placed;
}

/**
 * @param {ArrayState} state
 * @param {number} place
 */
function roleOf({ values, marks, paint, range }, place) {
  const [from, to, stride = 1] = range ?? [0, place];
  const idle = values[place] === null || place < from || place > to || (place - from) % stride;
  return marks?.[place] || paint?.[place] || (idle ? "idle" : "");
}

/**
 * A double arrow from the first of these points to the last, over all between.
 * @param {number[][]} tops
 */
function drawArc(tops) {
  const [from, to] = [tops[0], tops[tops.length - 1]];
  const y = Math.min(...tops.map((top) => top[1])) - HEAD;
  const tip = "m-4-5 4 5 4-5";
  const d = `M${from}${tip}M${from}C${from[0]},${y} ${to[0]},${y} ${to}${tip}`;
  return h("path", { class: "arc", d });
}

/**
 * @param {ArrayState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  const lists = new Set(states.map((state) => state.values));
  /** @type {Set<Value | null>} */
  const seen = new Set();
  for (const list of lists) for (const value of list) seen.add(value);
  seen.delete(null);
  const length = most(lists, (list) => list.length) || 1;
  const letters = most(seen, (value) => `${value}`.length) || 1;
  const scale = scaleOf([...seen]);
  const { cells } = states[0];

  // Each value keeps room for its text. Cells then wrap, and bars outgrow the room.
  const isThin = !cells && length > MAX_LABELLED && typeof [...seen][0] === "number";
  const least = isThin ? 0 : letters * MIN_TYPE * CHARACTER + 4;
  const inner = room.width - 2 * MARGIN;
  const lines = cells ? Math.ceil(length / Math.max(1, Math.floor(inner / least))) : 1;
  const perLine = Math.ceil(length / lines);
  const slot = Math.max(least, Math.min(Math.max(MAX_SLOT, letters * 10), inner / perLine));
  const width = perLine * least > inner ? perLine * slot + 2 * STUB : room.width;
  const thickness = slot - Math.min(6, slot / 7, slot - least + 2);
  const fitting = Math.floor((thickness - 2) / letters / CHARACTER);
  const type = Math.max(MIN_TYPE, Math.min(MAX_TYPE, fitting));
  const every = [1, 2, 5, 10].find((k) => k * slot >= `${length}`.length * INDEX_LETTER) ?? 20;
  const lanes = most(new Set(states.map((state) => state.pointers)), (pointers) =>
    most(lanesOf(slot, pointers), (marker) => marker[2] + 1),
  );
  const around = HEAD + INDEX + (lanes && lanes * LANE + 6);
  const free = Math.floor((room.height ?? Infinity) / lines - around);
  const foot = cells ? Math.max(STUB, Math.min(CELL, slot, free)) : STUB;
  const body = cells ? foot : Math.max(MIN_BARS, Math.min(BARS, free));
  const line = around + body;

  /** @type {(value: Value | null) => number} */
  const heightOf = (value) =>
    Math.round(foot + (value === null ? 0 : scale(value) * (body - foot)));

  /**
   * The middle of a place's lower edge. A place outside the array lies just beside its end.
   * @param {number} place
   * @returns {[number, number]}
   */
  function footOf(place) {
    const inside = Math.max(0, Math.min(place, length - 1));
    const x = ((inside % perLine) + Math.sign(place - inside) * 0.6 + (1 - perLine) / 2) * slot;
    return [width / 2 + x, Math.floor(inside / perLine) * line + HEAD + body];
  }

  /** @type {(width: number, height: number, look?: string) => Child} */
  const upright = (width, height, look) =>
    h("rect", {
      class: look,
      x: -width / 2,
      y: -height,
      width,
      height,
      rx: Math.min(5, width / 5),
    });

  /** @param {ArrayState} state */
  function draw(state) {
    const { values, ids, base = 0, marks } = state;
    const items = values.map((value, place) =>
      h(
        "g",
        { key: ids?.[place] ?? place, at: footOf(place), class: roleOf(state, place) },
        upright(thickness, heightOf(value), "box"),
        (!isThin || fitting >= MIN_TYPE) && h("text", { y: -foot / 2 }, value),
      ),
    );
    // In a fixed order: an element that is moved in the document loses a glide in progress.
    items.sort((a, b) => Number(a.attrs.key) - Number(b.attrs.key));

    const places = values.map((value, place) =>
      h(
        "g",
        { at: footOf(place), pick: place, name: `${place + base}: ${value ?? ""}` },
        upright(slot, body + 4),
        !((place + base) % every) && h("text", { y: INDEX / 2 + 2 }, place + base),
      ),
    );
    const markers = lanesOf(slot, state.pointers).map(([name, place, lane]) =>
      h(
        "g",
        { key: name, at: footOf(place) },
        h("path", { d: `M0 ${INDEX}l4 5h-8z` }),
        h("text", { y: INDEX + 6 + (lane + 0.5) * LANE }, name),
      ),
    );
    const [from, to] = [...values.keys()].filter((place) => marks?.[place] === "swap");
    const tops = values.slice(from, to + 1).map((value, k) => {
      const [x, y] = footOf(from + k);
      return [x, y - heightOf(value) - 5];
    });
    // The first stands to the left of its bar and the last to the right, so that they never meet.
    const marked = isThin && fitting < MIN_TYPE ? Object.keys(marks ?? {}).map(Number) : [];
    const callouts = [...new Set([marked[0], marked.at(-1)])].map((place, k) => {
      if (place === undefined) return null;
      const half = (letters * MIN_TYPE * CHARACTER) / 2 + 2;
      const x = footOf(place)[0] + (k ? half : -half);
      const inside = Math.max((k ? 3 : 1) * half, Math.min(x, width - (k ? 1 : 3) * half));
      return h("text", { class: `callout ${marks?.[place]}`, x: inside, y: 6 }, values[place]);
    });
    return [
      h("g", { class: "values", "font-size": type }, items),
      h("g", { class: "places" }, places),
      h("g", { class: "markers" }, markers),
      to > 0 && drawArc(tops),
      callouts,
    ];
  }

  return { width, height: Math.ceil(lines * line), draw };
}

/** @type {(state: ArrayState, frame: ReturnType<typeof layout>) => Child} */
export const draw = (state, frame) => frame.draw(state);

/** @param {ArrayState} state */
export function describe({ label = "Array", values, pointers = {}, base = 0 }) {
  const markers = Object.entries(pointers).map(([name, place]) => `; ${name} = ${place + base}`);
  return `${label}: ${values.join(", ")}${markers.join("")}`;
}
