// Works out the condition of an `if` whose body shares its line. Runtimes report lines, so they do not
// show which way it went; the recorded values do, where it only compares whole numbers and the like.

import { isReference } from "./states.js";

/** @import { Access, Term, Value } from "./recording" */

/** Java's boxes of equal numbers are the same object only from -128 to 127. */
const SHARED_BOXES = 128;

/** @type {Record<string, (a: number, b: number) => Value | undefined>} */
const OPERATIONS = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "+": (a, b) => asInt(a + b),
  "-": (a, b) => asInt(a - b),
  "*": (a, b) => asInt(a * b),
  // Java and Python differ on negative numbers.
  "%": (a, b) => (a >= 0 && b > 0 ? a % b : undefined),
};

/**
 * A whole number that fits Java's `int`, or a character's code.
 * @type {(value: any) => number | undefined}
 */
const asInt = (value) =>
  typeof value === "number" && (value | 0) === value ? value : value?.char?.codePointAt(0);

/** @type {(a: Value, b: Value) => boolean} */
const isNullTest = (a, b) => a === null && (typeof b !== "object" || !b || isReference(b));

/**
 * Undefined wherever the runtime could disagree.
 * @param {Term} term
 * @param {(access: Access) => Value | undefined} lookUp
 * @returns {Value | undefined}
 */
export function evaluate(term, lookUp) {
  if (term === "unknown") return;
  if ("constant" in term) return term.constant;
  if ("operand" in term) return lookUp(term.operand);
  const [first, sign, second] = term.operation;
  const left = evaluate(first, lookUp);
  if (typeof left === "boolean" && ["&&", "and", "||", "or"].includes(sign)) {
    return left === (sign === "||" || sign === "or") ? left : evaluate(second, lookUp);
  }
  const right = evaluate(second, lookUp);
  if (left === undefined || right === undefined) return;
  const areFlags = typeof left === "boolean" && typeof right === "boolean";
  if (areFlags || isNullTest(left, right) || isNullTest(right, left)) {
    if (sign === "==" || sign === "is") return left === right;
    return sign === "!=" || sign === "is not" ? left !== right : undefined;
  }
  const [a, b] = [asInt(left), asInt(right)];
  if (a === undefined || b === undefined) return;
  const mayDiffer = a === b && (a < -SHARED_BOXES || a >= SHARED_BOXES) && /^[=!]=$/.test(sign);
  if (mayDiffer && [first, second].every((side) => Object.hasOwn(Object(side), "operand"))) return;
  return OPERATIONS[sign]?.(a, b);
}
