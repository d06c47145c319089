// The input of the edit distance: two words.

import { below, catalogue, refuse } from "kreide";
import { listed, quote, tidy, unquote, wordsOf } from "../../runtime/recorder/typed.js";

/** @import { InputKind, Random } from "../../types" */

const MAX_LETTERS = 24;
/** Few letters, so that random words have some in common. */
const LETTERS = "AEINRST";

const TEXTS = catalogue("types.edit-distance");

/** @param {unknown} raw */
function read(raw) {
  const text = unquote(tidy(`${raw}`));
  const list = Array.isArray(raw) ? raw : wordsOf(listed(text) ?? text);
  if (list.length !== 2 || list.some((word) => typeof word === "object")) {
    refuse(TEXTS.twoWords);
  }
  const words = list.map((word) => unquote(tidy(`${word}`)));
  const n = size(words);
  if (n > MAX_LETTERS) refuse(TEXTS.tooLong, { n, max: MAX_LETTERS });
  return words;
}

/** @param {string[]} words */
const size = (words) => Math.max(...words.map((word) => [...word].length));

/** @type {(n: number, random: Random, arrangement: string) => string[]} */
function generate(n, random, arrangement) {
  const letter = () => LETTERS[below(LETTERS.length, random)];
  const word = (/** @type {number} */ length) => Array.from({ length }, letter);
  const first = word(n);
  const second =
    arrangement === "similar"
      ? first.map((old) => [letter(), ""][below(6, random)] ?? old)
      : word(n - below(Math.ceil(n / 2) + 1, random));
  const words = [first.join(""), second.join("")];
  return below(2, random) ? words : words.reverse();
}

/** @type {InputKind} */
export const inputKind = {
  read,
  generate,
  size,
  write: (/** @type {string[]} */ words) => words.map(quote).join(" "),
  shrink: (/** @type {string[]} */ words) =>
    words.flatMap((word, w) =>
      [...word].map((_, k, letters) => words.with(w, letters.toSpliced(k, 1).join(""))),
    ),
  arrangements: {
    random: TEXTS.random,
    similar: TEXTS.similar,
  },
  hint: TEXTS.hint,
};
