// All that the player knows: a recording and an index into it. A page has one player.

import { say } from "../frame/dom.js";
import * as page from "../frame/page.js";
import { unpack } from "./unpack.js";

/** @import { Fields, PageData, Shown, Step } from "../../types" */

/** @type {PageData} */
export const data = page.data;
/** @type {Shown[]} */
export const authored = data.recordings.map((one) => {
  const steps = unpack(one.steps);
  const rows = unpack(one.rows).map((row) => ({
    values: steps[row.step].views.array?.values,
    ...row,
  }));
  return { ...one, steps, rows };
});

export let recording = authored[0];
/** @type {Step[]} */
export let steps;
export let last = 0;
export let index = 0;
/** @type {Fields | undefined} What the reader typed to get the recording. */
export let typed;

/** @type {(() => void)[]} Called when the recording has changed. */
export const onLoad = [];
/** @type {(() => void)[]} Called when the recording or the room has changed. */
export const onFit = [];
/** @type {((step: Step) => void)[]} */
export const onShow = [];

/** @param {number} wanted */
function show(wanted) {
  index = Math.max(0, Math.min(wanted, last));
  for (const listener of onShow) listener(steps[index]);
}

export function refit() {
  for (const listener of onFit) listener();
  show(index);
}

/**
 * Shows a step and tells screen readers.
 * @param {number} wanted
 */
export function go(wanted) {
  show(wanted);
  const place = say(
    { de: "Schritt {index} von {last}", en: "step {index} of {last}" },
    { index, last },
  );
  page.announce(`${steps[index].text} (${place})`);
}

/** Notes input and step for links and reloads. */
export function remember() {
  const run = authored.indexOf(recording);
  page.save({ ...(run > 0 && { run: `${run}` }), ...typed, step: `${index}` });
}

/**
 * @param {Shown} next
 * @param {Fields} [fields]
 */
export function prepare(next, fields) {
  recording = next;
  steps = next.steps;
  last = steps.length - 1;
  index = 0;
  typed = fields;
  for (const listener of onLoad) listener();
  refit();
}

/** @type {(() => void)[]} Called when another recording is on show. */
export const onLoaded = [];

/**
 * @param {Shown} next
 * @param {Fields} [fields]
 */
export function load(next, start = 0, fields) {
  prepare(next, fields);
  go(start);
  remember();
  for (const listener of onLoaded) listener();
}
