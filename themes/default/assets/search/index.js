// Reads the index that src/search/ writes, one file at a time, and ranks pages.

import { invert, row } from "./texts.js";
import { fit, withUmlauts, words } from "./words.js";

/** An index of no more word files is read whole, which also finds the parts of compounds. */
const MAX_FILES_PER_TERM = 4;
const MAX_TERMS = 12;
const LEVELS = 16;
const FIRST_FINAL_DIGIT = "0".charCodeAt(0);
const FIRST_INNER_DIGIT = "]".charCodeAt(0);

/**
 * @typedef {{version: string, pages: number, pagesPerFile: number, starts: string[]}} Contents
 * @typedef {[url: string, title: string, description: string, [id: string, text: string][]]} Page
 */

/** @type {Map<string, Promise<any>>} */
const files = new Map();
/** @type {Map<string, (data: unknown) => void>} */
const waiting = new Map();
Object.assign(window, {
  kreideSearch: (/** @type {[string, unknown]} */ [name, data]) => waiting.get(name)?.(data),
});

/**
 * Script tags, unlike fetch, work in a site that is opened from disk.
 * @template T
 * @param {string} folder
 * @param {string} name
 * @param {string | number} version
 * @param {(data: any) => T} read
 * @returns {Promise<T>}
 */
function load(folder, name, version, read = (data) => data) {
  const file =
    files.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `${folder}${name}.js?v=${version}`;
      // After the script has delivered, rejecting changes nothing.
      script.onload = script.onerror = reject;
      waiting.set(name, resolve);
      document.head.append(script);
    }).then(read);
  files.set(name, file);
  file.catch(() => files.delete(name));
  return file;
}

/**
 * Hugo sends the pages' texts in place of an index. They become its one file of each kind.
 * @param {Contents | {texts: import("./texts.js").Text[]}} sent
 * @returns {Contents}
 */
function readContents(sent) {
  if (!("texts" in sent)) return sent;
  files.set("words-0", Promise.resolve(invert(sent.texts)));
  files.set("pages-0", Promise.resolve(sent.texts.map(row)));
  return { version: "", pages: sent.texts.length, pagesPerFile: sent.texts.length, starts: [""] };
}

/**
 * @param {string} folder
 * @returns {Promise<Contents>}
 */
const loadContents = (folder) => load(folder, "index", Date.now(), readContents);

/**
 * @param {string | [page: number, level: number][]} digits
 * @param {(page: number, level: number) => void} visit
 */
function decode(digits, visit) {
  if (typeof digits !== "string") return digits.forEach((posting) => visit(...posting));
  let [page, number, place] = [0, 0, 1];
  for (let at = 0; at < digits.length; at++) {
    const code = digits.charCodeAt(at);
    if (code >= FIRST_INNER_DIGIT) {
      number += (code - FIRST_INNER_DIGIT) * place;
      place *= 32;
    } else {
      number += (code - FIRST_FINAL_DIGIT) * place;
      page += Math.floor(number / LEVELS);
      visit(page, number % LEVELS);
      [number, place] = [0, 1];
    }
  }
}

/**
 * The numbers of the word files to read for a term.
 * @param {string[]} starts
 * @param {string} term
 */
function filesFor(starts, term) {
  const all = [...starts.keys()];
  if (all.length <= MAX_FILES_PER_TERM) return all;
  const first = starts.findLastIndex((start) => start <= term);
  return all.filter((n) => n === first || starts[n].startsWith(term)).slice(0, MAX_FILES_PER_TERM);
}

/**
 * Each page's score for the best of its words that answer one of the spellings.
 * @param {string} folder
 * @param {string[]} spellings
 */
async function score(folder, spellings) {
  const { version, starts } = await loadContents(folder);
  const split = (/** @type {string[]} */ lists) => lists.map((list) => list.split(" "));
  const numbers = new Set(spellings.flatMap((term) => filesFor(starts, term)));
  const read = await Promise.all(
    [...numbers].map((n) => load(folder, `words-${n}`, version, split)),
  );
  const whole = starts.length <= MAX_FILES_PER_TERM;
  /** @type {Map<number, number>} */
  const scores = new Map();
  for (const term of spellings) {
    for (const [words, postings] of read) {
      words.forEach((word, at) => {
        const quality = whole || word.startsWith(term) ? fit(word, term) : 0;
        if (!quality) return;
        decode(postings[at], (page, level) =>
          scores.set(page, Math.max(scores.get(page) ?? 0, quality * (level + 1))),
        );
      });
    }
  }
  return scores;
}

/**
 * The numbers of the pages that hold every word of the query, best first, and what was looked for.
 * @param {string} folder
 * @param {string} query
 */
export async function find(folder, query) {
  const { pages } = await loadContents(folder);
  const lookUp = async (/** @type {string} */ word) => {
    const scores = await score(folder, [word]);
    if (scores.size) return { spellings: [word], scores };
    const spellings = withUmlauts(word);
    return { spellings, scores: await score(folder, spellings) };
  };
  const found = await Promise.all(words(query).slice(0, MAX_TERMS).map(lookUp));

  // A rare word says more about what the reader wants than a common one.
  const total = (/** @type {number} */ page) =>
    found.reduce(
      (sum, { scores }) => sum + (scores.get(page) ?? 0) * Math.log(1 + pages / scores.size),
      0,
    );
  const ranked = [...(found[0]?.scores.keys() ?? [])]
    .filter((page) => found.every(({ scores }) => scores.has(page)))
    .map((page) => [page, total(page)])
    .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return { pages: ranked.map(([page]) => page), terms: found.flatMap((match) => match.spellings) };
}

/**
 * @param {string} folder
 * @param {number} page
 * @returns {Promise<Page>}
 */
export async function describe(folder, page) {
  const { version, pagesPerFile } = await loadContents(folder);
  const rows = await load(folder, `pages-${Math.floor(page / pagesPerFile)}`, version);
  return rows[page % pagesPerFile];
}
