// The input is n alone. How large it may be depends on the memo.

import { catalogue, choice, refuse } from "kreide";

/** @import { InputKind } from "../../types" */

const TEXTS = catalogue("types.fibonacci");
/** This makes 465 calls. */
const MAX_PLAIN = 12;
/** The last Fibonacci number that JavaScript holds exactly. */
const MAX_WITH_MEMO = 78;

/** @type {InputKind} */
export const inputKind = {
  hint: TEXTS.hint,
  write: String,
  size: Number,
  generate: (n) => n,
  shrink: (n) => (n ? [n - 1] : []),
  read(raw) {
    const [, digits] = /^(?:n ?= ?|f\w*\(|\[)?(\d+)[)\]]?$/i.exec(`${raw}`.trim()) ?? [];
    return digits && +digits <= MAX_WITH_MEMO
      ? +digits
      : refuse(TEXTS.notSize, { most: MAX_WITH_MEMO });
  },
  check(n, { memo }) {
    if (n > MAX_PLAIN && !memo) refuse(TEXTS.tooMany, { most: MAX_PLAIN });
  },
};

export const memo = choice(TEXTS.memo, [false, TEXTS.no], [true, TEXTS.yes]);
