// The spelling that search compares. src/search/fold.rs spells the index alike.

/** Chinese and Japanese put no spaces between words, so each sign counts as one. */
const IDEOGRAM = /(?=\p{Alphabetic})[\u3041-\u9fff]/u.source;
const LETTER = /(?:(?![\u3041-\u9fff])[\p{Alphabetic}\p{N}\p{M}\u00ad])/u.source;
/** C++, C#, A* and B+ are words. Before a short operand, as in `n*log(n)`, a sign is an operator. */
const WITH_SIGN = `[a-zA-Z]{1,3}(?:\\+\\+|[+⁺#♯*∗](?![a-zA-Z\\d]{1,3}(?!${LETTER})))`;
const WORD = new RegExp(`${WITH_SIGN}|${IDEOGRAM}|${LETTER}+`, "gu");

/** @param {string} text */
export function fold(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/([aou])\u0308/g, "$1e")
    .replace(/[\u0300-\u036f]|\u00ad/g, "")
    .replace(/ß/g, "ss")
    .replace(/ς/g, "σ")
    .replace(/♯/g, "#")
    .replace(/∗/g, "*");
}

/** @param {string} text */
export const allWords = (text) => fold(text).match(WORD) ?? [];

/** @param {string} text */
export const words = (text) => [...new Set(allWords(text))];

/**
 * The words that a reader without umlaut keys may mean: "groesse" for "grosse".
 * @param {string} word
 */
export const withUmlauts = (word) =>
  [...word.matchAll(/[aou](?!e)/g)].map(
    ({ index }) => `${word.slice(0, index + 1)}e${word.slice(index + 1)}`,
  );

/** A shorter term would be inside all sorts of words by chance. */
const MIN_INSIDE = 4;

/**
 * How well a word answers a term, from 0 to 1: the word itself, its start, or a part of a compound.
 * @param {string} word
 * @param {string} term
 */
export function fit(word, term) {
  if (word === term) return 1;
  // One letter would start all sorts of words, but `c` does find C++.
  const isStart = word.startsWith(term) && (term.length > 1 || /^.[+#*]/.test(word));
  if (isStart) return 0.3 + (0.3 * term.length) / word.length;
  return term.length >= MIN_INSIDE && word.includes(term) ? 0.25 : 0;
}

/**
 * Where the terms are in a text as it was typed.
 * @param {string} text
 * @param {string[]} terms
 */
export function hits(text, terms) {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const folded = fold(word);
    const term = terms.find((term) => fit(folded, term));
    return term ? [{ start: index, end: index + word.length, term, fit: fit(folded, term) }] : [];
  });
}
