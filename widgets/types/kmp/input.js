// The input of a string search: a text and a pattern.

import { below, catalogue, refuse } from "kreide";
import { QUOTED, listed, quote, wordsOf } from "../../runtime/recorder/typed.js";

/** @import { InputKind, Option, Random } from "../../types" */

const [MAX_TEXT, MAX_PATTERN] = [120, 24];
const IN_QUOTES = RegExp(`^(?:${QUOTED})$`);

const TEXTS = catalogue("types.kmp");

/** @type {(word: string) => string} Inside quotes every character counts, even a space at the end. */
const bare = (word) => (IN_QUOTES.test(word) ? word.slice(1, -1) : word);

/** @type {(raw: any) => unknown[]} What is not plainly two parts stays whole, as it may be a text alone. */
function partsOf(raw) {
  if (typeof raw === "object" && raw) return Array.isArray(raw) ? raw : [raw.text, raw.pattern];
  const text = `${raw}`.trim();
  const list = /^\[.*,/.test(text) && listed(text);
  const words = wordsOf(list || text);
  const isPair = list || words.join(" ") === text || words.some((word) => IN_QUOTES.test(word));
  return (words.length === 2 && isPair ? words : [text]).map(bare);
}

/** @param {unknown} raw A text and a pattern, or a text alone. */
function read(raw) {
  const parts = partsOf(raw).filter((part, k) => !k || part !== undefined);
  // YAML has read 0010 as the number 10 by now, so the digits as typed are lost.
  if ([raw, ...parts].some((part) => typeof part === "number")) refuse(TEXTS.digits);
  if (parts.length > 2 || parts.some((part) => typeof part !== "string")) refuse(TEXTS.twoParts);
  return parts.map((part) => `${part}`.normalize());
}

/** @type {Option} A block without it has no field, and a generated input brings its own pattern. */
export const pattern = {
  label: TEXTS.pattern,
  default: null,
  read: (raw) => (raw === null ? null : bare(read([raw])[0])),
  generate: () => "",
};

/**
 * With the option `pattern`, all of the input is the text.
 * @type {(input: string[], options: Record<string, any>) => string[]}
 */
export function textAndPattern(input, { pattern }) {
  if (pattern) return [input.join(" "), pattern];
  return input.length === 1 ? wordsOf(input[0]) : input;
}

/** @type {(input: string[], options: Record<string, any>) => void} */
function check(input, options) {
  const parts = textAndPattern(input, options);
  if (parts.length !== 2) refuse(TEXTS.twoParts);
  const [text, pattern] = parts;
  if ([...text].length > MAX_TEXT || [...pattern].length > MAX_PATTERN) {
    refuse(TEXTS.tooLong, { text: MAX_TEXT, pattern: MAX_PATTERN });
  }
}

/**
 * A text is pieced together from starts of its pattern, so that the search is often misled.
 * @type {(n: number, random: Random, arrangement: string) => string[]}
 */
function generate(n, random, arrangement) {
  if (n > MAX_TEXT) refuse(TEXTS.tooLong, { text: MAX_TEXT, pattern: MAX_PATTERN });
  const m = Math.min(MAX_PATTERN, Math.ceil(n * 0.4));
  if (arrangement === "worst") return ["A".repeat(n), "B".padStart(m, "A")];
  const letter = () => "AABBC"[below(5, random)];
  const pattern = Array.from({ length: m }, letter).join("");
  let text = "";
  while (text.length < n) text += pattern.slice(0, below(m, random)) + letter();
  if (below(2, random)) text += pattern;
  return [text.slice(text.length - n), pattern];
}

/** @type {InputKind} */
export const inputKind = {
  read,
  check,
  generate,
  write: (/** @type {string[]} */ parts) => parts.map(quote).join(" "),
  size: (input, options = {}) => [...textAndPattern(input, options)[0]].length,
  shrink: (/** @type {string[]} */ parts) =>
    parts.flatMap((part, p) =>
      [...part].map((_, k, letters) => parts.with(p, letters.toSpliced(k, 1).join(""))),
    ),
  arrangements: { random: TEXTS.random, worst: TEXTS.worst },
  hint: TEXTS.hint,
};
