// The geometry of edges and their labels.

import { RADIUS } from "../parts/shapes.js";
import { direction, distance, length } from "./spread.js";

/** @import { Point } from "./spread.js" */
/** @typedef {{at: Point, size: number[]}} Box Its centre, and half its width and height. */

const ARROW = 9;
const LOOP = 42;
/** By how much an edge may bend, the least first. */
const BENDS = [0, 26, -26, 70, -70, 120, -120];
/** The room that a label would like around it, and the least that it needs. */
const CLEARANCES = [8, 3, 0];

/** @type {(from: Point, way: Point, far: number) => Point} */
export const move = (from, way, far) => [
  Math.round(from[0] + way[0] * far),
  Math.round(from[1] + way[1] * far),
];

/** How far a point is outside a box with round corners. @type {(box: Box, point: Point) => number} */
function gap({ at, size }, point) {
  const radius = Math.min(RADIUS, size[0], size[1]);
  const x = Math.max(0, Math.abs(point[0] - at[0]) - size[0] + radius);
  const y = Math.max(0, Math.abs(point[1] - at[1]) - size[1] + radius);
  return length(x, y) - radius;
}

/**
 * Whether all points are further than this from a box. Most are so far off that one look tells.
 * @type {(box: Box, points: Point[], clearance: number) => boolean}
 */
function isClear(box, points, clearance) {
  const x = box.at[0];
  const reach = box.size[0] + clearance + 1;
  for (let k = 0; k < points.length; k++) {
    const across = points[k][0] - x;
    if (across < reach && across > -reach && gap(box, points[k]) <= clearance) return false;
  }
  return true;
}

/** Where a ray from its centre leaves a box. @type {(box: Box, way: Point) => Point} */
export function border(box, way) {
  let far = RADIUS;
  while (gap(box, move(box.at, way, far)) < 2) far++;
  return move(box.at, way, far);
}

/**
 * A parabola from border to border.
 * @param {Box} from
 * @param {Box} to
 * @param {number} bend
 */
function curve(from, to, bend) {
  const [way, far] = [direction(from.at, to.at), distance(from.at, to.at)];
  const loop = from === to;
  const control = loop
    ? move(from.at, [0, -1], from.size[1] + LOOP)
    : move(move(from.at, way, far / 2), [way[1], -way[0]], bend);
  const start = border(from, loop ? [-0.6, -0.8] : direction(from.at, control));
  const end = border(to, loop ? [0.6, -0.8] : direction(to.at, control));
  /** @type {(t: number) => Point} */
  const along = (t) =>
    move(move(move([0, 0], start, (1 - t) * (1 - t)), control, 2 * t * (1 - t)), end, t * t);
  const count = Math.ceil((far || LOOP) / 14) + 2;
  const points = Array.from({ length: count + 1 }, (_, k) => along(k / count));
  const back = direction(end, control);
  const neck = move(end, back, ARROW);
  const wings = [4, -4].map((side) => move(neck, [back[1], -back[0]], side));
  return { along, points, line: `M${start}Q${control} `, end, neck, head: `M${end}L${wings}z` };
}

/**
 * An edge as a line or, where that would hit a node or the way back, as an arc.
 * @param {Box} from
 * @param {Box} to
 * @param {Box[]} boxes
 * @param {boolean} twoWay
 */
export function route(from, to, boxes, twoWay) {
  const bends = BENDS.filter((bend) => !twoWay || bend > 0);
  for (const bend of bends) {
    const way = curve(from, to, bend);
    if (boxes.every((box) => box === from || box === to || isClear(box, way.points, 4))) return way;
  }
  return curve(from, to, bends[0]);
}

/**
 * The first of the spots at which a label is well clear of the points.
 * @param {Point[]} spots
 * @param {number[]} size
 * @param {Point[]} points
 */
export function roomiest(spots, size, points) {
  for (const clearance of CLEARANCES) {
    for (const at of spots) {
      if (isClear({ at, size }, points, clearance)) return at;
    }
  }
  return spots[0];
}
