// Chooses the rows of a listing's trace table.

import { catalogue } from "kreide";
import { lengthOf } from "../../views/parts/letters.js";

/** @import { Recording, Row, Step } from "../../types" */
/** @import { Run } from "./run.js" */

const TEXTS = catalogue("types.listing");
/** The changes to a wider array are told in sentences. */
const MAX_VALUES = 32;
const MAX_MARKERS = 4;
const ROOM_FOR_RESULT = 12;

/** @type {(step: Step) => boolean} */
const writes = ({ kind }) => kind === "write" || kind === "swap";

/**
 * The panel of the array whose changes are all that the rows have to tell, if there is one.
 * @type {(steps: Step[], rows: Row[]) => string | undefined}
 */
function onlyArray(steps, rows) {
  const earlier = rows.slice(0, -1);
  return Object.keys(steps[earlier[0]?.step]?.views ?? {}).find((name) => {
    /** @type {(step: number) => unknown[] | undefined} */
    const valuesAt = (step) =>
      steps[step]?.views[name]?.view === "array" ? steps[step].views[name].values : undefined;
    /** @param {Row} row */
    const changes = ({ step }) => {
      const now = valuesAt(step);
      const fits = writes(steps[step]) && now && now.length <= MAX_VALUES;
      return fits && JSON.stringify(now) !== JSON.stringify(valuesAt(step - 1));
    };
    return valuesAt(rows[rows.length - 1].step) && earlier.every(changes);
  });
}

/**
 * A run that changes objects is told by those changes, and any other by its variables and calls.
 * @type {(run: Run, steps: Step[]) => Required<Pick<Recording, "rows" | "columns" | "labels">>}
 */
export function tableOf(run, steps) {
  const hasWrites = steps.some(writes);
  /** @type {Row[]} */
  const rows = [];
  steps.forEach(({ kind, line }, step) => {
    const isRow = hasWrites
      ? writes(steps[step]) || ["print", "throw", "done"].includes(kind)
      : kind !== "compare" && kind !== "step";
    if (isRow) rows.push({ step, line });
  });
  /** @type {Record<string, string>} The columns, in their order. */
  const labels = { line: run.say(TEXTS.line) };
  const array = onlyArray(steps, rows);
  if (!array) {
    for (const row of rows) row.text = steps[row.step].text;
    labels.text = run.say(TEXTS.text);
    return { rows, columns: Object.keys(labels), labels };
  }
  for (const row of rows) {
    const { values, pointers, marks } = steps[row.step].views[array];
    for (const name in pointers) {
      // The sign keeps a variable named `step` or `line` apart from the row's own keys.
      row[`@${name}`] = pointers[name];
      if (Object.keys(labels).length <= MAX_MARKERS) labels[`@${name}`] = name;
    }
    Object.assign(row, { marks: Array.from(values, (_, at) => marks[at] ?? ""), values });
  }
  const result = run.result && run.printer.text(run.result.heap, run.result.value);
  if (result !== null && lengthOf(result) <= ROOM_FOR_RESULT) {
    rows[rows.length - 1].result = result;
    labels.result = run.say(TEXTS.result);
  }
  return { rows, columns: Object.keys(labels), labels };
}
