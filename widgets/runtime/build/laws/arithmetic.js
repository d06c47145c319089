// Arithmetic in laws: on numbers only, and exact for integers of any size.

import { kindOf, misuse } from "./kinds.js";

/** @typedef {(a: any, b: any) => any} Operation */

const { MAX_SAFE_INTEGER, isInteger } = Number;

/**
 * A truth value counts as 0 or 1, as in `(n >= 6) * (n - 4)`.
 * @type {(value: unknown) => boolean}
 */
export const isNumeric = (value) => kindOf(value) === "number" || typeof value === "boolean";

/** @type {(value: unknown) => boolean} */
const isWhole = (value) => typeof value !== "number" || isInteger(value);

/** @type {(value: bigint) => number | bigint} */
const narrowed = (value) => (Math.abs(Number(value)) <= MAX_SAFE_INTEGER ? Number(value) : value);

/**
 * Computes in floating point, and again with BigInts where that may have rounded an integer.
 * @param {string} name
 * @param {Operation} compute
 * @param {Operation} [staysWhole] Whether the result for these two BigInts is an integer.
 * @returns {Operation}
 */
const exact = (name, compute, staysWhole) => (a, b) => {
  if (typeof a === "number" && typeof b === "number") {
    const usual = compute(a, b);
    if (usual <= MAX_SAFE_INTEGER && usual >= -MAX_SAFE_INTEGER) return usual;
  }
  if (!isNumeric(a) || !isNumeric(b)) misuse(name, [a, b], "it computes with numbers");
  if (isWhole(a) && isWhole(b) && (staysWhole?.(BigInt(a), BigInt(b)) ?? true)) {
    return narrowed(compute(BigInt(a), BigInt(b)));
  }
  const value = compute(Number(a), Number(b));
  const wasInfinite = [a, b].some((one) => one === Infinity || one === -Infinity);
  if (Number.isNaN(value) || !(isFinite(value) || wasInfinite)) {
    misuse(name, [a, b], "the result is undefined or too large; leave this case out with `||`");
  }
  return value;
};

/**
 * Works on all bits of an integer, where JavaScript keeps 32. A fraction is cut off, as there.
 * @type {(name: string, compute: Operation) => Operation}
 */
const bitwise = (name, compute) => (a, b) => {
  if (![a, b].every((one) => typeof one === "bigint" || Number.isFinite(one))) {
    misuse(name, [a, b], "join conditions with `&&` or `||`, and write `(n & 1) == 0` for bits");
  }
  const [x, y] = [a, b].map((one) => BigInt(typeof one === "number" ? Math.trunc(one) : one));
  return narrowed(compute(x, y));
};

const add = exact("+", (a, b) => a + b);

/** @type {Record<string, Operation>} */
export const ARITHMETIC = {
  "+": (a, b) => (typeof a === "string" && typeof b === "string" ? a + b : add(a, b)),
  "-": exact("-", (a, b) => a - b),
  "*": exact("*", (a, b) => a * b),
  "/": exact(
    "/",
    (a, b) => a / b,
    (a, b) => b !== 0n && !(a % b),
  ),
  "%": exact(
    "%",
    (a, b) => a % b,
    (_, b) => b !== 0n,
  ),
  "**": exact(
    "**",
    (a, b) => a ** b,
    (_, b) => b >= 0n,
  ),
  "&": bitwise("&", (a, b) => a & b),
  "|": bitwise("|", (a, b) => a | b),
  "<<": bitwise("<<", (a, b) => a << b),
  ">>": bitwise(">>", (a, b) => a >> b),
  ">>>": bitwise(">>>", (a, b) => BigInt.asUintN(32, a) >> b),
  xor: bitwise("xor", (a, b) => a ^ b),
};
