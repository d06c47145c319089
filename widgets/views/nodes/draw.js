// Trees that change their shape. Each state is laid out by itself, and the nodes glide.

import "./style.css";
import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import {
  RADIUS,
  drawBox,
  drawTag,
  largest,
  nodeSize,
  noted,
  roleOf,
  tagWidth,
  versions,
  widestTag,
} from "../parts/shapes.js";
import { cellsOf, placesOf } from "./places.js";

/** @import { Child, Language, Room, Value } from "../../types" */
/** @import { NodesState } from "../states" */

const TEXTS = catalogue("views.nodes");

const SMALL_RADIUS = 12;
const MAX_PITCH = 84;
const [MIN_LINK, MAX_LINK] = [8, 30];
/** Levels move closer together to keep a deep tree near this height. */
const HEIGHT = 340;
const TAG = 15;
/** A red or black node keeps its colour, and shows its role in a ring this wide. */
const RING = 5;

/**
 * Makes room for the widest and the deepest state.
 * @param {NodesState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  const shapes = states
    .filter((state, k) =>
      ["roots", "children", "labels"].some((key) => state[key] !== states[k - 1]?.[key]),
    )
    .map(placesOf);
  const breadth = largest(shapes, (shape) => shape.breadth);
  const depth = largest(shapes, ({ places }) => largest([...places.values()], ([, down]) => down));
  const labels = versions(states, "labels").flatMap((map) => Object.values(map));
  const hasCells = labels.some(Array.isArray);
  const [note, edge] = [widestTag(states, "notes"), widestTag(states, "edges")];
  const margin = RING + 2 + (note && TAG - RING);
  const spare = (room.width - 2 * RING) / (breadth + 1);
  const free = Math.min(HEIGHT, (room.height ?? HEIGHT) - 2 * margin);
  const least = MIN_LINK + (edge && TAG) + (note && TAG / 2);
  const fitting = Math.min(spare - 4, (free + least) / (depth + 1) - least) / 2;
  const radius = Math.max(SMALL_RADIUS, Math.min(RADIUS, Math.floor(fitting)));
  const cell = 2 * largest(labels.flat(), (key) => nodeSize(`${key}`, radius)[0]) || 2 * radius;
  const needed = Math.max(cell, note, edge) + 3;
  const pitch = hasCells
    ? Math.max(cell, Math.min(spare, 1.4 * cell))
    : Math.max(needed, Math.min(spare, MAX_PITCH));
  const link = Math.max(
    least,
    Math.min(MAX_LINK + least - MIN_LINK, (free - 2 * radius) / (depth || 1) - 2 * radius),
  );
  const level = Math.floor(2 * radius + link);
  const width = Math.max(room.width, breadth * pitch + Math.max(cell, note) + 2 * RING);
  const up = radius + margin;
  return {
    width,
    height: depth * level + 2 * up,
    up,
    level,
    pitch,
    cell,
    radius,
    language: room.language,
  };
}

/**
 * @param {NodesState} state
 * @param {ReturnType<typeof layout>} layout
 */
export function draw(state, { width, up, level, pitch, cell, radius, language }) {
  const { labels, children, notes, edges, colours, binary } = state;
  const { places } = placesOf(state);
  /** @type {Child[][]} */
  const [links, nodes, tags] = [[], [], []];
  /** @type {(id: Value) => [number, number]} */
  function position(id) {
    const place = /** @type {number[]} */ (places.get(id));
    return [Math.round(width / 2 + place[0] * pitch), up + place[1] * level];
  }
  /** @type {(id: Value | null, side: number) => void} A left child has its note on the left. */
  function enter(id, side) {
    if (id === null) return;
    const role = roleOf(state, id);
    const label = labels[id];
    const colour = colours?.[id];
    const at = position(id);
    const { 0: x, 1: y } = at;
    const isWide = Array.isArray(label);
    const left = x - (isWide ? ((label.length || 1) * cell) / 2 : 0);
    if (isWide) {
      // A cell is known by its key, so that it glides from one node to another.
      (label.length ? label : [""]).forEach((key, k) => {
        const pick = `${id}:${k}`;
        const attrs = {
          key: `key ${key}`,
          class: roleOf(state, pick) || role,
          pick,
          name: `${key}`,
        };
        nodes.push(
          drawBox({ ...attrs, at: [left + (k + 0.5) * cell, y] }, key, [cell / 2, radius - 1], 3),
        );
      });
    } else {
      const size = nodeSize(`${label}`, radius);
      const corner = colour === "black" ? RING : radius;
      if (colour) {
        const ring = size.map((half) => half + RING);
        nodes.push(
          drawBox({ key: `ring ${id}`, at, class: role || "unseen" }, null, ring, corner + RING),
        );
      }
      nodes.push(
        drawBox(
          { key: id, at, class: colour ?? role, pick: id, name: `${label}` },
          label,
          size,
          corner,
        ),
      );
    }
    const note = notes?.[id];
    if (tagWidth(note)) {
      const aside = binary
        ? [side * (radius / 2 + tagWidth(note) / 2 + 2), -radius - 6]
        : [0, radius + 9];
      tags.push(drawTag(`note ${id}`, note, [x + aside[0], y + aside[1]], `note ${role}`));
    }
    children[id]?.forEach((child, k) => {
      if (child === null) return;
      const to = position(child);
      const own =
        roleOf(state, `${id}>${child}`) || (roleOf(state, child) === "idle" ? "idle" : "");
      const ends = isWide
        ? [
            [left + k * cell, y + radius - 1],
            [to[0], to[1] - radius + 1],
          ]
        : [at, to];
      links.push(h("path", { key: child, class: `link ${own}`, d: `M${ends.join("L")}` }));
      const tag = edges?.[child] ?? "";
      if (tag !== "")
        tags.push(drawTag(`edge ${child}`, tag, [(x + to[0]) / 2, (y + to[1]) / 2], own));
      enter(child, k ? 1 : -1);
    });
  }
  for (const root of state.roots) enter(root, 1);
  if (!places.size)
    tags.push(h("text", { class: "idle", x: width / 2, y: up }, translate(TEXTS.empty, language)));
  return [links, nodes, tags].map((layer) => h("g", {}, layer));
}

/**
 * Each node with its children, in order.
 * @type {(state: NodesState, language: Language) => string}
 */
export function describe(state, language) {
  const { roots, children, notes, edges, colours } = state;
  /** @type {(id: Value | null) => string} */
  function name(id) {
    if (id === null) return "–";
    const colour = colours?.[id] && translate(TEXTS[colours[id]], language);
    return noted(noted(noted(cellsOf(state, id).join(" "), colour), edges?.[id]), notes?.[id]);
  }
  /** @type {string[]} */
  const all = [];
  /** @type {(id: Value | null) => void} */
  function enter(id) {
    if (id === null || !children[id]) return;
    const facts = { node: name(id), children: children[id].map(name).join(", ") };
    all.push(translate(TEXTS.below, language, facts));
    children[id].forEach(enter);
  }
  for (const id of roots) {
    all.push(translate(TEXTS.root, language, { node: name(id) }));
    enter(id);
  }
  return all.join(" ") || translate(TEXTS.empty, language);
}
