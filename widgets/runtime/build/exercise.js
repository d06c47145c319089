// The build's jobs for a block with `as: exercise`, for `kreide sheet`, and for `trace --exercise`.

import { Drawer } from "../exercise/draw.js";
import { gapsOf } from "../exercise/gaps.js";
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
/** @import { Exercise, Survey, Task } from "../exercise/types" */
/** @import { Answer, RunRequest, Recorded, TraceRequest } from "./types" */
/** @typedef {Record<string, View>} Views */

/** How many tasks a reader can draw on the site before they repeat. */
const ON_SITE = 30;
/** Keeps the site's tasks apart from those of `{random: n}` and of any sheet. */
const SITE_SEED = 2 ** 40;
const USUAL_TASKS = 2;
const TRACED_SIZE = 8;
/** A sheet's variant gets more tries than the block needed, so that no student is left without. */
const PATIENCE = 4;
/** How many inputs must satisfy `where` to show that it is not met by luck. */
const PROOF = 3;
const TEXTS = catalogue("runtime.exercise");

/**
 * The block's first runs, with its claims checked, and what all its tasks have in common.
 * @type {(type: Recorded, request: RunRequest, exercise: Exercise, wanted: number) => {drawer: Drawer, runs: Recording[], first: Recording[], survey: Survey, effort: number}}
 */
function prepare(type, request, exercise, wanted) {
  const drawer = new Drawer(type, exercise, request);
  const runs = drawer.draw(globalThis.seeded(SITE_SEED + (drawer.shape?.seed ?? 1)), wanted);
  const effort = Math.ceil(drawer.steps / runs.length);
  const [{ input, options = {} }] = runs;
  const first = drawer.shape
    ? recordingsOf(type, { ...request, input, options: { ...options, ...request.options } })
    : runs;
  claimsOf(type, request, first);
  const survey = drawer.survey(first[0]);
  const { table, states, blanks } = taskOf(type, exercise, first[0], survey, request.language);
  if (!table && !states && !blanks.length) {
    const hints = [
      "an exercise asks for a table, a state after each operation, a result or a counter",
    ];
    throw new Problems({ message: "this run has nothing to ask for", path: ["as"], hints });
  }
  return { drawer, runs, first, survey, effort };
}

/** @type {(type: Recorded, request: RunRequest & {points: number | null}, views: Views, exercise: Exercise) => Answer} */
export function page(type, request, views, exercise) {
  const { language, lines } = request;
  const { drawer, runs, first, survey } = prepare(type, request, exercise, ON_SITE);
  const tasks = first.map((run) => {
    const task = taskOf(type, exercise, run, survey, language);
    return { task, start: startOf(task, run) };
  });
  const draws = runs
    .slice(first.length)
    .map(({ input, options }) => ({ input, options: { ...options, ...request.options } }));
  const { recordings } = pageData({ recordings: first, language });
  const points = request.points !== null && pointsText(request.points, language);
  const paper = onPaper(tasks[0].task, exercise, first[0], views, { language, asImages: false });
  const summary = {
    title: translate(TEXTS.title, language, { title: titleOf(type, request) }),
    height:
      300 +
      36 * (paper.table?.rows.length ?? paper.states?.lines.length ?? 0) +
      (paper.start ? 200 : 0),
    views: Object.keys(views),
    editable: !!drawer.shape,
    given: toJson(runs.map(({ input, options }) => [input, options])),
  };
  const data = { recordings, tasks, draws, survey, lines, points, showsListing: !exercise.brief };
  return [{ summary, task: paper }, JSON.stringify(data)];
}

/** @type {(type: Recorded, request: RunRequest, views: Views, exercise: Exercise) => Answer} */
export function plan(type, request, _, exercise) {
  const wanted = request.where.length ? PROOF : 1;
  const { drawer, runs, survey, effort } = prepare(type, request, exercise, wanted);
  if (drawer.isSpent && runs.length < wanted) {
    throw new Problems({
      message: `only ${runs.length} of ${drawer.tries} inputs satisfied \`where\`, too few to draw one for each student`,
      path: ["where"],
      hints: ["loosen it, or choose another size or arrangement, as in `input: {random: 10}`"],
    });
  }
  const title = titleOf(type, request);
  return [
    {
      title,
      survey,
      effort,
      varies: !!drawer.shape && !survey.isAlike,
      showsListing: !exercise.brief,
      words: wordsForSheets(request.language),
    },
  ];
}

/**
 * One task for each seed.
 * @type {(type: Recorded, request: RunRequest & {seeds: number[], survey: Survey, forMoodle: boolean}, views: Views, exercise: Exercise) => Answer}
 */
export function variants(type, request, views, exercise) {
  const drawer = new Drawer(type, exercise, request);
  const authored = drawer.shape ? undefined : drawer.authored();
  const { survey, language, forMoodle } = request;
  const taskFor = (/** @type {Recording} */ run) => taskOf(type, exercise, run, survey, language);
  /** @type {Task[] | undefined} */
  let others;
  const tasks = request.seeds.map((seed) => {
    const run =
      authored?.[seed % authored.length] ?? drawer.draw(globalThis.seeded(seed), 1, PATIENCE)[0];
    const task = taskFor(run);
    const paper = onPaper(task, exercise, run, views, { language, asImages: forMoodle });
    if (!forMoodle) return JSON.stringify(paper);
    others ??= drawer.others(run).map(taskFor);
    return JSON.stringify({ ...paper, gaps: gapsOf(task, others, exercise, run, language) });
  });
  return [null, ...tasks];
}

/**
 * The tasks of `kreide trace` for Rust to set as a page, or else as text.
 * @type {(type: Recorded, request: TraceRequest, views: Views, exercise: Exercise) => Answer}
 */
export function trace(type, request, views, exercise) {
  const { language, flags } = request;
  claimsOf(type, request, recordingsOf(type, request));
  const drawer = new Drawer(
    type,
    { ...exercise, size: exercise.tracedSize ?? TRACED_SIZE },
    request,
  );
  const random = globalThis.seeded(flags.seed);
  // A seed gives the same inputs in every release, as a solution may be printed long after its sheet.
  const seeded = () => {
    const seed = Math.floor(random() * 2 ** 32);
    const [{ input }] = recordingsOf(type, { ...request, input: { ...drawer.shape, seed } });
    const options = { ...generateOptions(type, input, random), ...request.options };
    return recordingsOf(type, { ...request, input, options })[0];
  };
  const count = flags.tasks ?? USUAL_TASKS;
  const runs =
    !drawer.shape || request.where.length
      ? drawer.draw(random, count)
      : Array.from({ length: count }, seeded);
  const survey = drawer.survey(runs[0]);
  const tasks = runs.map((run) => taskOf(type, exercise, run, survey, language));
  const title = tracedTitle(request.title ?? titleOf(type, request), flags, language);
  if (flags.format !== "html") return [null, sheetText(title, tasks, flags, language)];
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
