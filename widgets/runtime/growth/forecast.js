// Tells from short runs whether a long one would pass the limit.

/** @typedef {[size: number, steps: number]} Effort */

/** Shorter runs say too little about longer ones. */
export const TELLING_STEPS = 10_000;
/** n lg n looks like a higher power while n is small. This keeps the forecast on the low side. */
const LENIENCE = 0.1;
/** Two runs must differ by this factor in their steps, or chance would decide the forecast. */
const SPAN = 16;
/** What grows by a higher power of n than this is taken to be exponential. */
const MAX_POWER = 5;

/**
 * The sizes to run, with further ones wherever the next would be too large a leap in the dark.
 * @param {number[]} sizes Ascending.
 */
export function ladderTo(sizes) {
  /** @type {number[]} */
  const ladder = [];
  for (const size of sizes) {
    for (let n = ladder.at(-1) ?? 4; size > 4 * n;) ladder.push((n *= 2));
    ladder.push(size);
  }
  return ladder;
}

/**
 * The size at which runs will take `limit` steps if they go on growing as they have.
 * @param {Effort[]} efforts By ascending size.
 * @param {number} limit
 */
export function reachOf(efforts, limit, lenience = LENIENCE) {
  const [size, steps] = efforts[efforts.length - 1];
  const earlier = efforts.findLast((effort) => effort[1] > 0 && SPAN * effort[1] <= steps);
  if (steps < TELLING_STEPS || !earlier) return Infinity;
  const power = Math.log(steps / earlier[1]) / Math.log(size / earlier[0]);
  if (power > MAX_POWER) {
    return size + ((size - earlier[0]) * Math.log(limit / steps)) / Math.log(steps / earlier[1]);
  }
  return size * (limit / steps) ** (1 / Math.max(power - lenience, LENIENCE));
}
