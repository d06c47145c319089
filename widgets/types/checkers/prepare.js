// Without JavaScript, the game is a diagram with its legal moves.

import { catalogue, h, translate } from "kreide";
import { drawBoard, picture } from "../../views/checkerboard/board.js";
import { describe } from "../../views/checkerboard/draw.js";
import { piecesOf } from "../../views/checkerboard/squares.js";
import { engineOptions } from "./options.js";

const TEXTS = catalogue("types.checkers");

export const { title } = TEXTS;
export const height = 720;
export const options = engineOptions("fen", "rules", "play", "level");

/** @type {import("../../runtime/build/types").App["prepare"]} */
export function prepare({ data: { words, turn, moves, ...data } }, language) {
  /** @param {import("../../types").Text} text */
  const say = (text) => translate(text, language);
  const rows = [
    [say(TEXTS.settings.rules.label), say(TEXTS.settings.rules.choices[data.rules])],
    ["FEN", data.fen.replaceAll(",", ", ")],
    [say(TEXTS.moves), moves.join(", ")],
  ];
  const table = h(
    "table",
    { class: "trace" },
    h("caption", {}, translate(TEXTS.toMove, language, { side: say(TEXTS[turn]) })),
    h(
      "tbody",
      {},
      rows.map(([name, text]) => h("tr", {}, h("th", {}, name), h("td", { class: "prose" }, text))),
    ),
  );
  const diagram = picture(
    describe({ words }, language),
    drawBoard({ pieces: piecesOf(words), numbers: true }),
  );
  return { data, fallback: [diagram, table] };
}
