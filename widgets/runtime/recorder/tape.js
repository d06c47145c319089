// The recording in progress: what algorithms and views write to.

import { fill, refuse, translate } from "./text.js";

/** @import { Algorithm, Counters, Cue, Language, Panel, Question, Request, Role, Row, Step, Text, Value, ViewState } from "../../types" */

export const MAX_STEPS = 30000;
const MAX_PANELS = 32;

const START = { de: "Das ist die Ausgangslage.", en: "This is the start." };
const NEXT = { de: "Nächster Schritt.", en: "Next step." };
const DONE = { de: "Fertig.", en: "Done." };

/** @type {Algorithm} */
let algorithm;
/** @type {Language} */
let language;
/** @type {Request["lines"]} */
let lines;
/** @type {boolean | undefined} */
let quiet;
/** @type {Record<string, Text>} */
let texts;
/** @type {Map<string, ReturnType<typeof lookUp>>} */
let cues;
/** @type {number | null} */
let callSite;

/** @type {Counters} */
let counters;
/** @type {Step[]} The first shows the panels as they were before anything happened. */
let steps;
/** Also counted when no steps are kept. */
let latest = 0;
/** @type {Record<string, ViewState>} */
let views;
/** @type {Record<string, Partial<ViewState>> | null} */
let flashes;
/** @type {Row[]} */
let rows;
/** @type {Set<string>} */
let columns;
/** @type {Value[] | undefined} */
let heads;

/**
 * Only the build checks the author's script and records quietly. As nothing sets this in the
 * browser, the minifier leaves that code out of widgets.
 */
let authoring = false;

export function startAuthoring() {
  authoring = true;
}

/**
 * Starts a new recording.
 * @param {Algorithm} next
 * @param {Omit<Request, "type">} request
 */
export function rewind(next, request) {
  algorithm = next;
  ({ language, lines, quiet } = request);
  texts = next.texts ?? {};
  cues = new Map();
  callSite = flashes = null;
  counters = {};
  steps = [{ kind: "start", line: lines?.start ?? null, text: "", counters: {}, views: {} }];
  latest = 0;
  views = {};
  rows = [];
  columns = new Set();
  heads = undefined;
  for (const name of next.counters ?? []) count(name, 0);
}

/**
 * Ends the recording with a last step.
 * @param {Record<string, any>} facts For the first and the last sentence.
 */
export function finish(facts) {
  facts = { ...facts, ...counters };
  flashes = null;
  emit("done", lines?.done ? { line: "done" } : {}, texts.done ?? DONE, facts);
  steps[0].text = say(texts.start ?? START, facts);
  // Counters only come, so the steps that lack any are the first.
  const names = Object.keys(counters);
  for (const step of steps) {
    if (names.every((name) => name in step.counters)) break;
    step.counters = Object.fromEntries(names.map((name) => [name, step.counters[name] ?? 0]));
  }
  return { counters, steps, rows, columns: [...columns], headings: heads };
}

/**
 * Notes the line of a call in the author's source. The linker writes the calls to this.
 * @template T
 * @param {number} line
 * @param {T} [value]
 */
export function atLine(line, value) {
  callSite = line;
  return value;
}

/**
 * The author's text of this name, or the given one, in the reader's language.
 * @param {Text} text
 * @param {Record<string, any>} [values]
 */
export function say(text, values) {
  const named = typeof text === "string" && Object.hasOwn(texts, text);
  return fill(translate(named ? texts[text] : text, language), values);
}

/**
 * Adds to a counter.
 * @param {string} name
 */
export function count(name, by = 1) {
  if (!(authoring && quiet)) counters = { ...counters };
  counters[name] = (counters[name] ?? 0) + by;
}

/**
 * Starts a view's counters at zero, unless the algorithm lists its own.
 * @param {string[]} names
 */
export function offerCounters(...names) {
  if (!algorithm.counters) for (const name of names) count(name, 0);
}

/**
 * Adds a panel to all steps from now on. A name that is taken gets a number.
 * @template {ViewState} State
 * @param {State} state
 * @param {string} [wanted]
 * @returns {Panel<State>}
 */
