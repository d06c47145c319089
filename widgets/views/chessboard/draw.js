// A chequered board with numbered rows and columns.

import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { drawBox, roleOf } from "../parts/shapes.js";
import "./style.css";

/** @import { Language, Room } from "../../types" */
/** @import { ChessboardState } from "../states" */

const TEXTS = catalogue("views.chessboard");

const [MIN_PITCH, MAX_PITCH] = [22, 40];
const MARGIN = 20;

/**
 * @param {ChessboardState[]} states
 * @param {Room} room
 */
export function layout([{ size }], { width, height = Infinity }) {
  const fitting = Math.floor((Math.min(width, height) - MARGIN - 2) / size);
  const pitch = Math.max(MIN_PITCH, Math.min(MAX_PITCH, fitting));
  const side = MARGIN + size * pitch + 2;
  const left = Math.max(MARGIN, (width - size * pitch) >> 1);
  return {
    width: Math.max(width, side),
    height: side,
    left: Math.min(left, MARGIN + Math.max(0, width - side)),
    pitch,
  };
}

/**
 * @param {ChessboardState} state
 * @param {ReturnType<typeof layout>} layout
 */
export function draw(state, { left, pitch }) {
  const { size, pieces, line } = state;
  const places = [...Array(size).keys()];
  const x = (/** @type {number} */ column) => left + (column + 0.5) * pitch;
  const y = (/** @type {number} */ row) => MARGIN + (row + 0.5) * pitch;
  /** @type {(id: string) => [number, number]} */
  const at = (id) => [x(+id.split(",")[1]), y(+id.split(",")[0])];
  const squares = places.flatMap((row) =>
    places.map((column) => {
      const key = `${row},${column}`;
      const role = roleOf(state, key);
      const attrs = {
        key,
        at: at(key),
        class: role || ((row + column) % 2 ? "dark" : "light"),
        pick: key,
        name: key,
      };
      const half = pitch / 2 - (role ? 1.5 : 0);
      return drawBox(attrs, null, [half, half], role ? 3 : 0);
    }),
  );
  const shown = Object.entries(pieces).map(([key, piece]) => {
    const [x, y] = at(key);
    return h(
      "text",
      { key, x, y, "font-size": Math.floor(pitch * (`${piece}`.length > 1 ? 0.55 : 0.9)) },
      piece,
    );
  });
  return [
    places.map((k) => [
      h("text", { class: "place", x: x(k), y: MARGIN / 2 - 1 }, k),
      h("text", { class: "place", x: left - MARGIN / 2 - 1, y: y(k) }, k),
    ]),
    h("g", {}, squares),
    h(
      "g",
      { class: "pieces" },
      line && h("path", { class: "ray", d: `M${line.map(at).join("L")}` }),
      shown,
    ),
  ];
}

/** @type {(state: ChessboardState, language: Language) => string} */
export const describe = ({ size, pieces }, language) =>
  [
    translate(TEXTS.board, language, { size }),
    ...Object.entries(pieces).map(([id, piece]) => {
      const [row, column] = id.split(",");
      return translate(TEXTS.piece, language, { piece, row, column });
    }),
  ].join(" ");
