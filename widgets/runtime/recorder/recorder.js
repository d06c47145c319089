// One recording in progress: its steps, counters, panels and table rows.

import { catalogue, refuse, translate } from "./text.js";

/** @import { Algorithm, Counters, Cue, Operation, Panel, Question, Recording, Request, Role, Row, Step, Text, Value, ViewState } from "../../types" */

const MAX_STEPS = 30000;
const MAX_PANELS = 32;
const TEXTS = catalogue("runtime.recorder");

export class Recorder {
  /** @type {Counters} */
  counters = {};
  /** @type {Record<string, ViewState>} Each panel's present state. */
  views = {};
  /** @type {Record<string, Partial<ViewState>> | null} Changes that only the next step shows. */
  flashes = null;
  /** @type {Row[]} */
  rows = [];
  /** @type {Operation[]} */
  operations = [];
  /** @type {Set<string>} The counters that describe a state, and so may fall. */
  gauges = new Set();
  /** @type {(() => void)[]} */
  watchers = [];
  /** Whether a panel has changed since the latest step. */
  hasChanged = false;
  /** @type {Set<string>} */
  columns = new Set();
  /** @type {Value[] | undefined} */
  headings;
  /** @type {{text: string, values?: Record<string, any>} | undefined} The last sentence. */
  ending;
  /** @type {number | null} The line of the latest call in the author's source. */
  callSite = null;
  /** The index of the latest step. A quiet run keeps no steps, but still counts them. */
  latest = 0;
  /** @type {Map<string, ReturnType<Recorder["lookUp"]>>} */
  cues = new Map();

  /**
   * @param {Algorithm} algorithm
   * @param {Pick<Request, "language" | "lines" | "quiet" | "outline">} request
   */
  constructor(algorithm, { language, lines, quiet, outline }) {
    this.algorithm = algorithm;
    this.texts = algorithm.texts ?? {};
    this.language = language;
    this.lines = lines;
    this.quiet = quiet;
    /** @type {Record<string, ViewState>[] | undefined} The panels after each operation. */
    this.outcomes = outline ? [] : undefined;
    /** @type {Step[]} The first shows the panels as they were before anything happened. */
    this.steps = [{ kind: "start", line: lines?.start ?? null, text: "", counters: {}, views: {} }];
    for (const name of algorithm.counters ?? []) this.count(name, 0);
  }

  /** Brings the views that watch an algorithm's own objects up to date. */
  look() {
    // A view may call the author's functions, which must not count as the step's line.
    const { callSite } = this;
    for (const refresh of this.watchers) refresh();
    this.callSite = callSite;
  }

  /**
   * Ends the recording with a last step.
   * @param {Record<string, any>} facts For the first and the last sentence.
   * @returns {Omit<Recording, "version" | "input" | "result">}
   */
  finish(facts) {
    this.look();
    const { counters, steps, rows, headings, texts } = this;
    facts = { ...facts, ...counters };
    this.flashes = null;
    const { text = texts.done ?? TEXTS.done, values } = this.ending ?? {};
    this.emit("done", this.lines?.done ? { line: "done" } : {}, text, { ...facts, ...values });
    steps[0].text = this.say(texts.start ?? TEXTS.start, facts);
    // A counter that starts late is missing from earlier steps: fill in 0.
    const names = Object.keys(counters);
    for (const step of steps) {
      if (names.every((name) => name in step.counters)) break;
      step.counters = Object.fromEntries(names.map((name) => [name, step.counters[name] ?? 0]));
    }
    const operations = this.operations.length ? this.operations : undefined;
    const { outcomes, views, latest } = this;
    const outline = outcomes && { outcomes, views, steps: latest };
    return { counters, steps, rows, columns: [...this.columns], headings, operations, outline };
  }

  /** @type {(text: Text, values?: Record<string, any>) => string} */
  say(text, values) {
    const named = typeof text === "string" && Object.hasOwn(this.texts, text);
    return translate(named ? this.texts[text] : text, this.language, values);
  }

  /** @type {(name: string, by: number) => void} */
  count(name, by) {
    // Earlier steps hold the old object.
    if (!this.quiet) this.counters = { ...this.counters };
    this.counters[name] = (this.counters[name] ?? 0) + by;
  }

