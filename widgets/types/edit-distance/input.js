// The input of the edit distance: two words.

import { below, refuse } from "kreide";

/** @import { InputKind, Random } from "../../types" */

const MAX_LETTERS = 24;
/** Few letters, so that random words have some in common. */
const LETTERS = "AEINRST";
const EMPTY = '""';

/** @param {unknown} raw */
function read(raw) {
  const list = Array.isArray(raw) ? raw : (`${raw}`.match(/[^\s,;]+/g) ?? []);
  if (list.length !== 2 || list.some((word) => typeof word === "object" || /[\s,;]/.test(word))) {
    refuse({
      de: 'Bitte genau zwei Wörter, etwa TAFEL APFEL. Das leere Wort ist "".',
      en: 'Give exactly two words, such as BOARD BREAD. The empty word is "".',
    });
  }
  const words = list.map((word) => (word === EMPTY ? "" : `${word}`.normalize()));
  checkLength(size(words));
  return words;
}

/** @param {string[]} words */
const size = (words) => Math.max(...words.map((word) => [...word].length));

/** @param {number} n */
function checkLength(n) {
  if (n <= MAX_LETTERS) return;
  refuse(
    {
      de: "Ein Wort hat {n} Zeichen; erlaubt sind höchstens {max}.",
      en: "A word has {n} characters; at most {max} are allowed.",
    },
    { n, max: MAX_LETTERS },
  );
}

/** @type {(n: number, random: Random, arrangement: string) => string[]} */
function generate(n, random, arrangement) {
  checkLength(n);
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
  write: (/** @type {string[]} */ words) => words.map((word) => word || EMPTY).join(" "),
  shrink: (/** @type {string[]} */ words) =>
    words.flatMap((word, w) =>
      [...word].map((_, k, letters) => words.with(w, letters.toSpliced(k, 1).join(""))),
    ),
  arrangements: {
    random: { de: "zufällig", en: "random" },
    similar: { de: "ähnlich", en: "similar" },
  },
  hint: { de: "Zwei Wörter wie TAFEL APFEL", en: "Two words such as BOARD BREAD" },
};
