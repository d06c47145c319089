// The input of a string search: a text and a pattern.

import { below, catalogue, refuse } from "kreide";
import { QUOTED, listed, quote, wordsOf } from "../../runtime/recorder/typed.js";

/** @import { InputKind, Random } from "../../types" */

const [MAX_TEXT, MAX_PATTERN] = [120, 24];
const IN_QUOTES = RegExp(`^(?:${QUOTED})$`);

const TEXTS = catalogue("types.kmp");

/** @type {(raw: any) => unknown[]} Inside quotes every character counts, even a space at the end. */
function partsOf(raw) {
  if (typeof raw === "object" && raw) return Array.isArray(raw) ? raw : [raw.text, raw.pattern];
  const text = `${raw}`.trim();
  const words = wordsOf((/^\[.*,/.test(text) && listed(text)) || text);
  return words.map((word) => (IN_QUOTES.test(word) ? word.slice(1, -1) : word));
}

/** @param {unknown} raw */
function read(raw) {
  const parts = partsOf(raw);
  // YAML has read 0010 as the number 10 by now, so the digits as typed are lost.
  if (parts.some((part) => typeof part === "number")) refuse(TEXTS.digits);
  if (parts.length !== 2 || parts.some((part) => typeof part !== "string")) refuse(TEXTS.twoParts);
  const [text, pattern] = parts.map((part) => `${part}`.normalize());
  if ([...text].length > MAX_TEXT || [...pattern].length > MAX_PATTERN) {
    refuse(TEXTS.tooLong, { text: MAX_TEXT, pattern: MAX_PATTERN });
  }
  return [text, pattern];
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
  generate,
  write: (/** @type {string[]} */ parts) => parts.map(quote).join(" "),
  size: ([text]) => [...text].length,
  shrink: (/** @type {string[]} */ parts) =>
    parts.flatMap((part, p) =>
      [...part].map((_, k, letters) => parts.with(p, letters.toSpliced(k, 1).join(""))),
    ),
  arrangements: { random: TEXTS.random, worst: TEXTS.worst },
  hint: TEXTS.hint,
};
