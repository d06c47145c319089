// The geometry of edges and their labels.

import { RADIUS } from "../parts/shapes.js";
import { direction, distance, length } from "./spread.js";

/** @import { Point } from "./spread.js" */
/** @typedef {{at: Point, size: number[]}} Box Its centre, and half its width and height. */
/** @typedef {{points: Point[], left: number, right: number, top: number, bottom: number}} Outline */

const ARROW = 9;
const LOOP = 42;
/** By how much an edge may bend, the least first. */
const BENDS = [0, 26, -26, 70, -70, 120, -120];
/** An edge keeps this far from the nodes that it passes. */
const PASSING = 4;
/** The room that a label would like around it, and the least that it needs. */
const CLEARANCES = [8, 3, 0];

const { round } = Math;

/** @type {(from: Point, way: Point, far: number) => Point} */
export const move = (from, way, far) => [
  round(from[0] + way[0] * far),
  round(from[1] + way[1] * far),
];

/** Some points, and how far they reach. @type {(points: Point[]) => Outline} */
export function outlineOf(points) {
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (let k = 0; k < points.length; k++) {
    const x = points[k][0];
    const y = points[k][1];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return { points, left, right, top, bottom };
}

/** How far a point is outside a box with round corners. @type {(box: Box, point: Point) => number} */
function gap({ at, size }, point) {
  const radius = Math.min(RADIUS, size[0], size[1]);
  const x = Math.abs(point[0] - at[0]) - size[0] + radius;
  const y = Math.abs(point[1] - at[1]) - size[1] + radius;
  return length(x > 0 ? x : 0, y > 0 ? y : 0) - radius;
}

/**
 * How far a box is from the nearest point of these outlines, where that is no more than `enough`.
 * Most outlines are so far off that one look tells.
 * @type {(box: Box, outlines: Outline[], enough: number, except?: Outline) => number}
 */
function clearanceOf(box, outlines, enough, except) {
  const { at, size } = box;
  const left = at[0] - size[0] - enough - 1;
  const right = at[0] + size[0] + enough + 1;
  const top = at[1] - size[1] - enough - 1;
  const bottom = at[1] + size[1] + enough + 1;
  let least = Infinity;
  for (let k = 0, count = outlines.length; k < count && least > 0; k++) {
    const other = outlines[k];
    if (other.right < left || other.left > right || other.bottom < top) continue;
    if (other.top > bottom || other === except) continue;
    for (let n = 0, { points } = other; n < points.length; n++) {
      const point = points[n];
      if (point[0] > left && point[0] < right && point[1] > top && point[1] < bottom) {
        least = Math.min(least, gap(box, point));
      }
    }
  }
  return least;
}

/** Where a ray from its centre leaves a box. @type {(box: Box, way: Point) => Point} */
export function border(box, way) {
  for (let far = RADIUS; ; far++) {
    const point = move(box.at, way, far);
    if (!(gap(box, point) < 2)) return point;
  }
}

/**
 * A parabola from border to border.
 * @param {Box} from
 * @param {Box} to
 * @param {number} bend
 */
function curve(from, to, bend) {
  const way = direction(from.at, to.at);
  const far = distance(from.at, to.at);
  const loop = from === to;
  const control = loop
    ? move(from.at, [0, -1], from.size[1] + LOOP)
    : move(move(from.at, way, far / 2), [way[1], -way[0]], bend);
  const start = border(from, loop ? [-0.6, -0.8] : direction(from.at, control));
  const end = border(to, loop ? [0.6, -0.8] : direction(to.at, control));
  /** @type {(t: number) => Point} */
  function along(t) {
    const a = (1 - t) * (1 - t);
    const b = 2 * t * (1 - t);
    return [
      round(round(round(start[0] * a) + control[0] * b) + end[0] * (t * t)),
      round(round(round(start[1] * a) + control[1] * b) + end[1] * (t * t)),
    ];
  }
  const count = Math.ceil((far || LOOP) / 14) + 2;
  const points = [];
  for (let k = 0; k <= count; k++) points.push(along(k / count));
  const outline = outlineOf(points);
  const back = direction(end, control);
  const neck = move(end, back, ARROW);
  const wing = (/** @type {number} */ side) => move(neck, [back[1], -back[0]], side);
  const head = () => `M${end}L${wing(4)},${wing(-4)}z`;
  return { along, outline, line: `M${start}Q${control} `, end, neck, head, spot: control };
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
    const line = [way.outline];
    const isClear = (/** @type {Box} */ box) => clearanceOf(box, line, PASSING) > PASSING;
    if (boxes.every((box) => box === from || box === to || isClear(box))) return way;
  }
  return curve(from, to, bends[0]);
}

/**
 * The first of the spots at which a label is well clear of all outlines but its owner's.
 * @template Spot
 * @param {Spot[]} spots
 * @param {(spot: Spot) => Point} place
 * @param {number[]} size
 * @param {Outline[]} outlines
 * @param {Outline} owner
 */
export function roomiest(spots, place, size, outlines, owner) {
  /** @type {{at: Point, clearance: number}[]} */
  const tried = [];
  for (let k = 0; k < spots.length; k++) {
    const at = place(spots[k]);
    const clearance = clearanceOf({ at, size }, outlines, CLEARANCES[0], owner);
    if (clearance > CLEARANCES[0]) return at;
    tried.push({ at, clearance });
  }
  const fitting = CLEARANCES.map((least) => tried.find(({ clearance }) => clearance > least));
  return (fitting.find(Boolean) ?? tried[0]).at;
}
