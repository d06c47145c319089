// The upper half: a board and a word that change together, and the formulas that link them.

import { catalogue, h } from "kreide";
import { el, patch, say } from "kreide/app";
import { field, rove } from "../checkers/field.js";
import { SQUARE_OF, bitOf, cellOf, has, hex, piecesOf } from "../../views/checkerboard/squares.js";
import { drawBits } from "./drawing.js";

/** @import { Model } from "./app.js" */

const TEXTS = catalogue("types.bitboard");

const HEX = /^(?:0x)?([\da-f]{1,8})$/i;

/** @param {number} square */
function coordinates(square) {
  const [x, row] = cellOf(square);
  return { k: bitOf(square), x, y: 7 - row };
}

/** @param {number} square */
function formulas(square) {
  const { k, x, y } = coordinates(square);
  const lines = [
    ["k", "(18 + 4y − 3x) mod 32", `(18 + 4·${y} − 3·${x}) mod 32`, k],
    ["x", "(k + 6) mod 8", `(${k} + 6) mod 8`, x],
    ["y", "(k + 2·⌊(k + 6)/8⌋) mod 8", `(${k} + 2·⌊${k + 6}/8⌋) mod 8`, y],
  ];
  return [
    h("h2", {}, say(TEXTS.formulas, { k, x, y })),
    ...lines.map(([name, general, filled, value]) =>
      h("p", {}, `${name} = ${general}\n  = ${filled} = `, h("b", {}, value)),
    ),
  ];
}

/**
 * @param {Model} model
 * @param {{changed(): void, reset(): void, announce(text: string): void}} listener
 */
export function editor(model, { changed, reset, announce }) {
  const surface = field(say(TEXTS.board));
  const squares = [...SQUARE_OF].reverse();
  const bits = squares.map((square) =>
    el("button", { type: "button", value: square, "data-k": bitOf(square) }),
  );
  const word = el("div", { class: "word", role: "group", "aria-label": say(TEXTS.bits) }, ...bits);
  rove(word, () => bits.filter(({ offsetTop }) => offsetTop === bits[0].offsetTop).length);
  const working = el("div", { class: "formulas" });
  const help = el("p", { id: "help" });
  const input = el("input", {
    spellcheck: "false",
    autocomplete: "off",
    "aria-describedby": "help",
  });
  const sides = /** @type {const} */ (["white", "black"]);
  const select = el("select", {}, ...sides.map((side) => new Option(say(TEXTS[side]), side)));

  /** @param {number} next A square that it sets is taken from the other side. */
  function setWord(next) {
    const other = model.side === "white" ? "black" : "white";
    model[model.side] = next >>> 0;
    model[other] = (model[other] & ~next) >>> 0;
    changed();
  }

  for (const group of [surface.grid, word]) {
    for (const type of ["click", "focusin", "pointerover"]) {
      group.addEventListener(type, ({ target }) => {
        if (!(target instanceof HTMLButtonElement)) return;
        model.square = Number(target.value);
        if (type !== "click") return show();
        setWord(model[model.side] ^ (1 << bitOf(model.square)));
        announce(`${say(TEXTS.formulas, coordinates(model.square))}. ${hex(model[model.side])}`);
      });
    }
  }
  select.onchange = () => {
    model.side = sides[select.selectedIndex];
    changed();
  };
  // Not while typing: each digit would take squares from the other side.
  input.onchange = () => {
    const digits = HEX.exec(input.value.replace(/[\s_]/g, ""))?.[1];
    if (digits) return setWord(parseInt(digits, 16));
    explain(false);
    announce(say(TEXTS.badHex));
  };

  /** @param {boolean} valid */
  function explain(valid) {
    input.ariaInvalid = `${!valid}`;
    help.className = valid ? "muted" : "error";
    help.textContent = say(valid ? TEXTS.help : TEXTS.badHex);
  }

  function show() {
    const own = model[model.side];
    const pieces = piecesOf({ ...model, kings: 0 }).map((piece) => ({
      ...piece,
      look: piece.side === model.side ? "" : "enemy",
    }));
    surface.show(
      drawBits({ pieces, tint: (square) => square === model.square && "chosen" }),
      (square) => ({
        label: say(TEXTS.square, coordinates(square)),
        pressed: has(own, square),
      }),
    );
    squares.forEach((square, index) => {
      const digit = has(own, square) ? "1" : "0";
      bits[index].textContent = digit;
      bits[index].ariaLabel = say(TEXTS.bit, { k: bitOf(square), digit });
      bits[index].ariaPressed = `${has(own, square)}`;
      bits[index].classList.toggle("chosen", square === model.square);
    });
    patch(working, formulas(model.square));
  }

  const controls = el(
    "div",
    { class: "fields" },
    el("label", {}, say(TEXTS.side), select),
    el("label", {}, say(TEXTS.hex), input),
    help,
    el("button", { type: "button", onclick: reset }, say(TEXTS.reset)),
  );
  return {
    element: el(
      "section",
      { class: "editor" },
      surface.element,
      el("div", {}, controls, working),
      word,
    ),
    show() {
      select.value = model.side;
      input.value = hex(model[model.side]);
      explain(true);
      show();
    },
  };
}
