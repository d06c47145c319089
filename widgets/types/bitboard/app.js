// A bitboard to play with: board and word, and the moves that a mask and a rotation make of it.

import { catalogue } from "kreide";
import { say, start } from "kreide/app";
import "./style.css";
import { editor } from "./editor.js";
import { walk } from "./walk.js";

const TEXTS = catalogue("types.bitboard");

/**
 * @typedef {object} Model
 * @property {number} black
 * @property {number} white
 * @property {"black" | "white"} side Whose word is shown.
 * @property {number} square The one for which the formulas are worked out.
 * @property {string} direction
 * @property {boolean} jump
 * @property {number} stage
 */

start(({ root, data, announce, save, onRestore }) => {
  /** @type {Model} */
  const model = { ...data.model };
  const halves = [
    editor(model, { changed, reset, announce }),
    walk(model, data.directions, changed, announce),
  ];

  function changed() {
    for (const half of halves) half.show();
    const { black, white, side, direction, jump, stage } = model;
    save({
      black: black.toString(16),
      white: white.toString(16),
      side,
      direction,
      kind: jump ? "jump" : "step",
      step: `${stage}`,
    });
  }

  function reset() {
    Object.assign(model, data.model);
    changed();
    announce(say(TEXTS.wasReset));
  }

  onRestore(({ black, white, side, direction, kind, step }) => {
    if (black && white) {
      model.white = parseInt(white, 16) >>> 0;
      model.black = (parseInt(black, 16) & ~model.white) >>> 0;
    }
    if (side === "black" || side === "white") model.side = side;
    if (Object.hasOwn(TEXTS.directions, direction)) model.direction = direction;
    model.jump = kind === "jump";
    model.stage = parseInt(step) || 0;
    changed();
  });

  root.append(...halves.map((half) => half.element));
  changed();
});
