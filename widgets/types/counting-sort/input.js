// Whole numbers from a small range, or single letters.

import { catalogue, refuse } from "kreide";
import { isPlain, keysBelow } from "../../runtime/recorder/keys.js";

/** @import { Value } from "../../types" */

const TEXTS = catalogue("types.counting-sort");
const MAX_KEYS = 128;
const DIGITS = 10;

/** @type {(value: Value) => number} A letter's key is its place in the alphabet, from 1. */
export const keyOf = (value) => (typeof value === "number" ? value : parseInt(value, 36) - 9);

/** @type {(list: Value[]) => number[]} The least key and the greatest. */
export function rangeOf(list) {
  const keys = list.length ? list.map(keyOf) : [0];
  return [keys.reduce((a, b) => Math.min(a, b)), keys.reduce((a, b) => Math.max(a, b))];
}

export const inputKind = {
  ...keysBelow(DIGITS, (list) => {
    const odd = list.find((value) =>
      typeof value === "number"
        ? !Number.isInteger(value)
        : value.length > 1 || !isPlain([list[0], value]),
    );
    if (odd !== undefined) refuse(TEXTS.notKey, { odd });
    const [min, max] = rangeOf(list);
    if (max - min >= MAX_KEYS)
      refuse(TEXTS.tooWide, { min, max, k: max - min + 1, most: MAX_KEYS });
  }),
  hint: TEXTS.hint,
};
