// Where the places of an array stand: in a row that may wrap, or in a ring.

import { wrap } from "../parts/wrap.js";

/**
 * @typedef {object} Shape
 * @property {number} width
 * @property {number} height
 * @property {number[]} size Half the width and half the height of a place.
 * @property {number} corner
 * @property {number} [radius] Of a ring.
 * @property {(k: number) => [number, number]} at
 * @property {(k: number) => number[]} index The offset of a place's number.
 * @property {(k: number, lane: number, half: number) => number[]} marker That of a marker's name.
 */

const HALF = 17;
const INDEX = 20;
const LANE = 16;
const MARGIN = 12;
const MIN_RADIUS = 62;
/** Around a ring, for markers. */
const BESIDE = 50;

/**
 * @param {number} length
 * @param {number} least The width that a place needs.
 * @param {number} width
 * @param {{top?: number, above: number, lanes: number}} around The room for notes and markers.
 * @returns {Shape}
 */
export function row(length, least, width, { top = 0, above, lanes }) {
  const { lines, pitch, x, line } = wrap(length, least, width, MARGIN);
  const height = above + 2 * HALF + INDEX + lanes * LANE + 4;
  return {
    width,
    height: lines * height,
    size: [pitch / 2 - 1.5, HALF],
    corner: 4,
    // A marker may stand one place beyond the end.
    at: (k) => [
      k < length ? x(k) : x(length - 1) + pitch / 2 + MARGIN / 2,
      top + line(Math.min(k, length - 1)) * height + above + HALF + 2,
    ],
    index: () => [0, HALF + INDEX / 2 + 1],
    marker: (_, lane) => [0, HALF + INDEX + (lane + 0.5) * LANE],
  };
}

/**
 * Place 0 is at the top, and the others follow clockwise.
 * @param {number} length
 * @param {number} least
 * @param {number} room
 * @param {number} longest All rings of a recording share the centre of the longest.
 * @returns {Shape}
 */
export function ring(length, least, room, longest) {
  const half = Math.max(HALF, least / 2);
  const radiusOf = (/** @type {number} */ count) =>
    Math.max(MIN_RADIUS, Math.ceil((count * (2 * half + 3)) / (2 * Math.PI)));
  const [radius, reach] = [radiusOf(length), radiusOf(longest) + half];
  const width = Math.max(room, 2 * (reach + BESIDE));
  const middle = reach + 2 * LANE + 4;
  /** @type {(k: number, across: number, down?: number) => number[]} */
  function outwards(k, across, down = across) {
    const angle = (2 * Math.PI * k) / length;
    return [Math.round(Math.sin(angle) * across), Math.round(-Math.cos(angle) * down)];
  }
  return {
    width,
    height: 2 * middle,
    size: [half, half],
    corner: half,
    radius,
    at(k) {
      const [x, y] = outwards(k, radius);
      return [width / 2 + x, middle + y];
    },
    index: (k) => outwards(k, -half - 11),
    marker(k, lane, text) {
      const [x, y] = outwards(k, half + 8 + text, half + 13);
      return [x, y + (y < 0 ? -lane : lane) * LANE];
    },
  };
}
