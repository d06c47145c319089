// Merges finished recordings into one. Each step shows all of them at the same cost.

import { addView, catalogue, row, say, step } from "kreide";
import { costOf } from "../../runtime/parts/entries.js";
import { labelOf } from "../../runtime/player/table.js";
import { activeRecorder } from "../../runtime/recorder/active.js";

/** @import { Recording, ViewState } from "../../types" */
/** @typedef {{run: Recording, name: string, title: string}} Runner */

const TEXTS = catalogue("types.compare");
/** With more types than this, there is no room for each one's sentence and markers. */
const MAX_DETAILED = 2;

/** @type {(state: ViewState) => unknown[]} An array's values, or a grid's, column by column. */
function heldBy({ view, values, cells }) {
  if (view !== "grid") return view === "array" ? values : [];
  /** @type {unknown[][]} */
  const rows = cells;
  return rows[0]?.flatMap((_, column) => rows.map((row) => row[column])) ?? [];
}

/**
 * Any array as bars. Values that wait in another view stand in the places that they have left.
 * @type {(state: ViewState, views: Record<string, ViewState>) => ViewState}
 */
function asBars(state, views) {
  if (state.view !== "array") return state;
  /** @type {(values: unknown[], isEmpty: boolean) => number[]} */
  const places = (values, isEmpty) =>
    [...values.keys()].filter((k) => (values[k] === null) === isEmpty);
  const holes = places(state.values, true);
  const helper = Object.values(views)
    .filter((other) => other !== state && holes.length)
    .map((other) => ({ marks: other.marks, values: heldBy(other) }))
    .findLast(({ values }) => places(values, false).length === holes.length);
  if (!helper) return { ...state, cells: undefined };
  const [values, marks] = [[...state.values], { ...state.marks }];
  places(helper.values, false).forEach((from, k) => {
    values[holes[k]] = helper.values[from];
    if (helper.marks?.[from]) marks[holes[k]] = helper.marks[from];
  });
  return { ...state, cells: undefined, values, marks };
}

/**
 * A type's panel in the comparison: its array, or else its first view.
 * @param {Runner} runner
 * @param {string[] | undefined} counted
 * @param {boolean} isDetailed
 */
function laneOf({ run, name, title }, counted, isDetailed) {
  const { steps, counters } = run;
  const all = Object.assign({}, ...steps.map((step) => step.views));
  const shown = "array" in all ? "array" : Object.keys(all)[0];
  /** @type {ViewState | undefined} */
  let state = steps.find((step) => step.views[shown])?.views[shown];
  const panel = state && addView({ ...asBars(state, {}), label: title }, name);
  // A counter such as a height may fall, but work that is done stays done.
  let total = 0;
  const names = counted ?? Object.keys(counters);
  const costs = steps.map((step) => (total = Math.max(total, costOf(step.counters, names))));
  let index = 0;

  /** @param {number} budget Shows the step that spent the last of it, or else the end. */
  function advance(budget) {
    if (budget >= total) index = steps.length - 1;
    for (let k = index + 1; costs[k] <= budget; k++) if (costs[k] > costs[index]) index = k;
    const { views, counters, text } = steps[index];
    const gone = Object.fromEntries(Object.keys(panel?.state ?? {}).map((key) => [key]));
    if (views[shown]) state = asBars(views[shown], views);
    const label = budget >= total ? say(TEXTS.finished, { title }) : title;
    panel?.set({ ...gone, ...state, ...(!isDetailed && { pointers: undefined }), label });
    return { counters, text };
  }

  return { title, counters, costs, total, advance };
}

/**
 * @param {Runner[]} runners
 * @param {string[] | undefined} counted The counters that make up the cost. Default: all.
 */
export function race(runners, counted) {
  const recorder = activeRecorder();
  const isDetailed = runners.length <= MAX_DETAILED;
  const lanes = runners.map((runner) => laneOf(runner, counted, isDetailed));
  const labels = Object.assign({}, ...runners.map(({ run }) => run.labels));
  const unit =
    counted?.map((name) => labelOf({ labels }, name, recorder.language)).join(" + ") ??
    say(TEXTS.all);
  const ranking = lanes.toSorted((a, b) => a.total - b.total);
  const budgets = [...new Set(lanes.flatMap((lane) => lane.costs))].sort((a, b) => a - b);
  /** @type {(some: typeof lanes) => string} */
  const listOf = (some) => some.map((lane) => lane.title).join(", ");
  const ask = {
    text: say(TEXTS.question, { unit }),
    choices: [...lanes.map((lane) => lane.title), say(TEXTS.tie)],
    answer: [ranking[0].total < ranking[1].total ? lanes.indexOf(ranking[0]) : lanes.length],
    early: true,
  };

  recorder.steps[0].scores = lanes.map(({ title }) => [title, {}]);
  for (const cost of budgets) {
    const shown = lanes.map((lane) => lane.advance(cost));
    const ended = lanes.filter((lane) => lane.total === cost);
    const busy = lanes.filter((lane) => lane.total > cost);
    const told = lanes.flatMap((lane, k) =>
      lane.total > cost ? `${lane.title}: ${shown[k].text}` : [],
    );
    if (!cost && !ended.length) continue;
    const text = ended.length ? "ended" : isDetailed ? told.join("\n") : "busy";
    const facts = { unit, cost, ended: listOf(ended), busy: listOf(busy) };
    // At the end all look alike, so the moment that tells most is when the first is done.
    const isFirst = cost === ranking[0].total;
    step({ text: say(text, facts), ask: isFirst ? ask : undefined });
    const scores = lanes.map(({ title }, k) => [title, shown[k].counters]);
    Object.assign(recorder.steps[recorder.latest], { scores }, isFirst && { isPrinted: true });
    for (const { title, counters } of ended) row({ algorithm: title, ...counters });
  }
  const order = ranking.map((lane) => `${lane.title} ${lane.total}`).join(", ");
  recorder.texts = { start: say("start", { unit }), done: say("done", { unit, order }) };
}
