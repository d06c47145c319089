// The state of a plot of counts against n, and how its numbers are written.

import { catalogue, translate } from "../../runtime/recorder/text.js";

/** @import { Language, ViewState } from "../../types" */
/**
 * @typedef {object} Line
 * @property {string} label
 * @property {number} [colour] Which colour and marker it has. A formula's curve has neither.
 * @property {number} dash Which pattern its stroke has.
 * @property {number[][]} points Pairs of n and a value, by ascending n.
 */
/**
 * `at` is the size whose values the reader is looking at.
 * @typedef {{unit: string, lines: Line[], logX: boolean, logY: boolean, at?: number}} Plot
 */

const TEXTS = catalogue("views.plot");

/** @type {(state: Plot) => Plot & ViewState} */
export const plot = (state) => ({ view: "plot", ...state });

/** @type {(line: Line) => boolean} */
export const isCounted = (line) => line.colour !== undefined;

/** @type {(lines: Line[]) => number[]} Those at which runs were made. */
export function sizesOf(lines) {
  const sizes = lines.filter(isCounted).flatMap(({ points }) => points.map(([n]) => n));
  return [...new Set(sizes)].sort((a, b) => a - b);
}

/** @type {(line: Line, n: number) => number | undefined} */
export const valueAt = ({ points }, n) => points.find((point) => point[0] === n)?.[1];

/** @type {(value: number) => number} Large values need no decimals. */
export const rounded = (value) => (Math.abs(value) < 1000 ? +value.toFixed(2) : Math.round(value));

/** @type {(value: number | undefined, language: Language) => string} */
export function numberText(value, language) {
  if (value === undefined) return "";
  const text = Math.abs(value) < 1e15 ? `${value}` : value.toExponential(1);
  return text.replace(".", translate(TEXTS.point, language));
}
