// The lower half: mask and rotation for one direction, stage by stage.

import { catalogue, h } from "kreide";
import { el, patch, say } from "kreide/app";
import { paint } from "../checkers/field.js";
import { SQUARES, SQUARE_OF, bitOf, has, hex, piecesOf } from "../../views/checkerboard/squares.js";
import { drawBits } from "./drawing.js";
import { stagesOf } from "./stages.js";

/** @import { Model } from "./app.js" */
/** @import { Direction, Stage } from "./stages.js" */

const TEXTS = catalogue("types.bitboard");

const ARROWS = { "up-left": "↖︎", "up-right": "↗︎", "down-left": "↙︎", "down-right": "↘︎" };

/**
 * A word as 32 digits, in which the ones that a mask has just removed stand out.
 * @type {(word: number, removed: number) => import("../../types").Node}
 */
function digits(word, removed) {
  const cells = [...SQUARE_OF]
    .reverse()
    .map((square) =>
      h(
        "span",
        { class: has(word, square) ? "one" : has(removed, square) && "removed" },
        Number(has(word, square)),
      ),
    );
  return h("div", { class: "digits", "aria-hidden": "true" }, cells);
}

/** @type {(stages: Stage[], current: number) => import("../../types").Node[]} */
const drawStages = (stages, current) =>
  stages.map(({ code, word, mask }, k) =>
    h(
      "li",
      { "aria-current": k === current && "step", class: k > current && "ahead" },
      h("code", {}, mask === undefined ? code : `${code} (${hex(mask)})`),
      h("code", {}, hex(word)),
      digits(word, mask === undefined ? 0 : stages[k - 1].word & ~mask),
    ),
  );

/**
 * Each piece keeps the identity of its first square, so that the rotation makes it glide.
 * The enemy stays where it is, and shows around a piece that is on its square.
 * @type {(model: Model, stages: Stage[]) => import("../../types").Child}
 */
function drawStage({ black, white, side, stage }, stages) {
  const enemies = piecesOf({ black, white, kings: 0 }).filter((piece) => piece.side !== side);
  const { word, mask, turned } = stages[stage];
  const before = mask === undefined ? word : stages[stage - 1].word;
  const pieces = SQUARES.filter((id) => has(stages[0].word, id)).flatMap((id) => {
    const square = SQUARE_OF[(bitOf(id) + turned) % 32];
    const above = enemies.some((enemy) => enemy.square === square);
    const look = [!has(word, square) && "faded", above && "above"].filter(Boolean).join(" ");
    return has(before, square) ? { id, square, side, king: false, look } : [];
  });
  return drawBits({
    pieces: [...enemies, ...pieces],
    tint: (square) => mask !== undefined && !has(mask, square) && "barred",
  });
}

/**
 * @param {Model} model
 * @param {Direction[]} directions
 * @param {() => void} changed
 * @param {(text: string) => void} announce
 */
export function walk(model, directions, changed, announce) {
  const [canvas, list, sentence] = [
    el("div", { class: "canvas" }),
    el("ol"),
    el("p", { class: "sentence" }),
  ];

  function stages() {
    const direction = directions.find(({ name }) => name === model.direction) ?? directions[0];
    return stagesOf(
      model[model.side],
      model[model.side === "white" ? "black" : "white"],
      direction,
      model.jump,
    );
  }

  /** @type {(text: string, change: () => Partial<Model>, attrs?: Record<string, string>) => HTMLButtonElement} */
  function button(text, change, attrs) {
    function onclick() {
      Object.assign(model, change());
      changed();
      const { code, word, text } = stages()[model.stage];
      announce(`${code}: ${hex(word)}. ${say(text)}`);
    }
    return el("button", { type: "button", onclick, ...attrs }, text);
  }

  const ways = Object.entries(ARROWS).map(([direction, arrow]) =>
    button(arrow, () => ({ direction }), {
      value: direction,
      "aria-label": say(TEXTS.directions[direction]),
      title: say(TEXTS.directions[direction]),
    }),
  );
  const kinds = [TEXTS.step, TEXTS.jump].map((text, k) =>
    button(say(text), () => ({ jump: k === 1, stage: 0 })),
  );
  const back = button(say(TEXTS.back), () => ({ stage: model.stage - 1 }));
  const next = button(say(TEXTS.next), () => ({ stage: model.stage + 1 }), { class: "primary" });
  /** @type {(name: import("../../types").Text, buttons: HTMLElement[]) => HTMLElement} */
  const group = (name, buttons) =>
    el("div", { role: "group", "aria-label": say(name) }, ...buttons);

  function show() {
    const all = stages();
    model.stage = Math.max(0, Math.min(model.stage, all.length - 1));
    for (const way of ways) way.ariaPressed = `${way.value === model.direction}`;
    kinds.forEach((kind, k) => (kind.ariaPressed = `${k === Number(model.jump)}`));
    back.ariaDisabled = `${model.stage === 0}`;
    next.ariaDisabled = `${model.stage === all.length - 1}`;
    sentence.textContent = say(all[model.stage].text);
    patch(list, drawStages(all, model.stage));
    paint(canvas, drawStage(model, all));
  }

  const controls = el(
    "div",
    { class: "controls" },
    group(TEXTS.direction, ways),
    group(TEXTS.kind, kinds),
    el("div", {}, back, next),
  );
  const element = el(
    "section",
    { class: "walk" },
    el("h2", {}, say(TEXTS.walk)),
    controls,
    el("div", {}, canvas, sentence),
    list,
  );
  return { element, show };
}
