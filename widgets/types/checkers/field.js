// A board that can be operated: the drawing, and over it one button for each dark square.

import { h } from "kreide";
import { el, patch } from "kreide/app";
import "./field.css";
import { SIZE } from "../../views/checkerboard/board.js";
import { SQUARES, cellOf } from "../../views/checkerboard/squares.js";

/** @import { Child } from "../../types" */

/**
 * Makes a group of buttons one stop for the tab key, with the arrow keys inside it.
 * @param {HTMLElement} group
 * @param {() => number} columns
 */
export function rove(group, columns) {
  const buttons = [...group.querySelectorAll("button")];
  /** @param {unknown} chosen */
  const enter = (chosen) => buttons.forEach((one) => (one.tabIndex = one === chosen ? 0 : -1));
  enter(buttons[0]);
  group.addEventListener("focusin", (event) => enter(event.target));
  group.addEventListener("keydown", (event) => {
    const at = buttons.findIndex((button) => button === event.target);
    const target = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - columns(),
      ArrowDown: at + columns(),
      Home: 0,
      End: buttons.length - 1,
    }[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    buttons[target]?.focus();
  });
  return enter;
}

/**
 * Shows a drawing of a board, which screen readers skip.
 * @type {(parent: Element, ...drawing: Child[]) => void}
 */
export const paint = (parent, ...drawing) =>
  patch(parent, [
    h(
      "svg",
      { class: "checkerboard", viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" },
      drawing,
    ),
  ]);

/** @param {string} name */
export function field(name) {
  const canvas = el("div", { class: "canvas" });
  const buttons = SQUARES.map((place) => {
    const [column, row] = cellOf(place);
    return el("button", { type: "button", style: `grid-area:${row + 1}/${column + 1}` });
  });
  const grid = el("div", { class: "squares", role: "group", "aria-label": name }, ...buttons);
  const enter = rove(grid, () => 4);

  return {
    element: el("div", { class: "field" }, canvas, grid),
    grid,

    /**
     * The square of a button, or 0 for anything else.
     * @param {unknown} target
     */
    squareOf: (target) => Number(buttons.find((button) => button === target)?.value ?? 0),

    /**
     * Lets the tab key enter at this square, unless the reader is on the board already.
     * @param {number} square
     */
    offer(square) {
      const button = buttons.find(({ value }) => value === `${square}`);
      if (button && !grid.contains(document.activeElement)) enter(button);
    },

    /**
     * @param {Child} drawing
     * @param {(square: number) => { label: string, pressed: boolean, look?: string }} describe
     * @param {boolean} [flipped]
     */
    show(drawing, describe, flipped) {
      paint(canvas, drawing);
      buttons.forEach((button, index) => {
        const square = flipped ? 32 - index : index + 1;
        const { label, pressed, look = "" } = describe(square);
        button.value = `${square}`;
        button.className = look;
        button.setAttribute("aria-label", label);
        button.setAttribute("aria-pressed", `${pressed}`);
      });
    },
  };
}
