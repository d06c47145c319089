// How far from its first slot a key looks in try i, and how sentences and the caption write that.

import { mod } from "../../runtime/structures/hashing.js";

/**
 * @typedef {object} Probing
 * @property {(i: number, k: number, m: number) => number} offset
 * @property {(i: number, k: number, m: number) => string} term
 * @property {(m: number) => string} formula
 */

export const TOMBSTONE = "†";

/** @type {(k: number, m: number) => number} */
const stride = (k, m) => 1 + mod(k, m - 1);

/** @type {Record<string, Probing>} */
export const PROBINGS = {
  linear: {
    offset: (i) => i,
    term: (i) => `${i}`,
    formula: (m) => `h(k, i) = (k + i) mod ${m}`,
  },
  quadratic: {
    offset: (i) => i * i,
    term: (i) => `${i}²`,
    formula: (m) => `h(k, i) = (k + i²) mod ${m}`,
  },
  double: {
    offset: (i, k, m) => i * stride(k, m),
    term: (i, k, m) => `${i} · ${stride(k, m)}`,
    formula: (m) => `h(k, i) = (k + i · (1 + k mod ${m - 1})) mod ${m}`,
  },
};
