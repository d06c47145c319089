// The build's jobs for a block with `as: exercise`, for `kreide sheet`, and for `trace --exercise`.

import { Drawer } from "../exercise/draw.js";
import { onPaper, pointsText, tracedTitle, wordsForSheets } from "../exercise/paper.js";
import { startOf, taskOf } from "../exercise/task.js";
import { sheetText } from "../exercise/text.js";
import { toJson } from "../recorder/exact.js";
import { generateOptions } from "../recorder/input.js";
import { catalogue, translate } from "../recorder/text.js";
import { titleOf } from "./exports.js";
import { pageData } from "./page.js";
import { claimsOf, recordingsOf } from "./recordings.js";
import { Problems } from "./sandbox.js";

export { style } from "./figure.js";

/** @import { Recording, View } from "../../types" */
/** @import { Exercise, Survey } from "../exercise/types" */
/** @import { Answer, Order, Recorded, TraceOrder } from "./types" */
/** @typedef {Record<string, View>} Views */

/** How many tasks a reader can draw on the site before they repeat. */
const ON_SITE = 30;
/** Keeps the site's tasks apart from those of `{random: n}` and of any sheet. */
const SITE_SEED = 2 ** 40;
const USUAL_TASKS = 2;
const TRACED_SIZE = 8;
/** A sheet's variant gets more tries than the block needed, so that no student is left without. */
const PATIENCE = 4;
const TEXTS = catalogue("runtime.exercise");

/**
 * The block's first runs, with its claims checked, and what all its tasks have in common.
 * @type {(type: Recorded, order: Order, exercise: Exercise, wanted: number) => {drawer: Drawer, runs: Recording[], first: Recording[], survey: Survey, effort: number}}
 */
function prepare(type, order, exercise, wanted) {
  const drawer = new Drawer(type, exercise, order);
  const runs = drawer.draw(globalThis.seeded(SITE_SEED + (drawer.wish?.seed ?? 1)), wanted);
  const effort = Math.ceil(drawer.steps / runs.length);
  const [{ input, options = {} }] = runs;
  const first = drawer.wish
    ? recordingsOf(type, { ...order, input, options: { ...options, ...order.options } })
    : runs;
  claimsOf(type, order, first);
  const survey = drawer.survey(first[0]);
  const { table, states, blanks } = taskOf(type, exercise, first[0], survey, order.language);
  if (!table && !states && !blanks.length) {
    const hints = [
      "an exercise asks for a table, a state after each operation, a result or a counter",
    ];
    throw new Problems({ message: "this run has nothing to ask for", path: ["as"], hints });
  }
  return { drawer, runs, first, survey, effort };
}

/** @type {(type: Recorded, order: Order & {points: number | null}, views: Views, exercise: Exercise) => Answer} */
export function page(type, order, views, exercise) {
  const { language, lines } = order;
  const { drawer, runs, first, survey } = prepare(type, order, exercise, ON_SITE);
  const tasks = first.map((run) => {
    const task = taskOf(type, exercise, run, survey, language);
    return { task, start: startOf(task, run) };
  });
  const draws = runs
    .slice(first.length)
    .map(({ input, options }) => ({ input, options: { ...options, ...order.options } }));
  const { recordings } = pageData({ recordings: first, language });
  const points = order.points !== null && pointsText(order.points, language);
  const paper = onPaper(tasks[0].task, exercise, first[0], views, { language, asImages: false });
  const summary = {
    title: translate(TEXTS.title, language, { title: titleOf(type, order) }),
    height:
      300 +
      36 * (paper.table?.rows.length ?? paper.states?.lines.length ?? 0) +
      (paper.start ? 200 : 0),
    views: Object.keys(views),
    editable: !!drawer.wish,
    given: toJson(runs.map(({ input, options }) => [input, options])),
  };
  const data = { recordings, tasks, draws, survey, lines, points, showsListing: !exercise.brief };
  return [{ summary, task: paper }, JSON.stringify(data)];
}

/** @type {(type: Recorded, order: Order, views: Views, exercise: Exercise) => Answer} */
export function plan(type, order, _, exercise) {
  const { drawer, survey, effort } = prepare(type, order, exercise, order.where.length ? 3 : 1);
  const title = titleOf(type, order);
  return [
    {
      title,
      survey,
      effort,
      isDrawn: !!drawer.wish,
      showsListing: !exercise.brief,
      words: wordsForSheets(order.language),
    },
  ];
}

/**
 * One task for each seed.
 * @type {(type: Recorded, order: Order & {seeds: number[], survey: Survey, asImages: boolean}, views: Views, exercise: Exercise) => Answer}
 */
export function variants(type, order, views, exercise) {
  const drawer = new Drawer(type, exercise, order);
  const authored = drawer.wish ? undefined : drawer.authored();
  const tasks = order.seeds.map((seed) => {
    const run =
      authored?.[seed % authored.length] ?? drawer.draw(globalThis.seeded(seed), 1, PATIENCE)[0];
    const task = taskOf(type, exercise, run, order.survey, order.language);
    return JSON.stringify(onPaper(task, exercise, run, views, order));
  });
  return [null, ...tasks];
}

/**
 * The tasks of `kreide trace` for Rust to set as a page, or else as text.
 * @type {(type: Recorded, order: TraceOrder, views: Views, exercise: Exercise) => Answer}
 */
export function trace(type, order, views, exercise) {
  const { language, wish } = order;
  claimsOf(type, order, recordingsOf(type, order));
  const drawer = new Drawer(type, { ...exercise, size: exercise.tracedSize ?? TRACED_SIZE }, order);
  const random = globalThis.seeded(wish.seed);
  // A seed gives the same inputs in every release, as a solution may be printed long after its sheet.
  const seeded = () => {
    const seed = Math.floor(random() * 2 ** 32);
    const [{ input }] = recordingsOf(type, { ...order, input: { ...drawer.wish, seed } });
    const options = { ...generateOptions(type, input, random), ...order.options };
    return recordingsOf(type, { ...order, input, options })[0];
  };
  const count = wish.tasks ?? USUAL_TASKS;
  const runs =
    !drawer.wish || order.where.length
      ? drawer.draw(random, count)
      : Array.from({ length: count }, seeded);
  const survey = drawer.survey(runs[0]);
  const tasks = runs.map((run) => taskOf(type, exercise, run, survey, language));
  const title = tracedTitle(order.title ?? titleOf(type, order), wish, language);
  if (wish.format !== "html") return [null, sheetText(title, tasks, wish, language)];
  const form = { language, asImages: false };
  return [
    {
      title,
      tasks: tasks.map((task, k) => [
        translate(TEXTS.task, language, { number: k + 1 }),
        onPaper(task, exercise, runs[k], views, form),
      ]),
    },
  ];
}
