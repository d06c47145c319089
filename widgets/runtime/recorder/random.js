// Seeded numbers. Published pages depend on these exact values, so they must never change.

/** @import { Random } from "../../types" */

/** The engine's own, for a new input that should surprise. A run replaces `Math.random`. */
export const unseeded = Math.random;

/**
 * The generator Mulberry32.
 * @param {number} seed
 * @returns {Random}
 */
export function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), seed | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * A whole number from 0 to `bound` - 1.
 * @type {(bound: number, random: Random) => number}
 */
export const below = (bound, random) => Math.floor(random() * bound);

/**
 * Fisher-Yates, in place.
 * @template T
 * @param {T[]} items
 * @param {Random} random
 */
export function shuffle(items, random) {
  for (let i = items.length - 1; i > 0; i--) {
    const j = below(i + 1, random);
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
  return items;
}
