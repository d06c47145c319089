// Counts against n: a line for each series of runs, and one for each formula.
// Its look is in attributes, as an article prints it without the views' style sheets.

import "./style.css";
import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { linear, logarithmic } from "./axis.js";
import { isCounted, numberText, sizesOf } from "./state.js";

/** @import { Language, Room } from "../../types" */
/** @import { Line, Plot } from "./state.js" */

const TEXTS = catalogue("views.plot");
/** Each stands out from white and from near-black. Markers and dashes tell the same without colour. */
const COLOURS = [
  "#2f7fd0",
  "#d2641e",
  "#2a9160",
  "#b25bc4",
  "#d64a6a",
  "#8c7d1a",
  "#1f93a3",
  "#a0704e",
];
const GREY = "#858b90";
const MARKERS = [
  "-4,0 -2.8,-2.8 0,-4 2.8,-2.8 4,0 2.8,2.8 0,4 -2.8,2.8",
  "-3.5,-3.5 3.5,-3.5 3.5,3.5 -3.5,3.5",
  "0,-5 4.5,3.5 -4.5,3.5",
  "0,-5 5,0 0,5 -5,0",
  "0,5 4.5,-3.5 -4.5,-3.5",
  "-5,0 3.5,-4.5 3.5,4.5",
  "5,0 -3.5,-4.5 -3.5,4.5",
  "0,-6 1.6,-1.6 6,0 1.6,1.6 0,6 -1.6,1.6 -6,0 -1.6,-1.6",
];
const DASHES = ["", "7 4", "1 4", "9 3 1 3", "3 3", "14 4", "6 3 1 3 1 3"];
const TYPE = 12;
const LETTER = 7.3;
/** The height of a line of the legend, and the width of its sample of a stroke. */
const [ROW, SAMPLE] = [20, 30];
/** Above the frame for the counter's name, below it for the marks and n, and at its right. */
const [HEAD, FOOT, EDGE] = [26, 40, 8];
const [MIN_BODY, MAX_BODY] = [190, 300];
/** How far above the highest count the axis goes for a curve's sake. */
const HEADROOM = 1.5;

export const fills = true;

/** @type {(value: number) => number} */
const short = (value) => Math.round(value * 10) / 10;

/** @type {(line: Line, points: number[][]) => import("../../types").Node} */
const stroke = ({ colour, dash }, points) =>
  h("polyline", {
    points: points.map((point) => point.map(short)).join(" "),
    fill: "none",
    stroke: colour === undefined ? GREY : COLOURS[colour],
    "stroke-width": colour === undefined ? 1.4 : 2,
    "stroke-dasharray": DASHES[colour === undefined ? dash + 1 : dash],
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });

/** @type {(line: Line, at: number[]) => import("../../types").Child} */
const marker = ({ colour }, [x, y]) =>
  colour !== undefined &&
  h("polygon", { at: [short(x), short(y)], points: MARKERS[colour], fill: COLOURS[colour] });

/** @type {(line: Line) => import("../../types").Child} How a legend shows a line. */
export const sample = (line) => [
  stroke(line, [
    [0, 0],
    [SAMPLE, 0],
  ]),
  marker(line, [SAMPLE / 2, 0]),
];

/**
 * The stretches of a line that lie between two heights, each cut off where it leaves them.
 * @type {(points: number[][], top: number, bottom: number) => number[][][]}
 */
function clipped(points, top, bottom) {
  /** @type {number[][][]} */
  const stretches = [];
  let end;
  for (let k = 1; k < points.length; k++) {
    const [[x0, y0], [x1, y1]] = [points[k - 1], points[k]];
    if (!isFinite(y0 + y1) || Math.max(y0, y1) < top || Math.min(y0, y1) > bottom) continue;
    const [from, to] = [points[k - 1], points[k]].map((point) => {
      const y = Math.max(top, Math.min(point[1], bottom));
      return y === point[1] ? point : [x0 + ((x1 - x0) * (y - y0)) / (y1 - y0), y];
    });
    if (from !== end) stretches.push([from]);
    stretches[stretches.length - 1].push((end = to));
  }
  return stretches;
}

/** @type {(lines: Line[], width: number) => [number, number][]} Where each entry of the legend starts. */
function legendPlaces(lines, width) {
  let [x, y] = [0, ROW / 2];
  return lines.map(({ label }) => {
    const needed = SAMPLE + 6 + label.length * LETTER;
    if (x && x + needed > width) [x, y] = [0, y + ROW];
    x += needed + 16;
    return [x - needed - 16, y];
  });
}