export function addView(state, wanted = state.view) {
  let name = wanted;
  for (let k = 2; Object.hasOwn(views, name); k++) name = wanted + k;
  if (authoring && Object.keys(views).length >= MAX_PANELS) {
    throw new Error(`more than ${MAX_PANELS} views; make each view only once`);
  }
  views[name] = state;
  if (!lines) steps[0].line ??= callSite;
  if (!latest) steps[0].views[name] = state;
  return {
    name,
    state,
    set(change) {
      views[name] = this.state = { ...this.state, ...change };
    },
    flash(change) {
      if (authoring && quiet) return;
      flashes ??= {};
      const old = flashes[name];
      flashes[name] = old ? { ...old, ...change } : change;
      if (old?.marks) flashes[name].marks = { ...old.marks, ...change.marks };
    },
  };
}

/** @param {string} name */
function lineNamed(name) {
  const line = lines?.[name];
  if (authoring && typeof line !== "number") {
    const names = Object.keys(lines ?? {});
    const known = names.length ? `; there are @${names.join(", @")}` : "";
    throw new Error(`no listing line is named @${name}${known}`);
  }
  return line;
}

/**
 * @param {string} cue
 * @returns {{line?: number, text?: Text, yes?: Text, no?: Text}}
 */
function lookUp(cue) {
  if (/\s/.test(cue)) return { text: cue };
  const [text, yes, no] = ["", ".yes", ".no"].map((end) =>
    Object.hasOwn(texts, cue + end) ? say(cue + end) : undefined,
  );
  const needsLine = lines || !(text ?? yes ?? no);
  const line = needsLine ? lineNamed(cue.split(".")[0]) : undefined;
  return { line, text, yes, no };
}

/**
 * Takes a snapshot. Views call this with their own kind and default sentence.
 * @param {string} kind
 * @param {Cue | undefined} cue
 * @param {Text} usual The sentence, if the cue brings none.
 * @param {Record<string, any>} [values] For the placeholders. `outcome` picks `cue.yes` or `cue.no`.
 * @param {Question} [ask]
 */
export function emit(kind, cue, usual, values, ask) {
  if (++latest >= MAX_STEPS) {
    refuse(
      {
        de: "Mehr als {max} Schritte: Die Eingabe ist zu groß, oder eine Schleife endet nie.",
        en: "More than {max} steps: the input is too large, or a loop never ends.",
      },
      { max: MAX_STEPS },
    );
  }
  if (authoring && quiet) return;
  let line = lines ? null : callSite;
  let text = usual;
  if (typeof cue === "string") {
    let found = cues.get(cue);
    if (!found) cues.set(cue, (found = lookUp(cue)));
    line = found.line ?? line;
    text = (values?.outcome ? found.yes : found.no) ?? found.text ?? usual;
  } else if (cue) {
    if (cue.line) line = lineNamed(cue.line) ?? line;
    if (cue.text) text = say(cue.text);
    kind = cue.kind ?? kind;
    ask = cue.ask ?? ask;
  }
  const shown = { ...views };
  for (const name in flashes) shown[name] = { ...views[name], ...flashes[name] };
  flashes = null;
  text = fill(translate(text, language), values);
  steps.push({ kind, line, text, counters, views: shown, ask });
}

/**
 * Takes a snapshot of all views.
 * @param {Cue} [cue]
 * @param {Record<string, any>} [values] For the sentence's placeholders.
 */
export function step(cue, values) {
  emit("step", cue, NEXT, values);
}

/**
 * Adds a row to the trace table, shown from the latest step on.
 * @param {Record<string, Value | boolean | null>} fields
 * @param {(Value | null)[]} [values]
 * @param {Role[]} [marks]
 */
export function row(fields, values, marks) {
  if (authoring && rows.length >= MAX_STEPS) {
    throw new Error(`more than ${MAX_STEPS} table rows`);
  }
  for (const name in fields) {
    if (authoring && ["step", "values", "marks"].includes(name)) {
      throw new Error(`a table column cannot be named "${name}"`);
    }
    if (authoring && typeof fields[name] === "object" && fields[name]) {
      throw new Error(`the column "${name}" needs a number or text; for a list, use join(" ")`);
    }
    columns.add(name);
  }
  rows.push({ ...counters, ...fields, step: latest, values: values && [...values], marks });
}

/**
 * Names the trace table's columns of values, which are otherwise numbered.
 * @param {Value[]} names
 */
export function headings(names) {
  heads = [...names];
}
