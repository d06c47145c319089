// What the hash tables share.

import { catalogue, refuse, step } from "kreide";

/** @import { Value } from "../../types" */

const TEXTS = catalogue("runtime.structures");

/** Never negative, unlike `%`. @type {(k: number, m: number) => number} */
export const mod = (k, m) => ((k % m) + m) % m;

/**
 * The number that stands for a key. A word's is that of Java's `hashCode`.
 * @param {Value} key
 */
export function codeOf(key) {
  if (typeof key === "number") return key;
  return key.split("").reduce((code, unit) => (31 * code + unit.charCodeAt(0)) | 0, 0);
}

/** @type {(name: string, key: Value) => void} */
export function check(_, key) {
  if (!Number.isInteger(key) && !/^\p{L}/u.test(`${key}`)) refuse(TEXTS.notKey, { key });
}

/**
 * An operation's first step, and for a word a second that tells its number.
 * @type {(job: string, x: Value) => void}
 */
export function announce(job, x) {
  step(job, { x });
  if (x !== codeOf(x)) step({ line: job, text: TEXTS.wordCode }, { x, k: codeOf(x) });
}

/** The least prime from `n` on, which is at least 2. @param {number} n */
export function nextPrime(n) {
  for (let d = 2; d * d <= n; d++) if (n % d === 0) return nextPrime(n + 1);
  return n;
}
