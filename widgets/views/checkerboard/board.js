// The drawing of a checkers board. Its colours are attributes, so that it also shows in an article
// or a slide that lacks style.css.

import "./style.css";
import { h } from "../../runtime/player/node.js";
import { SQUARES, cellOf } from "./squares.js";

/** @import { Child, Node } from "../../types" */
/** @import { Piece } from "./squares.js" */

/**
 * @typedef {Piece & { look?: string, plain?: boolean, at?: [number, number] }} Shown
 *   `look` is a class, `plain` leaves out rings and crown, and `at` overrides the square.
 * @typedef {object} Scene
 * @property {Shown[]} pieces The last one is on top.
 * @property {boolean} [flipped]
 * @property {(square: number) => string | false} [tint] A class for the square.
 * @property {boolean} [numbers] Whether the squares show their numbers.
 * @property {number[]} [arrow] The squares of a move.
 */

export const CELL = 50;
export const SIZE = 8 * CELL;

const PAINT = {
  black: { rim: "#0e1113", face: "#2c3135", ring: "#4d555b", crown: "#f0c462" },
  white: { rim: "#b9ab8c", face: "#fcf8ec", ring: "#dccfb2", crown: "#a96f0d" },
};
const CROWN = "M-8.5 6-10.5-5.5-4.5-1 0-8.5 4.5-1 10.5-5.5 8.5 6z";

/** @type {(square: number, flipped?: boolean) => [number, number]} */
export function centreOf(square, flipped) {
  const [column, row] = cellOf(square, flipped);
  return [(column + 0.5) * CELL, (row + 0.5) * CELL];
}

/** @type {(piece: Shown, flipped?: boolean) => Node} */
function drawPiece({ id, square, side, king, look = "", plain, at }, flipped) {
  const { rim, face, ring, crown } = PAINT[side];
  /** @param {number} r */
  const groove = (r) => h("circle", { r, cy: -1, fill: "none", stroke: ring });
  return h(
    "g",
    { key: id, class: `piece ${side} ${look}`, at: at ?? centreOf(square, flipped) },
    h(
      "g",
      {},
      h("circle", { r: 18.5, cy: 3, "fill-opacity": 0.2 }),
      h("circle", { r: 17.5, cy: 1.5, fill: rim }),
      h("circle", { r: 17.5, cy: -1, fill: face, class: "face" }),
      !plain && [
        groove(13.5),
        king
          ? h("path", { d: CROWN, fill: crown, transform: "translate(0 -1)scale(.9)" })
          : groove(8.5),
      ],
    ),
  );
}

/** @type {(squares: number[], flipped?: boolean) => Node} */
function drawArrow(squares, flipped) {
  const points = squares.map((square) => centreOf(square, flipped));
  const [[x0, y0], [x, y]] = points.slice(-2);
  const [dx, dy] = [11 * Math.sign(x - x0), 11 * Math.sign(y - y0)];
  // The tip stops short, so that it does not hide a piece that has arrived.
  return h("path", {
    key: "arrow",
    d: `M${points.slice(0, -1).join(" ")} ${x - dx} ${y - dy}m${-dx} 0h${dx}v${-dy}`,
    fill: "none",
    stroke: "#ffa94d",
    "stroke-width": 5,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
}

/** @type {(scene: Scene) => Child[]} */
export function drawBoard({ pieces, flipped, tint, numbers, arrow }) {
  const corners = SQUARES.map((square) => cellOf(square, flipped).map((line) => line * CELL));
  return [
    h("rect", { class: "light", width: SIZE, height: SIZE, fill: "#efe8d6" }),
    h(
      "g",
      { class: "dark", fill: "#4f7768" },
      corners.map(([x, y], k) =>
        h("rect", { x, y, width: CELL, height: CELL, class: tint?.(k + 1) }),
      ),
    ),
    h(
      "g",
      { class: "numbers", fill: "#fff", "font-size": 9, "text-anchor": "start" },
      numbers && corners.map(([x, y], k) => h("text", { x: x + 2, y: y + 9.5 }, k + 1)),
    ),
    h(
      "g",
      {},
      pieces.map((piece) => drawPiece(piece, flipped)),
    ),
    arrow && arrow.length > 1 && drawArrow(arrow, flipped),
  ];
}

/**
 * A board as a picture of its own.
 * @type {(name: string, ...children: Child[]) => Node}
 */
export const picture = (name, ...children) =>
  h(
    "svg",
    {
      class: "checkerboard",
      viewBox: `0 0 ${SIZE} ${SIZE}`,
      width: 300,
      role: "img",
      "aria-label": name,
    },
    children,
  );
