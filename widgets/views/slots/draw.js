// An array with free places, as a row or a ring, and below it the one that it replaces.

import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { drawPlace } from "../parts/places.js";
import {
  drawBox,
  drawTag,
  largest,
  roleOf,
  tagWidth,
  textWidth,
  versions,
  widestTag,
} from "../parts/shapes.js";
import { ring, row } from "./shapes.js";

/** @import { Language, Room } from "../../types" */
/** @import { SlotsState } from "../states" */
/** @import { Shape } from "./shapes.js" */

const TEXTS = catalogue("views.slots");

const MIN_PITCH = 26;
const NOTE = 18;
/** A larger ring would be mostly hole, so it becomes a row. */
const MAX_RING = 24;

/**
 * Each marker with its place and its lane, as several may share a place.
 * @param {SlotsState["pointers"]} pointers
 */
const markersOf = (pointers = {}) =>
  Object.entries(pointers).map(([name, place], k, all) => {
    const lane = all.slice(0, k).filter((other) => other[1] === place).length;
    return { name, place, lane };
  });

/**
 * @param {SlotsState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  const lists = versions(states, "values");
  const text = largest(states, ({ values, old }) =>
    largest([...values, ...(old?.values ?? [])], textWidth),
  );
  const note = widestTag(states, "notes");
  const least = Math.max(MIN_PITCH, text + 9, note + 4);
  const lanes = largest(versions(states, "pointers").flatMap(markersOf), ({ lane }) => lane + 1);
  const longest = largest(lists, (list) => list.length);
  const width = Math.max(room.width, least);

  /** @param {SlotsState} state */
  function shapesOf({ values, old, ring: isRing }) {
    const main =
      isRing && longest <= MAX_RING
        ? ring(values.length, least, width, longest)
        : row(values.length, least, width, { above: note && NOTE, lanes });
    const around = { top: main.height, above: NOTE, lanes: 0 };
    return { main, below: old && row(old.values.length, least, main.width, around) };
  }

  const all = states.map(shapesOf);
  return {
    width: largest(all, ({ main }) => main.width),
    height: largest(all, ({ main, below }) => main.height + (below?.height ?? 0)),
    shapesOf,
    oldLabel: translate(TEXTS.old, room.language),
  };
}

/**
 * The places, and the values on them. A value that has been copied away stays behind, pale.
 * @param {Pick<SlotsState, "values" | "ids">} array
 * @param {number} generation
 * @param {Shape} shape
 * @param {(k: number) => string} roleAt
 */
function drawArray({ values, ids }, generation, { at, size, corner }, roleAt) {
  const seats = values.map((value, k) => {
    const role = (value === null && roleAt(k)) || "idle";
    const attrs = { key: `${generation} ${k}`, at: at(k), class: role };
    return drawBox(attrs, ids[k] === null ? value : "", size, corner);
  });
  const items = values.map((value, k) => {
    const id = ids[k];
    if (value === null || id === null) return null;
    return drawBox({ key: id, at: at(k), class: roleAt(k) }, value, size, corner);
  });
  return { seats, items };
}

/**
 * @param {SlotsState} state
 * @param {ReturnType<typeof layout>} layout
 */
export function draw(state, { shapesOf, oldLabel }) {
  const { values, old, generation, notes = {} } = state;
  const { main, below } = shapesOf(state);
  const arrays = [drawArray(state, generation, main, (k) => roleOf(state, k))];
  /** @type {(shape: Shape, k: number, offset: number[]) => [number, number]} */
  const beside = (shape, k, [x, y]) => [shape.at(k)[0] + x, shape.at(k)[1] + y];
  /** @type {(shape: Shape, k: number) => [number, number]} */
  const above = (shape, k) => beside(shape, k, [0, -shape.size[1] - 10]);
  const tags = values.map((_, k) =>
    drawTag(`note ${k}`, notes[k], above(main, k), `note ${roleOf(state, k)}`),
  );
  for (const { name, place, lane } of markersOf(state.pointers)) {
    const at = beside(main, place, main.marker(place, lane, tagWidth(name) / 2));
    tags.push(drawTag(`marker ${name}`, name, at, "note"));
  }
  if (old && below) {
    arrays.push(drawArray(old, generation - 1, below, () => ""));
    const [x, y] = above(below, 0);
    tags.push(drawTag("old", oldLabel, [x - below.size[0] + tagWidth(oldLabel) / 2, y], ""));
    old.values.forEach((_, k) => {
      tags.push(drawTag(`old ${k}`, k, beside(below, k, below.index(k)), "idle"));
    });
  }
  const { radius: r } = main;
  const places = values.map((value, k) =>
    drawPlace(k, `${value ?? "–"}`, main.at(k), main.size, main.index(k)),
  );
  return [
    r && h("circle", { class: "link", cx: main.at(0)[0], cy: main.at(0)[1] + r, r }),
    [arrays.map(({ seats }) => seats), tags, arrays.map(({ items }) => items), places].map(
      (layer, key) => h("g", { key }, layer),
    ),
  ];
}

/** @type {(state: SlotsState, language: Language) => string} */
export function describe({ label = "Array", values, old, pointers = {} }, language) {
  /** @param {SlotsState["values"]} list */
  function inWords(list) {
    const taken = list.flatMap((value, k) => (value === null ? [] : `${k}: ${value}`));
    return translate(TEXTS.places, language, { n: list.length, taken: taken.join(", ") || "–" });
  }
  const markers = Object.entries(pointers).map(([name, place]) => `; ${name} = ${place}`);
  const former = old ? `; ${translate(TEXTS.old, language)}: ${inWords(old.values)}` : "";
  return `${label}: ${inWords(values)}${markers.join("")}${former}`;
}