  /** @type {<State extends ViewState>(state: State, wanted: string) => Panel<State>} */
  addView(state, wanted) {
    const { views, steps } = this;
    let name = wanted;
    for (let k = 2; Object.hasOwn(views, name); k++) name = wanted + k;
    if (Object.keys(views).length >= MAX_PANELS) {
      throw new Error(`more than ${MAX_PANELS} views; make each view only once`);
    }
    views[name] = state;
    if (!this.lines) steps[0].line ??= this.callSite;
    if (!this.latest) steps[0].views[name] = state;
    const noteChange = () => (this.hasChanged = true);
    // A panel whose methods named it would be a cycle, and QuickJS would free its run much later.
    return {
      name,
      state,
      set(change) {
        noteChange();
        views[name] = this.state = { ...this.state, ...change };
      },
      flash: (change) => {
        if (this.quiet) return;
        const flashes = (this.flashes ??= {});
        const old = flashes[name];
        flashes[name] = old ? { ...old, ...change } : change;
        if (old?.marks) flashes[name].marks = { ...old.marks, ...change.marks };
      },
    };
  }

  /** @param {string} name */
  lineNamed(name) {
    const line = this.lines?.[name];
    if (typeof line === "number") return line;
    const names = Object.keys(this.lines ?? {});
    const known = names.length ? `; there are @${names.join(", @")}` : "";
    throw new Error(`no listing line is named @${name}${known}`);
  }

  /**
   * The line and the sentences that a cue names.
   * @param {string} cue
   * @returns {{line?: number, text?: Text, yes?: Text, no?: Text}}
   */
  lookUp(cue) {
    if (/\s/.test(cue)) return { text: cue };
    const [text, yes, no] = ["", ".yes", ".no"].map((end) =>
      Object.hasOwn(this.texts, cue + end) ? this.say(cue + end) : undefined,
    );
    const needsLine = this.lines || !(text ?? yes ?? no);
    const line = needsLine ? this.lineNamed(cue.split(".")[0]) : undefined;
    return { line, text, yes, no };
  }

  /** Counts a step. */
  advance() {
    if (++this.latest >= MAX_STEPS) refuse(TEXTS.tooManySteps, { max: MAX_STEPS });
  }

  /** @type {(kind: string, cue: Cue | undefined, usual: Text, values?: Record<string, any>, ask?: Question) => void} */
  emit(kind, cue, usual, values, ask) {
    this.advance();
    if (!this.quiet) this.look();
    this.hasChanged = false;
    if (this.quiet) return;
    let line = this.lines ? null : this.callSite;
    let text = usual;
    if (typeof cue === "string") {
      let found = this.cues.get(cue);
      if (!found) this.cues.set(cue, (found = this.lookUp(cue)));
      line = found.line ?? line;
      text = (values?.outcome ? found.yes : found.no) ?? found.text ?? usual;
    } else if (cue) {
      if (cue.line) line = this.lineNamed(cue.line);
      if (cue.text) text = this.say(cue.text);
      kind = cue.kind ?? kind;
      ask = cue.ask ?? ask;
    }
    const views = { ...this.views };
    for (const name in this.flashes) views[name] = { ...views[name], ...this.flashes[name] };
    this.flashes = null;
    text = translate(text, this.language, values);
    this.steps.push({ kind, line, text, counters: this.counters, views, ask });
  }

  /** @type {<T>(name: string, work: () => T) => T} */
  operation(name, work) {
    const first = this.latest + 1;
    const result = work();
    this.look();
    // Its last step must show what it leaves behind.
    if (this.hasChanged || this.latest < first) this.emit("step", {}, TEXTS.operated, { name });
    this.operations.push({ name: `${name}`, first, last: this.latest });
    this.outcomes?.push({ ...this.views });
    return result;
  }

  /** @type {(fields: Record<string, Value | boolean | null>, values?: (Value | null)[], marks?: Role[]) => void} */
  row(fields, values, marks) {
    if (this.rows.length >= MAX_STEPS) throw new Error(`more than ${MAX_STEPS} table rows`);
    for (const name in fields) {
      if (["step", "values", "marks"].includes(name)) {
        throw new Error(`a table column cannot be named "${name}"`);
      }
      if (typeof fields[name] === "object" && fields[name]) {
        throw new Error(`the column "${name}" needs a number or text; for a list, use join(" ")`);
      }
      this.columns.add(name);
    }
    this.look();
    const { counters, latest } = this;
    this.rows.push({ ...counters, ...fields, step: latest, values: values && [...values], marks });
  }
}
