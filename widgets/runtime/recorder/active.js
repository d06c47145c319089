// The functions that algorithms and views call. Each goes to the recorder whose run is in progress.

import { catalogue, translate } from "./text.js";

/** @import { Cue, Panel, Question, Role, Text, Value, ViewState } from "../../types" */
/** @import { Recorder } from "./recorder.js" */

const TEXTS = catalogue("runtime.recorder");

/** @type {Recorder | undefined} */
let active;

/**
 * Makes a recorder the active one while `work` runs. A run may record another inside itself.
 * @type {<T>(recorder: Recorder, work: () => T) => T}
 */
export function withRecorder(recorder, work) {
  const outer = active;
  active = recorder;
  try {
    return work();
  } finally {
    active = outer;
  }
}

/** @returns {never} */
function outsideRun() {
  throw new Error("views, steps, rows and counters can only be made inside `run`");
}

export const activeRecorder = () => active ?? outsideRun();

/**
 * Notes the line of a call in the author's source. The linker writes the calls to this.
 * @type {<T>(line: number, value: T) => T}
 */
export function atLine(line, value) {
  if (active) active.callSite = line;
  return value;
}

/**
 * The author's text of this name, or the given one, in the reader's language.
 * @type {(text: Text, values?: Record<string, any>) => string}
 */
export const say = (text, values) => active?.say(text, values) ?? translate(text, "en", values);

/**
 * Adds to a counter.
 * @param {string} name
 */
export const count = (name, by = 1) => (active ?? outsideRun()).count(name, by);

/**
 * Sets a counter that describes the present state, such as a height. `setup` does not reset it.
 * @type {(name: string, value: number) => void}
 */
export function measure(name, value) {
  const { gauges, counters } = activeRecorder();
  gauges.add(name);
  if (value !== counters[name]) count(name, value - (counters[name] ?? 0));
}

/**
 * Has a view read the algorithm's own objects before each step.
 * @param {() => void} refresh
 */
export const watch = (refresh) => void activeRecorder().watchers.push(refresh);

/**
 * Starts a view's counters at zero, unless the algorithm lists its own.
 * @param {string[]} names
 */
export function offerCounters(...names) {
  if (!active?.algorithm.counters) for (const name of names) count(name, 0);
}

/**
 * Adds a panel to all steps from now on. A name that is taken gets a number.
 * @type {<State extends ViewState>(state: State, name?: string) => Panel<State>}
 */
export const addView = (state, name = state.view) => activeRecorder().addView(state, name);

/**
 * Takes a snapshot. Views call this with their own kind and default sentence.
 * @param {string} kind
 * @param {Cue | undefined} cue
 * @param {Text} usual The sentence, if the cue brings none.
 * @param {Record<string, any>} [values] For the placeholders. `outcome` picks `cue.yes` or `cue.no`.
 * @param {Question} [ask]
 */
export const emit = (kind, cue, usual, values, ask) =>
  (active ?? outsideRun()).emit(kind, cue, usual, values, ask);

/**
 * Takes a snapshot of all views.
 * @param {Cue} [cue]
 * @param {Record<string, any>} [values] For the sentence's placeholders.
 */
export const step = (cue, values) => (active ?? outsideRun()).emit("step", cue, TEXTS.next, values);

/**
 * Gives the last step this sentence in place of `texts.done`, for a run that can end in several ways.
 * @param {Text} text
 * @param {Record<string, any>} [values]
 */
export function conclude(text, values) {
  (active ?? outsideRun()).ending = { text: say(text), values };
}

/**
 * Names the steps that `work` makes, such as "insert 5" or "pass 2", and returns what it returns.
 * Figures can show the moment after it, and exercises ask for that.
 * @type {<T>(name: string, work: () => T) => T}
 */
export const operation = (name, work) => activeRecorder().operation(name, work);

/**
 * Adds a row to the trace table, shown from the latest step on.
 * @param {Record<string, Value | boolean | null>} fields
 * @param {(Value | null)[]} [values]
 * @param {Role[]} [marks]
 */
export const row = (fields, values, marks) => activeRecorder().row(fields, values, marks);

/**
 * Names the trace table's columns of values, which are otherwise numbered.
 * @param {Value[]} names
 */
export function headings(names) {
  activeRecorder().headings = [...names];
}
