// Whole numbers from 0 on, or words of one length, and their digits.

import { catalogue, refuse } from "kreide";
import { isPlain, keysBelow } from "../../runtime/recorder/keys.js";

/** @import { Value } from "../../types" */

const TEXTS = catalogue("types.radix-sort");
const MAX_DIGITS = 9;
const THREE_DIGITS = 1000;

/** @type {(value: Value, pass: number) => string} Counted from the right, and from 1. */
export const digitOf = (value, pass) => `${value}`.at(-pass) ?? "0";

export const inputKind = {
  ...keysBelow(THREE_DIGITS, (list) => {
    for (const odd of list) {
      const isWord = typeof odd === "string";
      const isKey = isWord ? isPlain([list[0], odd]) : Number.isInteger(odd) && odd >= 0;
      if (!isKey || `${odd}`.length > MAX_DIGITS) refuse(TEXTS.notKey, { odd, most: MAX_DIGITS });
      if (isWord && odd.length !== `${list[0]}`.length)
        refuse(TEXTS.uneven, { first: list[0], odd });
    }
  }),
  hint: TEXTS.hint,
};
