// Checks `laws:`, the claims about every input.

import { kindOf, sizeOf } from "../recorder/input.js";
import { order } from "../recorder/values.js";
import { isMap, show } from "./compare.js";
import { Problems } from "./sandbox.js";
import { shrink } from "./shrink.js";

/** @import { Law, Problem, Recorded, Sample } from "./types" */

/** @type {(pick: (...numbers: number[]) => number) => (...values: any[]) => number} */
const ofLists =
  (pick) =>
  (...values) =>
    pick(...values.flat());

/** @type {Record<string, (...values: any[]) => unknown>} */
const HELPERS = {
  inversions(list) {
    let count = 0;
    for (let j = 0; j < list.length; j++) {
      for (let i = 0; i < j; i++) if (list[i] > list[j]) count++;
    }
    return count;
  },
  isSorted: (list) => [...list].every((value, k) => !k || list[k - 1] <= value),
  sorted: (list) => [...list].sort(order),
  sum: (list) => [...list].reduce((total, value) => total + value, 0),
  min: ofLists(Math.min),
  max: ofLists(Math.max),
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  lg: Math.log2,
};

/** @type {(value: any) => any} */
const copy = (value) => (typeof value === "object" ? JSON.parse(JSON.stringify(value)) : value);

/** @type {(value: unknown) => boolean} */
const isCompound = (value) => Array.isArray(value) || isMap(value);

/**
 * @param {Recorded} type
 * @param {Law} law
 * @param {string[]} used The names in it that depend on the run.
 */
function compile(type, law, used) {
  const helpers = law.names.filter((name) => Object.hasOwn(HELPERS, name) && !used.includes(name));
  const test = new Function("$compare", ...helpers, ...used, `return (${law.code})`);
  const functions = helpers.map((name) => HELPERS[name]);

  /** @param {Sample} sample */
  return ({ input, options, result, counters, rows }) => {
    /** @type {Record<string, unknown>} */
    const facts = { ...options, ...counters, n: sizeOf(kindOf(type), input), input, result, rows };
    // A counter that this run never touched is zero.
    const values = used.map((name) => (name in facts ? facts[name] : 0));
    /** @type {[string, unknown][]} The two sides of the latest comparison. */
    let sides = [];
    /** @type {(a: any, b: any, holds: (a: any, b: any) => boolean, words: string[]) => boolean} */
    const compare = (a, b, holds, [left, operator, right]) => {
      sides = [
        [left, a],
        [right, b],
      ];
      // Two lists are equal if their values are, which is what a law means by it.
      const byContent = isCompound(a) && isCompound(b) && /^[=!]/.test(operator);
      return byContent ? holds(JSON.stringify(a), JSON.stringify(b)) : holds(a, b);
    };
    let verdict;
    try {
      verdict = test(compare, ...functions, ...values.map(copy));
    } catch (error) {
      verdict = error instanceof Error ? error : new Error(`${error}`);
    }
    return { verdict, sides, values };
  };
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
  const typed = law.names.find((it) => !known.includes(it) && !Object.hasOwn(globalThis, it));
  if (typed)
    throw new Problems({
      message: `\`${name}\` has nothing named \`${typed}\``,
      typed,
      known,
      hints,
    });
  const used = law.names.filter((it) => facts.includes(it));
  if (!used.length)
    throw new Problems({ message: "this law checks nothing about the algorithm", hints });
  return used;
}

/**
 * Looks for a run that breaks a law, and makes it small.
 * @param {Recorded} type
 * @param {string} name
 * @param {Law} law
 * @param {string[]} used
 * @param {Sample[]} samples
 * @returns {Problem | undefined}
 */
export function refute(type, name, law, used, samples) {
  const evaluate = compile(type, law, used);
  /** @type {(sample: Sample) => boolean} */
  const fails = (sample) => evaluate(sample).verdict !== true;
  const first = samples.find(fails);
  if (!first) return;
  const least = shrink(type, name, first, fails, !!law.arrangement);
  const { verdict, sides, values } = evaluate(least);
  const options = Object.entries(least.options ?? {}).map(([key, it]) => `, ${key} ${show(it)}`);
  const written = isMap(least.input) ? `"${kindOf(type).write(least.input)}"` : show(least.input);
  const example = `the input ${written}${options.join("")}`;
  if (verdict instanceof Error) return { message: `this law fails for ${example}: ${verdict}` };
  if (verdict !== false) {
    const message = `this law is neither true nor false, but ${show(verdict)}`;
    return { message, hints: ["a law is a condition, such as `swaps <= compares`"] };
  }
  /** @type {(pairs: [string, unknown][], joint: string) => string} */
  const list = (pairs, joint) => pairs.map(([text, it]) => `${text} is ${show(it)}`).join(joint);
  const named = list(
    used.map((it, k) => [it, values[k]]),
    ", ",
  );
  const label = list(
    sides.filter(([text, value]) => text !== show(value)),
    ", but ",
  );
  return { message: `this law is false for ${example}`, label, hints: [`there, ${named}`] };
}
