// Checks `laws:`, the claims about every input.

import { fromJson, toJson } from "../../recorder/exact.js";
import { kindOf, sizeOf } from "../../recorder/input.js";
import { isMap, show } from "../compare.js";
import { MAX_SIZE } from "../samples.js";
import { Problems } from "../sandbox.js";
import { GLOBALS, HELPERS } from "./helpers.js";
import { Misuse } from "./kinds.js";
import { operators } from "./operators.js";
import { shrink } from "./shrink.js";

/** @import { Law, Problem, Recorded, Sample } from "../types" */
/** @import { Notes } from "./operators.js" */

/** A law with one of these may change a value, and so gets copies. They cost more than most laws. */
const MAY_CHANGE = /push|pop|shift|splice|fill|copyWithin|assign|Reflect|[{]|\+\+|--/;

/** @type {(type: Recorded, sample: Sample, name: string) => unknown} */
function factOf(type, sample, name) {
  const { input, options = {}, counters } = sample;
  if (name === "n") return sizeOf(kindOf(type), input, options);
  if (name === "input" || name === "result" || name === "rows") return sample[name];
  // A counter that this run never touched is zero.
  return name in counters ? counters[name] : name in options ? options[name] : 0;
}

/**
 * @param {Recorded} type
 * @param {Law} law
 * @param {string[]} used The names in it that depend on the run.
 * @param {Notes} notes
 */
function compile(type, law, used, notes) {
  const isHelper = (/** @type {string} */ name) =>
    !used.includes(name) && (Object.hasOwn(HELPERS, name) || Object.hasOwn(GLOBALS, name));
  const helpers = law.names.filter(isHelper);
  const test = new Function("$law", ...helpers, ...used, `return (${law.code})`);
  const mayChange = MAY_CHANGE.test(law.text);
  const given = [operators(notes), ...helpers.map((name) => HELPERS[name] ?? GLOBALS[name]())];

  /** @param {Sample} sample */
  return (sample) => {
    const values = used.map((name) => factOf(type, sample, name));
    notes.sides = undefined;
    let verdict;
    try {
      verdict = test(...given, ...(mayChange ? fromJson(toJson(values)) : values));
    } catch (error) {
      verdict = error instanceof Error ? error : new Error(`${error}`);
    }
    return { verdict, values };
  };
}

/**
 * What a law gives for a run: true, false, another value, or an error.
 * @type {(type: Recorded, law: Law, used: string[]) => (sample: Sample) => unknown}
 */
export function judge(type, law, used) {
  const evaluate = compile(type, law, used, { tried: new Map() });
  return (sample) => evaluate(sample).verdict;
}

/**
 * The names in a law that depend on the run. Throws if it has none, or an unknown one.
 * @param {Recorded} type
 * @param {string} name
 * @param {Law} law
 * @param {Sample[]} samples
 */
export function factsIn(type, name, law, samples) {
  const counted = samples.flatMap(({ counters }) => Object.keys(counters));
  const facts = ["n", "input", "result", ...new Set(counted), ...Object.keys(type.options ?? {})];
  if (samples.some(({ rows }) => rows?.length)) facts.push("rows");
  const known = [...facts, ...Object.keys(HELPERS)];
  const hints = [`a law can use ${known.join(", ")} and Math`];
  const typed = law.names.find((word) => !known.includes(word) && !Object.hasOwn(globalThis, word));
  if (typed)
    throw new Problems({
      message: `\`${name}\` has nothing named \`${typed}\``,
      typed,
      known,
      hints,
    });
  const used = law.names.filter((word) => facts.includes(word));
  if (!used.length)
    throw new Problems({ message: "this law checks nothing about the algorithm", hints });
  return used;
}

/**
 * Like `refute`, but a law fails, too, if the samples leave what it claims untried.
 * @type {typeof refute}
 */
export function tryOut(type, name, law, used, samples) {
  /** @type {Notes["tried"]} */
  const tried = new Map();
  const problem = refute(type, name, law, used, samples, tried);
  const [untried] = [...tried].find(([, hasRun]) => !hasRun) ?? [];
  if (problem || !untried) return problem;
  return {
    message: `this law checks nothing: none of the ${samples.length} inputs tries \`${untried}\``,
    hints: [`its list is always empty, or it is only about sizes beyond ${MAX_SIZE}`],
  };
}

/**
 * Looks for a run that breaks a law, and makes it small.
 * @param {Recorded} type
 * @param {string} name
 * @param {Law} law
 * @param {string[]} used
 * @param {Sample[]} samples
 * @param {Notes["tried"]} [tried]
 * @returns {Problem | undefined}
 */
export function refute(type, name, law, used, samples, tried = new Map()) {
  /** @type {Notes} */
  const notes = { tried };
  const evaluate = compile(type, law, used, notes);
  /** @type {(sample: Sample) => boolean} */
  const fails = (sample) => evaluate(sample).verdict !== true;
  const first = samples.find(fails);
  if (!first) return;
  const least = shrink(type, name, first, fails, law);
  const { verdict, values } = evaluate(least);
  const given = Object.entries(least.options ?? {}).filter(([, value]) => (value ?? "") !== "");
  const options = given.map(([key, value]) => `, ${key} ${show(value)}`);
  const kind = kindOf(type);
  const isWritten = isMap(least.input) || (kind.operations && Array.isArray(least.input[0]));
  const written = isWritten ? `"${kind.write(least.input)}"` : show(least.input);
  const example = `the input ${written}${options.join("")}`;
  if (verdict instanceof Misuse) {
    const message = `this law has no meaning for ${example}: ${verdict.message}`;
    return { message, hints: verdict.hint ? [verdict.hint] : [] };
  }
  if (verdict instanceof Error) return { message: `this law fails for ${example}: ${verdict}` };
  if (verdict !== false) {
    const message = `this law is neither true nor false, but ${show(verdict)}`;
    return { message, hints: ["a law is a condition, such as `swaps <= compares`"] };
  }
  /** @type {(pairs: [string, unknown][], joint: string) => string} */
  const list = (pairs, joint) => pairs.map(([text, it]) => `${text} is ${show(it)}`).join(joint);
  const named = list(
    used.map((fact, k) => [fact, values[k]]),
    ", ",
  );
  const label = list(
    (notes.sides ?? []).filter(([text, value]) => text !== show(value)),
    ", but ",
  );
  return { message: `this law is false for ${example}`, label, hints: [`there, ${named}`] };
}
