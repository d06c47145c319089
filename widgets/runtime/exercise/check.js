// Compares what a reader has typed with an answer, however it is spaced.

import { parseTree, searchTree, writeTree } from "../../views/tree/notation.js";
import { tidy } from "../recorder/typed.js";
import { wordsIn } from "./states.js";

/** @import { Branch } from "../../views/tree/notation.js" */
/** @typedef {Partial<Pick<import("./types").Task, "isCased" | "hasCodes">>} Reading */

const SIGN = /^[()[\]{}|]$/;
const PADDED = /^0\d/;

/** @type {(word: string, areZerosMeant: boolean) => string} One spelling for each number, and for infinity. */
const plain = (word, areZerosMeant) =>
  /^[-+]?\d+(\.\d+)?$/.test(word) && word.length < 16 && !(areZerosMeant && PADDED.test(word))
    ? `${+word}`
    : word.replace(/^\+?(-?)(inf|infinity|infty|oo|unendlich)$/i, "$1∞");

/** @type {(typed: string, answer: string, reading?: Reading) => boolean} */
export function matches(typed, answer, { isCased, hasCodes } = {}) {
  /** @type {(text: string) => string[]} A dash alone stands for nothing. */
  const read = (text) => wordsIn(tidy(isCased ? text : text.toLowerCase()).replace(/^-$/, ""));
  const wanted = read(answer);
  const hasSigns = wanted.some((word) => SIGN.test(word));
  const isDecimal = wanted.length === 1 && /^-?\d+\.\d+$/.test(wanted[0]);
  const given = read(isDecimal ? typed.replace(",", ".") : typed).filter(
    (word) => hasSigns || !SIGN.test(word),
  );
  const areLetters = wanted.every((word) => /^\p{L}$/u.test(word));
  if (areLetters) return given.join("") === wanted.join("");
  // 07 is 7, but the code 01 is not the code 1.
  const areZerosMeant = hasCodes || wanted.some((word) => PADDED.test(word));
  const spelt = (/** @type {string[]} */ words) =>
    words.map((word) => plain(word, areZerosMeant)).join(" ");
  return spelt(given) === spelt(wanted);
}

/**
 * A tree in brackets, or the search tree of these keys. Undefined if the text is neither.
 * @type {(typed: string) => Branch | null | undefined}
 */
export function treeIn(typed) {
  const text = tidy(typed);
  if (text.includes("(")) {
    try {
      return parseTree(text);
    } catch {
      return;
    }
  }
  const keys = wordsIn(text).filter((word) => word !== "-");
  /** @type {import("../../types").Value[]} */
  const values = keys.every((key) => isFinite(+key)) ? keys.map(Number) : keys;
  return new Set(values).size === values.length ? searchTree(values) : undefined;
}

/** @type {(typed: string, answer: string, reading?: Reading) => boolean} */
export function matchesTree(typed, answer, reading) {
  const tree = treeIn(typed);
  return tree !== undefined && matches(writeTree(tree), answer, reading);
}
