// Makes a step, with its sentence and views, of each moment that has something to tell.

import { catalogue } from "kreide";
import "kreide/stack";
import "kreide/variables";
import { OutputTail } from "../../views/output/state.js";
import { CallTree } from "./call-tree.js";
import { Calls } from "./calls.js";
import { changesOf } from "./changes.js";
import { Diagram } from "./diagram.js";
import { sentenceOf } from "./sentences.js";
import { Stage } from "./stage.js";

/** @import { Step, VariablesState, ViewState } from "../../types" */
/** @import { Invocation } from "./calls.js" */
/** @import { Change } from "./changes.js" */
/** @import { Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Moment, State } from "./states.js" */

const TEXTS = catalogue("types.listing");
/** @type {(run: Run, moment: Moment, changes: Change[], views: Step["views"]) => string} */
function kindOf(run, moment, changes, views) {
  if (moment.kind !== "run" && moment.kind !== "rest") return moment.kind;
  /** @param {ViewState} state */
  const showsSwap = ({ marks = {} }) => Object.values(marks).includes("swap");
  if (changes.some(({ kind }) => kind === "swap") && Object.values(views).some(showsSwap))
    return "swap";
  if (moment.output) return "print";
  if (changes.length) return changes[0].kind === "assign" ? "assign" : "write";
  return run.statement(moment)?.test ? "compare" : "step";
}

/**
 * The variables that no panel shows.
 * @type {(run: Run, moment: Moment, state: State, onStage: Value[]) => Pick<VariablesState, "values" | "changed">}
 */
function variablesOf(run, { kind, before }, state, onStage) {
  const { printer } = run;
  const earlier = (kind === "run" || kind === "rest") && run.scope(before, state.stack.length);
  /** @type {VariablesState["values"]} A variable may be named `__proto__`. */
  const values = Object.create(null);
  const changed = [];
  for (const { name, value } of run.scope(state).shown) {
    const isNumber = typeof value === "number";
    if (!isNumber && onStage.includes(value)) continue;
    const text = (values[name] = isNumber
      ? (printer.infinity(value) ?? value)
      : printer.text(state.heap, value));
    if (!earlier) continue;
    const looksSame =
      isNumber || before.heap === state.heap || printer.text(before.heap, value) === text;
    if (!looksSame || earlier.get(before.heap, name) !== value) changed.push(name);
  }
  return { values, changed };
}

/**
 * Each step comes with the index of the stored step whose state it shows.
 * @param {Run} run
 * @returns {Generator<[Step, number]>}
 */
export function* stepsOf(run) {
  const { call, moments, printer } = run;
  const [stage, diagram] = [new Stage(run), new Diagram(run)];
  const output = call.output ? new OutputTail(run.say(TEXTS.output)) : undefined;
  const [variablesLabel, stackLabel] = [run.say(TEXTS.variables), run.say(TEXTS.stack)];
  const hasStack =
    call.code ||
    moments.some(
      ({ kind, after }) =>
        after.stack.length > 1 || (kind === "return" && after.value !== undefined),
    );
  const calls = new Calls(run);
  const callTree = CallTree.of(run, calls, stage.panels.length);
  /** @type {Invocation[]} At the end no call is open, so the last ones stay in view. */
  let inView = [];
  let counters = { calls: 0 };
  let isFirst = true;

  for (const moment of moments) {
    const { kind, line, before, after } = moment;
    const [open = [], resumes] = [calls.open.get(moment), calls.resumptions.has(moment)];
    if (kind !== "end") inView = open;
    if (kind === "call" && !resumes) counters = { calls: counters.calls + 1 };
    if (moment.output) output?.print(moment.output);
    const changes = changesOf(run, moment);
    const text = sentenceOf(run, moment, changes, calls);
    if (!text) continue;

    const state = kind === "end" ? { ...before, heap: after.heap, value: after.value } : after;
    const scopes = state.stack.length
      ? state.stack.map((_, k) => run.scope(state, k + 1))
      : [run.scope(state)];
    /** @type {Step["views"]} */
    const views = {};
    const onStage = stage.draw(moment, state.heap, scopes, inView, views);
    const objects = diagram.draw(moment, state, scopes);
    if (objects) views.objects = objects;
    const tree = callTree?.draw(moment, open);
    if (tree) views.calls = tree;
    const { values, changed } = variablesOf(run, moment, state, onStage);
    views.variables = { view: "variables", label: variablesLabel, values, changed };
    if (hasStack) {
      const returns =
        kind === "return" && after.value !== undefined
          ? printer.text(after.heap, after.value)
          : null;
      const frames = open.map((one) => one.text);
      views.stack = { view: "stack", label: stackLabel, frames, returns };
    }
    if (output) views.output = output.state;
    const role = kind === "end" ? "done" : isFirst ? "start" : kindOf(run, moment, changes, views);
    isFirst = false;
    yield [{ kind: resumes ? "resume" : role, line, text, counters, views }, after.place];
  }
}
