// What a task needs on paper: a table that fits the page, and pictures of start and solution.

import "./paper.css";
import { pictureOf } from "../figure/picture.js";
import { catalogue, translate } from "../recorder/text.js";
import { lastPanels, outcomesOf } from "./states.js";
import { startOf } from "./task.js";

/** @import { Language, Recording, View } from "../../types" */
/** @import { Exercise, Table, Task } from "./types" */

/** How many letters fit across a page at full size, and at the least size that is still legible. */
const LINE = 76;
const SMALL_LINE = 96;
/** A cell has room to write in, most of all for a list. A longer entry wraps. */
const MIN_CELL = 3.4;
const MAX_CELL = 24;
const NUMBER_CELL = 4;
const ROOM = 560;
/** Leaves room for a table beside the picture. */
const BESIDE_ROOM = 380;
const STATE_ROOM = 200;
/** A table says all that these views show. */
const TABULAR = ["array", "grid", "queue", "heap"];

const TEXTS = catalogue("runtime.exercise");

/** What `kreide sheet` writes around the tasks. @param {Language} language */
export function wordsForSheets(language) {
  const keys = "name number variant task point points decimalSign solutionOf moodleFields";
  return Object.fromEntries(keys.split(" ").map((key) => [key, translate(TEXTS[key], language)]));
}

/** @type {(points: number, language: Language) => string} */
export const pointsText = (points, language) =>
  translate(points === 1 ? TEXTS.point : TEXTS.points, language, {
    points: `${points}`.replace(".", translate(TEXTS.decimalSign, language)),
  });

/**
 * The heading of what `kreide trace` prints.
 * @type {(title: string, flags: {seed: number, solution: boolean}, language: Language) => string}
 */
export const tracedTitle = (title, { seed, solution }, language) =>
  translate(solution ? TEXTS.tracedSolution : TEXTS.traced, language, { title, seed });

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Long headings stand upright, then the type shrinks, and at last the columns go on in another part.
 * @param {Table} table
 */
function fitted({ head, widths: letters, fields, given, rows }) {
  const isList = (/** @type {number} */ k) =>
    k < fields && !given[k] && rows.some(({ cells }) => cells[k].includes(" "));
  const cells = letters.map((length, k) =>
    isList(k) ? MAX_CELL : Math.min(MAX_CELL, Math.max(MIN_CELL, length + 1.4)),
  );
  const level = cells.map((width, k) => Math.max(width, head[k].length + 1.4));
  const widths = sum(level) <= LINE ? level : cells;
  const line = sum(widths) <= SMALL_LINE ? SMALL_LINE : LINE - NUMBER_CELL;
  /** @type {number[][]} The columns of each part. */
  const parts = [[]];
  let used = 0;
  widths.forEach((width, k) => {
    if (used + width > line) [used, parts[parts.length]] = [0, []];
    parts[parts.length - 1].push(k);
    used += width;
  });
  return {
    parts,
    sizes: widths.map((width) => +width.toFixed(1)),
    upright: head.map((text, k) => text.length + 0.4 > widths[k]),
    scale: parts.length > 1 ? 1 : +Math.min(1, LINE / sum(widths)).toFixed(2),
  };
}

/**
 * @param {Task} task
 * @param {Exercise} exercise
 * @param {Recording} run
 * @param {Record<string, View>} views
 * @param {{language: Language, asImages: boolean}} form Images are files of their own, for Moodle.
 */
export function onPaper(task, exercise, run, views, { language, asImages }) {
  const { table, states } = task;
  /** @type {(picture: ReturnType<typeof pictureOf>, only?: number) => object} */
  const written = (picture, only) =>
    asImages ? picture.drawing(only) : { html: picture.html(only) };
  /** @type {(shots: Parameters<typeof pictureOf>[1], room: number) => ReturnType<typeof pictureOf>} */
  const draw = (shots, room) => pictureOf(views, shots, language, run.steps, room);
  const first = startOf(task, run);
  let start, solution;
  if (states) {
    const { panel } = states;
    const shots = outcomesOf(exercise, run).map(({ name, panels }) => ({
      label: name,
      panels: { [panel]: panels[panel] },
    }));
    start = first && written(draw([{ panels: first }], ROOM));
    solution = written(draw(shots, states.isTree ? STATE_ROOM : ROOM));
  } else {
    const isShown = (/** @type {string} */ view) =>
      !views[view].side && !views[view].remembers && !(table && TABULAR.includes(view));
    const last = Object.entries(lastPanels(run)).filter(([, { view }]) => isShown(view));
    const end = last.length > 0 && Object.fromEntries(last);
    const room = table && sum(fitted(table).sizes) < LINE / 2.5 ? BESIDE_ROOM : ROOM;
    // A graph's layout is costly, and the same for both. Others would show the solution's size.
    if (first && end && last.every(([name, { view }]) => view === "graph" && first[name])) {
      const both = draw([{ panels: first }, { panels: end }], room);
      [start, solution] = [written(both, 0), written(both, 1)];
    } else {
      [start, solution] = [first, end].map((panels) => panels && written(draw([{ panels }], room)));
    }
  }
  return { ...task, table: table && { ...table, ...fitted(table) }, start, solution };
}
