// One plain sentence or two for each moment.

import { catalogue } from "kreide";
import { shorten } from "../../views/parts/letters.js";
import { evaluate } from "./condition.js";
import { ROOM } from "./printer.js";

/** @import { Calls } from "./calls.js" */
/** @import { Change } from "./changes.js" */
/** @import { Test } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Moment, State } from "./states.js" */

const TEXTS = catalogue("types.listing");
const MAX_CHANGES_TOLD = 4;
const MAX_OPERANDS_TOLD = 4;

const CHANGES = {
  assign: TEXTS.becomes,
  set: TEXTS.becomes,
  swap: TEXTS.swap,
  add: TEXTS.joins,
  remove: TEXTS.leaves,
};

/**
 * Empty if the moment has nothing to tell, and so is no step.
 * @param {Run} run
 * @param {Moment} moment
 * @param {Change[]} changes
 * @param {Calls} calls
 */
export function sentenceOf(run, moment, changes, calls) {
  const call = calls.open.get(moment)?.at(-1)?.text;
  const { kind, after, output } = moment;
  const parts = [];
  if (changes.length) {
    const told = changes.slice(0, MAX_CHANGES_TOLD).map((one) => run.say(CHANGES[one.kind], one));
    parts.push(told.join(", ") + (changes.length > told.length ? " …" : "."));
  }
  if (output) {
    const text = shorten(output.trim().replace(/\s+/g, " "), ROOM);
    parts.push(run.say(text ? TEXTS.print : TEXTS.printSpace, { text }));
  }
  const isScript = call === run.recording.file;
  if (kind === "call" && isScript) {
    parts.push(run.say(TEXTS.start));
  } else if (kind === "run" || kind === "rest" || kind === "call") {
    const test = run.statement(moment)?.test;
    if (test?.isLoop && test.isOneLine) {
      tellOneLineLoop(run, moment, test, parts);
    } else {
      const verdict = moment.verdict ?? inlineVerdict(run, moment);
      if (kind === "run" || verdict !== undefined) tellLine(run, moment, verdict, parts);
    }
    if (kind === "call")
      parts.push(run.say(calls.resumptions.has(moment) ? TEXTS.resumes : TEXTS.call, { call }));
  } else if (kind === "return" && !isScript) {
    const value = after.value === undefined ? undefined : run.printer.text(after.heap, after.value);
    const gives = run.statement(moment)?.role === "yield" ? TEXTS.yields : TEXTS.returns;
    parts.push(run.say(value === undefined ? TEXTS.ends : gives, { call, value }));
  } else if (kind === "throw") {
    const exception = exceptionIn(after);
    if (!exception) return "";
    parts.push(run.say(TEXTS.throws, { exception }));
  } else if (kind === "end") {
    const [exception, { result }] = [exceptionIn(after), run];
    const value = result && run.printer.text(result.heap, result.value);
    const words = exception ? TEXTS.uncaught : result ? TEXTS.doneWith : TEXTS.done;
    parts.push(run.say(words, { exception, value }));
  }
  return parts.join(" ");
}

/** @type {(state: State) => string | undefined} */
function exceptionIn({ kind, heap, value }) {
  const thrown = kind === "throw" || kind === "uncaught" ? heap.object(value) : undefined;
  if (thrown?.text === undefined) return;
  return thrown.text ? `${thrown.type} (${shorten(thrown.text, ROOM)})` : thrown.type;
}

/**
 * How the condition of a one-line `if` came out, by the values at the start of its line.
 * @type {(run: Run, moment: Moment) => boolean | undefined}
 */
function inlineVerdict(run, moment) {
  const term = moment.fromStart && run.statement(moment)?.test?.inline;
  if (!term) return;
  const { scope, heap } = run.asRead(moment);
  const value = evaluate(term, (operand) => scope.place(heap, operand)?.value);
  return typeof value === "boolean" ? value : undefined;
}

/**
 * A loop on one line runs test, body and calls under one line number. This tells each test once,
 * when it happens.
 * @type {(run: Run, moment: Moment, test: Test, parts: string[]) => void}
 */
function tellOneLineLoop(run, moment, test, parts) {
  const { kind, before, after, verdict, fromStart } = moment;
  const isStart = fromStart && !before.isRepeat && test.condition && test.counters.length;
  if (isStart && verdict !== false) return;
  const callee = kind === "call" ? after : before.kind === "return" ? before : undefined;
  const callsInBody = callee && !test.condition?.includes(`${callee.stack.at(-1)?.name}(`);
  if (kind === "call") {
    if (callsInBody && fromStart && test.condition && !test.testsLast && !isPlainCount(test))
      tellLine(run, moment, true, parts);
  } else if (kind === "run" && !(callsInBody && verdict && !test.testsLast)) {
    tellLine(run, moment, verdict, parts);
  }
}

/** Whether the variable of a `for` loop says all about its test. @type {(test: Test) => boolean} */
const isPlainCount = ({ counts, operands }) =>
  counts && !operands.some(({ indices }) => indices.length);

/**
 * Adds what there is to say about a line besides its changes, which `parts` already has.
 * @type {(run: Run, moment: Moment, verdict: boolean | undefined, parts: string[]) => void}
 */
function tellLine(run, moment, verdict, parts) {
  const { role, test } = run.statement(moment) ?? {};
  const { assertions } = run.recording;
  if (!test) {
    if (parts.length) return;
    if (role === "break") parts.push(run.say(TEXTS.break));
    else if (role === "continue") parts.push(run.say(TEXTS.continue));
    else if (role === "assert") parts.push(...(assertions ? [run.say(TEXTS.assertion)] : []));
    else if (!run.recording.show) parts.push(run.say(TEXTS.nothing));
  } else if (!test.condition || isPlainCount(test)) {
    if (verdict === false) parts.push(run.say(TEXTS.loopEnds));
    else if (!parts.length) parts.push(run.say(TEXTS.nextRound));
  } else {
    // After a call, the values may no longer be those that were tested.
    const operands = moment.before.kind === "return" ? "" : operandsOf(run, moment, test);
    const failed = test.isLoop ? TEXTS.endsLoop : TEXTS.isFalse;
    const words = verdict === undefined ? TEXTS.test : verdict ? TEXTS.isTrue : failed;
    const sentence = run.say(words, { condition: shorten(test.condition, ROOM), operands });
    if (run.testsAfterChanges(moment)) parts.push(sentence);
    else parts.unshift(sentence);
  }
}

/** ` (a[j] = 3, p = 5)`. @type {(run: Run, moment: Moment, test: Test) => string} */
function operandsOf(run, moment, test) {
  const { scope, heap } = run.asRead(moment);
  const known = [];
  for (const operand of test.operands) {
    const place = run.shows(operand.name) && scope.place(heap, operand);
    const object = place && heap.object(place.value);
    const isSaid = operand.text === test.condition && typeof Object(place).value === "boolean";
    if (!place || isSaid || (object && !run.structure.isNode(object))) continue;
    known.push(`${operand.text} = ${run.printer.text(heap, place.value)}`);
  }
  return known.length ? ` (${known.slice(0, MAX_OPERANDS_TOLD).join(", ")})` : "";
}
