// A word as a row of 32 cells. Its two halves are separate, as a narrow screen stacks them.

import { catalogue } from "kreide";
import { el, say } from "kreide/app";
import { WIDTH, binary } from "./words.js";

const TEXTS = catalogue("types.bit-operators");

/** From the left. */
const PLACES = Array.from({ length: WIDTH }, (_, k) => WIDTH - 1 - k);

/** @type {Record<string, (k: number) => number>} */
const MOVES = {
  ArrowLeft: (k) => k - 1,
  ArrowRight: (k) => k + 1,
  Home: () => 0,
  End: () => WIDTH - 1,
};

/** @type {(name: string, attrs: Record<string, string>, cells: HTMLElement[]) => HTMLElement} */
const row = (name, attrs, cells) =>
  el(
    "div",
    attrs,
    ...[cells.slice(0, WIDTH / 2), cells.slice(WIDTH / 2)].map((half) =>
      el("div", { class: "half" }, el("i", { "aria-hidden": "true" }, name), ...half),
    ),
  );

/**
 * @param {HTMLElement[]} cells
 * @param {number} word
 * @param {(place: number) => string} roleOf
 */
function fill(cells, word, roleOf) {
  [...binary(word)].forEach((digit, k) => {
    cells[k].textContent = digit;
    cells[k].className = `bit ${digit === "1" ? "set" : ""} ${roleOf(PLACES[k])}`;
  });
}

/** The bit numbers, at both ends of each byte. */
export const createRuler = () =>
  row(
    "",
    { class: "ruler", "aria-hidden": "true" },
    PLACES.map((place) => el("span", {}, (place + 1) % 8 < 2 && `${place}`)),
  );

/**
 * A row of switches. It is one tab stop, within which the arrow keys move.
 * @param {string} name
 * @param {(place: number) => void} flip
 */
export function createOperand(name, flip) {
  /** @type {HTMLButtonElement[]} */
  const cells = PLACES.map((place, k) =>
    el("button", {
      tabindex: place ? -1 : 0,
      onclick: () => flip(place),
      onfocus: () => cells.forEach((cell, other) => (cell.tabIndex = other === k ? 0 : -1)),
      onkeydown(/** @type {KeyboardEvent} */ event) {
        const move = MOVES[event.key];
        if (!move || event.altKey || event.metaKey) return;
        event.preventDefault();
        cells[move(k)]?.focus();
      },
    }),
  );
  const label = say(TEXTS.bitsOf, { name });
  return {
    element: row(name, { class: name, role: "toolbar", "aria-label": label }, cells),
    /** @type {(word: number, roleOf: (place: number) => string) => void} */
    show(word, roleOf) {
      fill(cells, word, roleOf);
      cells.forEach((cell, k) => {
        cell.ariaLabel = say(TEXTS.bit, { place: PLACES[k], name, digit: cell.textContent });
      });
    },
  };
}

export function createResult() {
  const cells = PLACES.map(() => el("span"));
  const element = row("=", { class: "result", role: "img" }, cells);
  return {
    element,
    /** @type {(word: number, roleOf: (place: number) => string) => void} */
    show(word, roleOf) {
      fill(cells, word, roleOf);
      element.ariaLabel = `${say(TEXTS.result)}: ${binary(word).replace(/.{4}\B/g, "$& ")}`;
    },
  };
}