/** @type {(state: Plot, count: number) => import("./axis.js").Axis} */
function valueAxis({ lines, logY }, count) {
  /** @type {(some: Line[]) => number[]} */
  const valuesOf = (some) => some.flatMap(({ points }) => points.map(([, value]) => value));
  const counts = valuesOf(lines.filter(isCounted));
  const most = Math.max(1, ...counts);
  const high = Math.max(most, Math.min(HEADROOM * most, Math.max(...valuesOf(lines))));
  const low = Math.min(high, ...counts.filter((value) => value > 0));
  return logY ? logarithmic(low, high, count, true) : linear(high, count, true);
}

/**
 * @param {Plot[]} states
 * @param {Room} room
 */
export function layout([state], { width }) {
  const sizes = sizesOf(state.lines);
  const body = Math.round(Math.max(MIN_BODY, Math.min(MAX_BODY, width / 2)));
  const up = valueAxis(state, Math.floor(body / 36));
  const left = Math.max(...up.marks.map(([, text]) => text.length)) * LETTER + 10;
  const largest = sizes[sizes.length - 1];
  const mark = (`${largest}`.length + 1) * LETTER;
  const right = width - Math.max(EDGE, mark / 2);
  const count = Math.floor((right - left) / (mark + 24));
  const across = state.logX
    ? logarithmic(sizes[0], largest, count, false)
    : linear(largest, count, false);
  const bottom = HEAD + body;
  const legend = legendPlaces(state.lines, width);
  return {
    width,
    height: bottom + FOOT + legend[legend.length - 1][1] + ROW / 2,
    ...{ left, right, bottom, up, across, legend },
    xOf: (/** @type {number} */ n) => left + across.partOf(n) * (right - left),
    yOf: (/** @type {number} */ value) => bottom - up.partOf(value) * body,
  };
}

/**
 * @param {Plot} state
 * @param {ReturnType<typeof layout>} frame
 */
export function draw({ unit, lines, at }, { left, right, bottom, up, across, legend, xOf, yOf }) {
  /** @type {(x1: number, y1: number, x2: number, y2: number, opacity: number) => import("../../types").Node} */
  const rule = (x1, y1, x2, y2, opacity) =>
    h("line", {
      x1: short(x1),
      y1: short(y1),
      x2: short(x2),
      y2: short(y2),
      stroke: GREY,
      opacity,
    });
  const drawn = lines.map((line) => {
    const points = line.points.map(([n, value]) => [xOf(n), yOf(value)]);
    // A logarithmic axis has no place for 0.
    const marked = points.filter(([, y]) => isFinite(y));
    return [
      clipped(points, HEAD - 0.01, bottom + 0.01).map((stretch) => stroke(line, stretch)),
      marked.map((point) => marker(line, point)),
    ];
  });
  return h(
    "g",
    { "font-size": TYPE },
    h("text", { class: "unit", x: 0, y: 8, "text-anchor": "start" }, unit),
    h("text", { class: "unit", x: short((left + right) / 2), y: bottom + 30 }, "n"),
    up.marks.map(([value, text]) => [
      rule(left, yOf(value), right, yOf(value), 0.22),
      h("text", { class: "mark", x: left - 7, y: short(yOf(value)), "text-anchor": "end" }, text),
    ]),
    across.marks.map(([n, text]) => [
      rule(xOf(n), HEAD, xOf(n), bottom + 4, 0.22),
      h("text", { class: "mark", x: short(xOf(n)), y: bottom + 14 }, text),
    ]),
    rule(left, bottom, right, bottom, 1),
    rule(left, HEAD, left, bottom, 1),
    h("g", {}, at !== undefined && rule(xOf(at), HEAD, xOf(at), bottom, 1)),
    // Formulas lie behind the counts.
    h("g", {}, drawn.toReversed()),
    lines.map((line, k) =>
      h(
        "g",
        { at: [short(legend[k][0]), bottom + FOOT + legend[k][1]] },
        sample(line),
        h("text", { x: SAMPLE + 6, "text-anchor": "start" }, line.label),
      ),
    ),
  );
}

/** @type {(state: Plot, language: Language) => string} */
export const describe = ({ unit, lines }, language) =>
  lines
    .map(({ label, points }) => {
      const [[from, low], [to, high]] = [points[0], points[points.length - 1]];
      const [first, last] = [low, high].map((value) => numberText(value, language));
      return translate(TEXTS.line, language, { label, unit, from, to, first, last });
    })
    .join(" ");
