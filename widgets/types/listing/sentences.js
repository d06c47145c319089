// One plain sentence or two for each moment.

import { catalogue } from "kreide";
import { lengthOf, shorten } from "../../views/parts/letters.js";
import { evaluate } from "./condition.js";
import { ROOM } from "./printer.js";
import { isReceiver } from "./scope.js";
import { isReference } from "./states.js";

/** @import { Change } from "./changes.js" */
/** @import { Frame, Test } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Heap, Moment, State } from "./states.js" */

const TEXTS = catalogue("types.listing");
const MAX_CHANGES_TOLD = 4;
const MAX_OPERANDS_TOLD = 4;
const ROOM_FOR_ARGUMENT = 24;

const CHANGES = {
  assign: TEXTS.becomes,
  set: TEXTS.becomes,
  swap: TEXTS.swap,
  add: TEXTS.joins,
  remove: TEXTS.leaves,
};

/**
 * `partition(a, 0, 5)`. A list that changes goes by its name, as its text would not stay true.
 * @type {(run: Run, heap: Heap, frame: Frame) => string}
 */
export function callText(run, heap, { name, args, vars }) {
  if (name === run.recording.file) return name;
  const parameters = Object.keys(vars).filter((parameter, k) => k < args && !isReceiver(parameter));
  const texts = parameters.map((parameter) => {
    const value = vars[parameter];
    const text = run.printer.text(heap, value);
    if (!isReference(value) || run.isNode(heap.object(value))) return text;
    const changes = run.call.structure.changing.includes(value.ref);
    return changes || lengthOf(text) > ROOM_FOR_ARGUMENT ? parameter : text;
  });
  return `${name}(${texts.join(", ")})`;
}

/**
 * Empty if the moment has nothing to tell, and so is no step.
 * @param {Run} run
 * @param {Moment} moment
 * @param {Change[]} changes
 * @param {string} call The innermost open call.
 */
export function sentenceOf(run, moment, changes, call) {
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
    const verdict = moment.verdict ?? inlineVerdict(run, moment);
    if (kind === "run" || verdict !== undefined) tellLine(run, moment, verdict, parts);
    if (kind === "call") parts.push(run.say(TEXTS.call, { call }));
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
 * Adds what there is to say about a line besides its changes, which `parts` already has.
 * @type {(run: Run, moment: Moment, verdict: boolean | undefined, parts: string[]) => void}
 */
function tellLine(run, moment, verdict, parts) {
  const { role, test } = run.statement(moment) ?? {};
  if (!test) {
    if (parts.length) return;
    if (role === "break") parts.push(run.say(TEXTS.break));
    else if (role === "continue") parts.push(run.say(TEXTS.continue));
    else if (!run.recording.show) parts.push(run.say(TEXTS.nothing));
  } else if (
    !test.condition ||
    (test.counts && !test.operands.some(({ indices }) => indices.length))
  ) {
    if (verdict === false) parts.push(run.say(TEXTS.loopEnds));
    else if (!parts.length) parts.push(run.say(TEXTS.nextRound));
  } else {
    // After a call, the values may no longer be those that were tested.
    const operands = moment.before.kind === "return" ? "" : operandsOf(run, moment, test);
    const failed = test.isLoop ? TEXTS.endsLoop : TEXTS.isFalse;
    const words = verdict === undefined ? TEXTS.test : verdict ? TEXTS.isTrue : failed;
    const sentence = run.say(words, { condition: shorten(test.condition, ROOM), operands });
    if (test.counts) parts.push(sentence);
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
    if (!place || (object && !run.isNode(object))) continue;
    known.push(`${operand.text} = ${run.printer.text(heap, place.value)}`);
  }
  return known.length ? ` (${known.slice(0, MAX_OPERANDS_TOLD).join(", ")})` : "";
}
