// The kinds of value in a law, and how they compare. Nothing is converted into another kind.

import { order as valueOrder } from "../../recorder/order.js";
import { isSameNumber, show } from "../compare.js";

/** What JavaScript would compute, but not as the law means it. */
export class Misuse extends Error {
  /**
   * @param {string} message
   * @param {string} [hint]
   */
  constructor(message, hint) {
    super(message);
    this.hint = hint;
  }
}

/** @type {Record<string, string>} */
const HINTS = {
  undefined: "look for a misspelt name, an index outside its list, or a missing `return`",
  null: "test for it first, as in `d == null || d < n`",
};

/** @param {any} value */
export function kindOf(value) {
  const type = typeof value;
  if (type === "number" || type === "bigint") return value === value ? "number" : "NaN";
  if (type === "string") return "text";
  if (type === "boolean") return "truth value";
  if (type !== "object") return type;
  if (value === null) return "null";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "list";
  if (value instanceof Set) return "set";
  return value instanceof Map || Object.getPrototypeOf(value) === Object.prototype
    ? "map"
    : "object";
}

/** @param {unknown} value */
function describe(value) {
  const kind = kindOf(value);
  if (["null", "undefined", "NaN"].includes(kind)) return kind;
  if (kind === "function") return "a function";
  return `the ${kind} ${kind === "text" ? JSON.stringify(value) : show(value)}`;
}

/**
 * @param {string} name An operator or a function.
 * @param {unknown[]} values
 * @param {string} [hint]
 * @returns {never}
 */
export function misuse(name, values, hint) {
  const cause = values.map((value) => HINTS[kindOf(value)]).find(Boolean);
  throw new Misuse(`\`${name}\` cannot take ${values.map(describe).join(" and ")}`, cause ?? hint);
}

/** @type {(text: string, value: unknown) => unknown} `text` is how the law writes the value. */
export function defined(text, value) {
  if (value === undefined) throw new Misuse(`\`${text}\` is undefined`, HINTS.undefined);
  return value;
}

/**
 * Numbers have an order, and so have texts and truth values, but each kind only among itself.
 * @type {(name: string, a: any, b: any) => -1 | 0 | 1}
 */
export function order(name, a, b) {
  // Nearly all values are numbers, which are spared the checks below. NaN falls through.
  if (typeof a === "number" && typeof b === "number") {
    if (a <= b) return a < b ? -1 : 0;
    if (a > b) return 1;
  }
  const kind = kindOf(a);
  if (kind !== kindOf(b) || (kind !== "number" && kind !== "text" && kind !== "truth value")) {
    misuse(name, [a, b], "it orders numbers with numbers, and texts with texts");
  }
  return valueOrder(a, b);
}

/** @type {(value: unknown) => boolean} */
const looksNumeric = (value) => typeof value === "string" && !Number.isNaN(+value);

/** @type {(map: any) => [unknown, unknown][]} */
const entriesOf = (map) => (map instanceof Map ? [...map] : Object.entries(map));

/** @type {(name: string, a: any[], b: any[]) => boolean} */
function sameMembers(name, a, b) {
  /** @type {(some: any[], all: any[]) => boolean} */
  const isPart = (some, all) => some.every((one) => all.some((other) => equal(name, one, other)));
  return a.length === b.length && isPart(a, b) && isPart(b, a);
}

/**
 * Whether two values have the same content. Sets and maps may have it in any order.
 * @type {(name: string, a: any, b: any) => boolean}
 */
export function equal(name, a, b) {
  if (a === b && (typeof a === "number" || typeof a === "string")) return true;
  const kind = kindOf(a);
  const other = kindOf(b);
  if (kind === other) {
    if (kind === "number") return isSameNumber(a, b);
    if (kind === "text" || kind === "truth value" || kind === "null") return a === b;
    if (kind === "list") {
      return a.length === b.length && [...a].every((item, k) => equal(name, item, b[k]));
    }
    if (kind === "set") return sameMembers(name, [...a], [...b]);
    if (kind === "map") {
      // The keys of an object are always text.
      const maps = a instanceof Map && b instanceof Map ? [a, b] : [a, b].map(asObject);
      return sameMembers(name, entriesOf(maps[0]), entriesOf(maps[1]));
    }
  }
  const kinds = [kind, other];
  if (kinds.some((one) => ["undefined", "NaN", "function", "object"].includes(one))) {
    misuse(name, [a, b]);
  }
  if (kinds.includes("number") && [a, b].some(looksNumeric)) {
    misuse(name, [a, b], "convert one of them with `Number(…)` or `String(…)`");
  }
  // A set that the algorithm returns has become a list.
  return kinds.includes("set") && kinds.includes("list") && sameMembers(name, [...a], [...b]);
}

/** @type {(map: any) => object} */
const asObject = (map) => (map instanceof Map ? Object.fromEntries(map) : map);

/**
 * A value where a condition belongs. As in C, zero and null are false. Languages disagree on an
 * empty list or text, so those are refused.
 * @type {(name: string, value: unknown) => boolean}
 */
export function holds(name, value) {
  if (typeof value === "boolean") return value;
  if (value === null || kindOf(value) === "number") return !!value;
  return misuse(name, [value], "it needs a condition, such as `result.length > 0`");
}
