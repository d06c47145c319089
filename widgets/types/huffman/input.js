// The input of a Huffman code: a text, or how often each of its characters occurs.

import { below, catalogue, refuse } from "kreide";

/** @import { InputKind } from "../../types" */
/** @typedef {string | Record<string, number>} Source */

const MAX_TEXT = 2000;
const MAX_SYMBOLS = 48;
const MAX_COUNT = 1_000_000;
/** Two or more of `a:45`. Fractions are matched too, so that they are refused and not taken for a text. */
const COUNTS = /^\s*\{?(?:\S *[:=] *\d+(?:[.,]\d+)?%?(?:[\s,;]+|\}?$)){2,}$/u;
const LETTERS = "ENISRATD";

const TEXTS = catalogue("types.huffman");

/** @type {(source: Source) => [string, number][]} In the order of the characters' codes. */
export function countsOf(source) {
  /** @type {Record<string, number>} */
  const counts = typeof source === "string" ? {} : source;
  if (typeof source === "string")
    for (const symbol of source) counts[symbol] = (counts[symbol] ?? 0) + 1;
  return Object.entries(counts).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** @type {(pairs: [string, any][]) => Source} */
function readCounts(pairs) {
  pairs.forEach(([symbol, count], k) => {
    const isCount = /^\d+$/.test(count) && count >= 1 && count <= MAX_COUNT;
    if (
      !isCount ||
      [...symbol].length !== 1 ||
      pairs.findIndex(([other]) => other === symbol) < k
    ) {
      refuse(TEXTS.notCount, { symbol, count, max: MAX_COUNT });
    }
  });
  return Object.fromEntries(pairs.map(([symbol, count]) => [symbol.replace("␣", " "), +count]));
}

/** @param {any} raw */
function read(raw) {
  // YAML has read 0010 as the number 10 by now, so the digits as typed are lost.
  if (typeof raw !== "string" && (typeof raw !== "object" || !raw || Array.isArray(raw)))
    refuse(TEXTS.notText);
  /** @type {Source} */
  let source =
    typeof raw === "string"
      ? raw.normalize().replace(/\r?\n$/, "")
      : readCounts(Object.entries(raw));
  if (typeof source === "string") {
    if (source.length > MAX_TEXT) refuse(TEXTS.tooLong, { max: MAX_TEXT, symbols: MAX_SYMBOLS });
    if (COUNTS.test(source)) {
      const pairs = [...source.matchAll(/(\S) *[:=] *(\d+(?:[.,]\d+(?! *[:=]))?)/gu)];
      source = readCounts(pairs.map(([, symbol, count]) => [symbol, count]));
    }
  }
  const { length } = countsOf(source);
  if (!length) refuse(TEXTS.notText);
  if (length > MAX_SYMBOLS) refuse(TEXTS.tooLong, { max: MAX_TEXT, symbols: MAX_SYMBOLS });
  return source;
}

/** @type {InputKind} */
export const inputKind = {
  read,
  write: (/** @type {Source} */ source) =>
    typeof source === "string"
      ? source
      : countsOf(source)
          .map(([symbol, count]) => `${symbol.replace(" ", "␣")}:${count}`)
          .join(", "),
  generate: (n, random, arrangement) =>
    Array.from({ length: n }, (_, k) =>
      arrangement === "even"
        ? LETTERS[k % LETTERS.length]
        : LETTERS[below(1 + below(LETTERS.length, random), random)],
    ).join(""),
  size: (source) => countsOf(source).reduce((sum, [, count]) => sum + count, 0),
  shrink: (source) =>
    typeof source === "string" ? [...source].map((_, k, all) => all.toSpliced(k, 1).join("")) : [],
  arrangements: { random: TEXTS.random, even: TEXTS.even },
  hint: TEXTS.hint,
};
