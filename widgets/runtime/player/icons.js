// Controls with a line icon or a caption.

import { el, say } from "../frame/dom.js";
import { h } from "./node.js";
import { patch } from "./patch.js";

/** @import { Text } from "../../types" */

// Paths on a grid of 16 by 16.
export const BACK = "M10 3 5 8l5 5";
export const STEP = "m6 3 5 5-5 5";
export const SKIP = "m4 3 5 5-5 5m8-10v10";
export const PLAY = "M5 3v10l8-5z";
export const PAUSE = "M5 3v10m6-10v10";
export const RESTART = "M3 8a5 5 0 1 0 2-4L3 6m0-4v4h4";
export const SHUFFLE = "M2 4h2l6 8h4M2 12h2l6-8h4m-2-2 2 2-2 2m0 4 2 2-2 2";
export const QUESTION = "M5 6a3 3 0 1 1 4 2.8L8 10m0 3v.1";
export const LINK = "m6 10 4-4M7 4l1-1a3 3 0 0 1 5 5l-1 1m-3 3-1 1a3 3 0 0 1-5-5l1-1";
export const CHECK = "m3 8 4 4 6-8";
export const OVERVIEW = "M11 7a4 4 0 1 1-8 0 4 4 0 0 1 8 0m-1 3 4 4M5 7h4";
export const CODE = "M5 4 1 8l4 4m6-8 4 4-4 4";
export const PENCIL = "m3 13 1-4 7-7 3 3-7 7z";
export const SCREEN = "M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4";

/**
 * Gives a button its icon and its name.
 * @param {HTMLElement} button
 * @param {string} d The icon's path.
 * @param {Text} name
 */
export function dress(button, d, name) {
  patch(button, [
    h("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d })),
    h("span", {}, (button.title = say(name))),
  ]);
  return button;
}

/**
 * The look "icon" hides the name from the eye; "terse" does so on a phone.
 * @type {(d: string, name: Text, look: string, onclick: (event: Event) => void) => HTMLElement}
 */
export const iconButton = (d, name, look, onclick) =>
  dress(el("button", { type: "button", class: look, onclick }), d, name);

/** @type {(name: Text, control: HTMLElement, look?: string) => HTMLElement} */
export const labelled = (name, control, look) =>
  el("label", { class: look }, el("span", {}, say(name)), control);
