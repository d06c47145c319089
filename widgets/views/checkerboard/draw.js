// A checkers position beside the listing.

import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { SIZE, drawBoard } from "./board.js";
import { piecesOf } from "./squares.js";

const TEXTS = catalogue("views.checkerboard");

const MAX_WIDTH = 240;

export const side = true;

/** @type {import("../../types").View["layout"]} */
export function layout(_, room) {
  const width = Math.min(room.width, room.height ?? Infinity, MAX_WIDTH);
  return { width, height: width };
}

/** @type {(state: import("./record.js").State, layout: { width: number }) => import("../../types").Child} */
export const draw = ({ words, path }, { width }) =>
  h(
    "g",
    { transform: `scale(${width / SIZE})` },
    drawBoard({
      // A window that shows a part of the board follows the piece that has moved.
      pieces: piecesOf(words).map((one) =>
        one.square === path?.at(-1) ? { ...one, look: "focus" } : one,
      ),
      numbers: true,
      arrow: path,
    }),
  );

/** @type {(state: { words: import("./squares.js").Words }, language: import("../../types").Language) => string} */
export function describe({ words }, language) {
  /** @param {string} side */
  const list = (side) =>
    piecesOf(words)
      .filter((piece) => piece.side === side)
      .map(({ king, square }) => (king ? translate(TEXTS.king, language, { square }) : square))
      .join(", ");
  return translate(TEXTS.position, language, { black: list("black"), white: list("white") });
}
