// Text as people type and paste it: any quotation marks, dashes and brackets.

import { catalogue, refuse } from "./text.js";

/** A name in any pair of quotation marks. It has no groups, so other patterns can hold it. */
export const QUOTED = `"[^"]*"|'[^']*'|[„“”][^“”"]*[“”"]|[‚‘’][^‘’]*[‘’]|[«»][^«»]*[«»]`;
const ALL_QUOTED = RegExp(`^(?:${QUOTED})$`);
const WORD = RegExp(`(?:${QUOTED})(?![^\\s,;])|[^\\s,;]+`, "g");

const TEXTS = catalogue("runtime.recorder");

/** @type {(text: string) => string} With plain spaces and dashes, and nothing invisible. */
export const tidy = (text) =>
  text
    .replace(/[\u00ad\u200b\u2060]/g, "")
    .replace(/[^\S\n]/g, " ")
    .replace(/[‐-—−]/g, "-")
    .normalize()
    .trim();

/** @type {(text: string) => string} */
export const unquote = (text) => (ALL_QUOTED.test(text) ? unquote(text.slice(1, -1).trim()) : text);

/** @type {(word: string) => string} So that `wordsOf` and `unquote` give the word back. */
export const quote = (word) =>
  /^[^\s,;"'„“”‚‘’«»]+$/.test(word) ? word : word.includes('"') ? `«${word}»` : `"${word}"`;

/**
 * What stands between spaces, commas and semicolons. A quoted name is one word, with its marks.
 * @type {(text: string) => string[]}
 */
export const wordsOf = (text) => text.match(WORD) ?? [];

/**
 * What stands inside the brackets of a list, if this is one. `(()())` and `(a+b)` are none.
 * @type {(text: string) => string | undefined}
 */
export const listed = (text) =>
  /^(\[.*\]|[({](?=.*[,;]|[-\d. ]+.$)[^(){}]*[)}])$/s.test(text)
    ? text.slice(1, -1).trim()
    : undefined;

/** @type {(text: string, first: string, second: string) => never} */
export const refuseBoth = (text, first, second) =>
  refuse(TEXTS.twoReadings, { text, first, second });
