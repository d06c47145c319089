// What the operators of a law mean. src/widget/law/rewrite.rs turns each into a call of these.

import { ARITHMETIC, isNumeric } from "./arithmetic.js";
import { defined, equal, holds, kindOf, misuse, order } from "./kinds.js";
import { methodsOf } from "./methods.js";

/**
 * What the evaluation of a law leaves behind.
 * @typedef {object} Notes
 * @property {[string, unknown][]} [sides] The two sides of the latest comparison, if it failed.
 * @property {Map<string, boolean>} tried For each part that could be skipped, whether it ever ran.
 */

/**
 * Different kinds are unequal. Where that hints at a slip, only `===` and `!==` say so.
 * @type {(name: string, a: unknown, b: unknown) => boolean}
 */
function same(name, a, b) {
  const isEqual = equal(name, a, b);
  if (isEqual || name.length === 3 || kindOf(a) === kindOf(b)) return isEqual;
  const kinds = [a, b].map(kindOf).sort().join();
  if (/null|number,text|list,set/.test(kinds)) return false;
  const hint = kinds.includes("truth")
    ? "put a condition in parentheses, as in `(swaps == 0) == isSorted(input)` or `!(swaps == 0)`"
    : "these are never equal; if either kind can occur here, write `===` or `!==`";
  return misuse(name, [a, b], hint);
}

/**
 * @param {any} a
 * @param {string} name
 * @param {any} b
 * @param {boolean} namesUndefined Whether the law spells out `undefined` on one side.
 */
function relates(a, name, b, namesUndefined) {
  if (name[0] === "<") return order(name, a, b) < name.length - 1;
  if (name[0] === ">") return order(name, a, b) > 1 - name.length;
  const isEqual = namesUndefined && a !== null && b !== null ? a === b : same(name, a, b);
  return isEqual === (name[0] === "=");
}

/** @param {Notes} notes */
export function operators(notes) {
  /**
   * @param {string} name
   * @param {boolean} decisive The value of the left side that spares the right one.
   * @returns {(left: unknown, guarded: string | null, right: () => unknown) => unknown}
   */
  const logical = (name, decisive) => (left, guarded, right) => {
    const isDecided = holds(name, left) === decisive;
    if (guarded && !notes.tried.get(guarded)) notes.tried.set(guarded, !isDecided);
    if (isDecided) return left;
    const value = right();
    if (typeof left !== "boolean" || typeof value === "boolean") return value;
    return misuse(name, [value], "write each comparison in full, as in `n == 1 || n == 2`");
  };

  return {
    ...ARITHMETIC,
    defined,
    "&&": logical("&&", false),
    "||": logical("||", true),
    /** @type {(words: string[], ...values: unknown[]) => boolean} Sides and operators take turns. */
    compare(words, ...values) {
      for (let k = 1; k < values.length; k++) {
        const left = words[2 * k - 2];
        const right = words[2 * k];
        const namesUndefined = left === "undefined" || right === "undefined";
        if (relates(values[k - 1], words[2 * k - 1], values[k], namesUndefined)) continue;
        notes.sides = [
          [left, values[k - 1]],
          [right, values[k]],
        ];
        return false;
      }
      notes.sides = undefined;
      return true;
    },
    /** @type {(key: any, map: any) => boolean} */
    in: (key, map) =>
      kindOf(map) === "map" && !(map instanceof Map) && ["text", "number"].includes(kindOf(key))
        ? Object.hasOwn(map, key)
        : misuse("in", [key, map], "it looks for a key; for a value, write `list.includes(x)`"),
    /** @type {(value: unknown) => boolean} */
    holds: (value) => holds("?", value),
    /** @type {(value: unknown) => boolean} */
    not: (value) => !holds("!", value),
    /** @type {(value: any) => unknown} */
    negate: (value) => (isNumeric(value) ? -value : misuse("-", [value])),
    /** @type {(value: any) => unknown} */
    invert: (value) =>
      kindOf(value) === "number" ? ARITHMETIC.xor(value, -1) : misuse("~", [value]),
    /** @type {(value: any) => unknown} */
    toNumber: (value) =>
      isNumeric(value) || typeof value === "string" ? +value : misuse("+", [value]),
    /** @type {(text: string, value: unknown) => unknown} */
    methods: (text, value) => methodsOf(value, text, notes.tried),
  };
}
