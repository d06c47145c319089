// A grid of cells under its headings.

import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { drawBox, largest, roleOf, textWidth, versions } from "../parts/shapes.js";
import "./style.css";

/** @import { Language } from "../../types" */
/** @import { GridState } from "../states" */

const TEXTS = catalogue("views.grid");

const MIN_PITCH = 22;
const MAX_PITCH = 42;
const MAX_LINE = 32;
const HEAD = 22;

/**
 * @param {GridState[]} states
 * @param {import("../../types").Room} room
 */
export function layout(states, room) {
  const grids = versions(states, "cells");
  const lines = [...new Set(grids.flat())];
  const across = largest(lines, (line) => line.length);
  const down = largest(grids, (cells) => cells.length);
  const widest = (/** @type {unknown[]} */ texts) => largest(texts, textWidth) + 7;
  const margin = widest([down, ...versions(states, "rows").flat()]) + 4;
  const needed = largest([...lines, versions(states, "columns").flat()], widest);
  const spare = Math.min(MAX_PITCH, Math.floor((room.width - margin) / (across || 1)));
  const pitch = Math.max(MIN_PITCH, needed, spare);
  const even = Math.floor(((room.height ?? Infinity) - HEAD - 2) / (down || 1));
  const line = Math.max(MIN_PITCH, Math.min(pitch, MAX_LINE, even));
  const width = Math.max(room.width, margin + across * pitch);
  const left = Math.floor((width + margin - across * pitch) / 2);
  return { width, height: HEAD + down * line + 2, left, margin, pitch, line };
}

/**
 * @param {GridState} state
 * @param {ReturnType<typeof layout>} layout
 */
export function draw(state, { left, margin, pitch, line }) {
  const { cells, rows, columns } = state;
  const x = (/** @type {number} */ j) => left + (j + 0.5) * pitch;
  const y = (/** @type {number} */ i) => HEAD + (i + 0.5) * line;
  const size = [pitch / 2 - 1.5, line / 2 - 1.5];
  const focus = Object.entries(state.marks ?? {})
    .filter(([, role]) => role === "focus")
    .map(([id]) => id.split(","));
  /** @type {(axis: number, k: number) => string} */
  const heading = (axis, k) => (focus.some((id) => +id[axis] === k) ? "heading focus" : "heading");
  return [
    Array.from({ length: largest(cells, (row) => row.length) }, (_, j) =>
      h("text", { key: `column ${j}`, class: heading(1, j), x: x(j), y: 10 }, columns?.[j] ?? j),
    ),
    cells.map((row, i) => [
      h(
        "text",
        { key: `row ${i}`, class: heading(0, i), x: left - margin / 2, y: y(i) },
        rows?.[i] ?? i,
      ),
      row.map((value, j) => {
        const key = `${i},${j}`;
        const role = roleOf(state, key) || (value === null ? "idle" : "");
        const name = `${key}: ${value ?? ""}`;
        return drawBox({ key, at: [x(j), y(i)], class: role, pick: key, name }, value, size, 4);
      }),
    ]),
  ];
}

/** @type {(state: GridState, language: Language) => string} */
export const describe = ({ cells, rows }, language) =>
  cells
    .map((row, i) => {
      const values = row.map((value) => value ?? "–").join(", ");
      return translate(TEXTS.row, language, { row: rows?.[i] ?? i, values });
    })
    .join(" ");
