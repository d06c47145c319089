// Makes a counterexample as small as it can be.

import { generateOptions, kindOf } from "../../recorder/input.js";
import { sampleOf } from "../samples.js";

/** @import { Law, Recorded, Sample } from "../types" */

/** So that a `shrink` that leads in a circle still ends. */
const MAX_RUNS = 1500;
/** Of all counters together. Long runs must stop the search before the script's limits do. */
const MAX_COUNTED = 400_000;
/** How often options, such as a key to look for, are drawn anew for a smaller input. */
const OPTION_DRAWS = 4;

/**
 * Shorter lists, then lower numbers. Both keep the values' order, and so the arrangement.
 * @param {any[]} list
 */
function* smallerLists(list) {
  for (let cut = list.length >> 1; cut > 0; cut >>= 1) {
    for (let at = 0; at < list.length; at += cut) yield list.toSpliced(at, cut);
  }
  // The numbers of operations such as ["insert", 5] shrink too.
  const isCalls = list.every((item) => Array.isArray(item) && typeof item[0] === "string");
  const numbers = isCalls ? list.flatMap((call) => call.slice(1)) : list;
  if (!numbers.every(Number.isInteger)) return;
  /** @type {(change: (value: number) => number) => any[]} */
  const changed = (change) =>
    list.map((item) => (isCalls ? [item[0], ...item.slice(1).map(change)] : change(item)));
  const ranked = [...new Set(numbers)].sort((a, b) => a - b);
  if (ranked.at(-1) > ranked.length) yield changed((value) => ranked.indexOf(value) + 1);
  for (const [rank, value] of ranked.entries()) {
    const least = (ranked[rank - 1] ?? 0) + 1;
    for (let gap = value - least; gap > 0; gap >>= 1) {
      yield changed((other) => (other === value ? value - gap : other));
    }
  }
}

/**
 * @param {Recorded} type
 * @param {string} name
 * @param {Sample} failing
 * @param {(sample: Sample) => boolean} fails
 * @param {Law} law
 */
export function shrink(type, name, failing, fails, law) {
  // The type's own `shrink` might leave the arrangement.
  const own = law.arrangement ? undefined : kindOf(type).shrink;
  const hasRows = law.names.includes("rows");
  const draws = Object.values(type.options ?? {}).some((option) => option.generate)
    ? OPTION_DRAWS
    : 0;
  const random = globalThis.seeded(1);
  let [runs, counted] = [0, 0];

  /** @param {Sample} sample */
  function smaller({ input, options }) {
    for (const candidate of own?.(input) ?? (Array.isArray(input) ? smallerLists(input) : [])) {
      for (let draw = 0; draw <= draws && runs++ < MAX_RUNS && counted < MAX_COUNTED; draw++) {
        const drawn = draw ? generateOptions(type, candidate, random) : {};
        const sample = sampleOf(type, name, candidate, { ...options, ...drawn }, hasRows);
        for (const name in sample?.counters) counted += Math.abs(sample.counters[name]);
        if (sample && fails(sample)) return sample;
      }
    }
  }

  for (let next; (next = smaller(failing));) failing = next;
  return failing;
}
