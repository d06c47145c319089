// The functions that a law can call. Each refuses values that it is not meant for.

import { ARITHMETIC, isNumeric } from "./arithmetic.js";
import { Misuse, equal, holds, kindOf, misuse, order } from "./kinds.js";

/** @typedef {(...values: any[]) => any} Helper */

/** @type {(values: unknown[]) => boolean} Whether `map` or its like made the call. */
const isCallback = (values) => values.length === 3 && Array.isArray(values[2]);

/**
 * JavaScript ignores a surplus argument, as in `lg(n, 10)` or `floor(0,5 * n)`.
 * @type {(name: string, helper: Helper) => Helper}
 */
const ofOne =
  (name, helper) =>
  (...values) =>
    values.length === 1 || isCallback(values)
      ? helper(values[0])
      : misuse(name, values, "it takes one value; decimals have a point, as in `0.5`");

/** @type {(name: string, helper: (list: any[]) => unknown) => Helper} */
const ofList = (name, helper) =>
  ofOne(name, (list) =>
    list?.[Symbol.iterator] && !(list instanceof Map)
      ? helper([...list])
      : misuse(name, [list], "it takes a list; `Object.values(map)` makes one of a map"),
  );

/** @type {(name: string, sign: number) => Helper} */
const extreme =
  (name, sign) =>
  (...values) => {
    const all = values.map((value) => (value instanceof Set ? [...value] : value)).flat();
    if (!all.length) {
      throw new Misuse(`\`${name}\` has no value for an empty list`, "test its length first");
    }
    return all.reduce((best, value) => (order(name, best, value) === sign ? value : best), all[0]);
  };

/** @type {(name: string, compute: Helper) => Helper} */
function numeric(name, compute) {
  /** @type {Helper} */
  const checked = (...values) => {
    if (!values.every(isNumeric)) misuse(name, values, "it computes with numbers");
    const value = compute(...values.map(Number));
    return Number.isNaN(value) ? misuse(name, values, "the result is undefined") : value;
  };
  return compute.length === 1 ? ofOne(name, checked) : checked;
}

/** @type {(name: "floor" | "ceil" | "round" | "trunc") => Helper} */
function rounding(name) {
  const round = numeric(name, Math[name]);
  return (...values) => (typeof values[0] === "bigint" ? values[0] : round(...values));
}

/** @type {Record<string, Helper>} */
export const HELPERS = {
  inversions: ofList("inversions", (list) => {
    // Checked once, as the loop below is the costliest part of most laws.
    list.forEach((value) => order("inversions", list[0], value));
    if (typeof list[0] === "string") {
      const words = list.toSorted((a, b) => order("inversions", a, b));
      list = list.map((word) => words.indexOf(word));
    }
    let count = 0;
    for (let j = 0; j < list.length; j++) {
      for (let i = 0; i < j; i++) if (list[i] > list[j]) count++;
    }
    return count;
  }),
  isSorted: ofList("isSorted", (list) =>
    list.every((value, k) => order("isSorted", list[k && k - 1], value) <= 0),
  ),
  sorted: ofList("sorted", (list) => list.sort((a, b) => order("sorted", a, b))),
  sum: ofList("sum", (list) => list.reduce(ARITHMETIC["+"], 0)),
  min: extreme("min", 1),
  max: extreme("max", -1),
  abs: ofOne("abs", (value) =>
    isNumeric(value) ? ARITHMETIC["*"](value, value < 0 ? -1 : 1) : misuse("abs", [value]),
  ),
  ceil: rounding("ceil"),
  floor: rounding("floor"),
  lg: numeric("lg", Math.log2),
  ln: numeric("ln", Math.log),
  sqrt: numeric("sqrt", Math.sqrt),
  xor: ARITHMETIC.xor,
};

function checkedMath() {
  const { min, max, abs, ceil, floor } = HELPERS;
  const all = Object.getOwnPropertyNames(Math).map((name) => {
    const member = Reflect.get(Math, name);
    return [name, typeof member === "function" ? numeric(name, member) : member];
  });
  const exact = { round: rounding("round"), trunc: rounding("trunc"), pow: ARITHMETIC["**"] };
  return { ...Object.fromEntries(all), min, max, abs, ceil, floor, ...exact };
}

/** @type {(name: string, value: unknown) => unknown} JavaScript finds every set and map empty. */
const withoutSets = (name, value) =>
  value instanceof Set || value instanceof Map
    ? misuse(name, [value], "compare it with `==`, or make a list of it, as in `[...set]`")
    : value;

/** @type {(key: string, value: unknown) => unknown} JSON would write `null` for infinity. */
const jsonValue = (_, value) =>
  typeof value === "number" && !Number.isFinite(value)
    ? `${value}`
    : withoutSets("JSON.stringify", value);

/** Holds each list or map once, as it does each number. */
class ContentSet extends Set {
  /** @param {unknown} value */
  add(value) {
    const isKnown =
      typeof value === "object" && [...this].some((member) => equal("Set", member, value));
    return isKnown ? this : super.add(value);
  }

  toString() {
    return `${withoutSets("String", this)}`;
  }
}

/**
 * What stands in for JavaScript's own globals. Few laws use one, so each is made on demand.
 * @type {Record<string, () => unknown>}
 */
export const GLOBALS = {
  Boolean: () =>
    ofOne("Boolean", (value) => (typeof value === "string" ? !!value : holds("Boolean", value))),
  JSON: () => ({
    parse: JSON.parse,
    stringify: (/** @type {unknown} */ value) => JSON.stringify(value, jsonValue),
  }),
  Math: checkedMath,
  Set: () => ContentSet,
  isFinite: () => (/** @type {unknown} */ value) =>
    typeof value === "bigint" || Number.isFinite(value),
  isNaN: () => (/** @type {unknown} */ value) => kindOf(value) !== "number",
};
