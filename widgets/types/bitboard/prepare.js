// Without JavaScript: the numbered board, and a table of rotations and masks.

import { catalogue, h, translate } from "kreide";
import { engineOptions } from "../checkers/options.js";
import { picture } from "../../views/checkerboard/board.js";
import { hex, piecesOf } from "../../views/checkerboard/squares.js";
import { drawBits } from "./drawing.js";

const TEXTS = catalogue("types.bitboard");

export const { title } = TEXTS;
export const height = 900;
export const options = engineOptions("fen", "square", "direction");

/** @type {import("../../runtime/build/types").App["prepare"]} */
export function prepare({ data }, language) {
  const { words, square, direction } = data;
  /** @type {import("./stages.js").Direction[]} */
  const directions = data.directions;
  /** @param {import("../../types").Text} text */
  const say = (text) => translate(text, language);
  /** @type {(tag: string, cells: (string | number)[]) => import("../../types").Node} */
  const row = (tag, cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(tag, {}, cell)),
    );
  const table = h(
    "table",
    { class: "trace" },
    h(
      "caption",
      {},
      `${say(TEXTS.white)} ${hex(words.white)}, ${say(TEXTS.black)} ${hex(words.black)}`,
    ),
    h("thead", {}, row("th", [TEXTS.direction, "rotl", TEXTS.stepMask, TEXTS.jumpMask].map(say))),
    h(
      "tbody",
      {},
      directions.map(({ name, rotation, step, jump }) =>
        row("td", [say(TEXTS.directions[name]), rotation, hex(step), hex(jump)]),
      ),
    ),
  );
  const side = direction.startsWith("up") ? "white" : "black";
  /** @type {import("./app.js").Model} */
  const model = {
    black: words.black,
    white: words.white,
    side,
    square,
    direction,
    jump: false,
    stage: 0,
  };
  const diagram = picture(say(TEXTS.diagram), drawBits({ pieces: piecesOf(words) }));
  return { data: { model, directions }, fallback: [diagram, table] };
}
