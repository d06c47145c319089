// Makes an index of whole texts, which is what the Hugo project's templates can write.

import { allWords } from "./words.js";

/** The levels of src/search/entry.rs. */
const MAX_TEXT_LEVEL = 6;
const HEADING_LEVELS = 3;
const TITLE_LEVELS = 6;
const TAG_LEVEL = MAX_TEXT_LEVEL + 1;
const NAME_LEVEL = HEADING_LEVELS + TITLE_LEVELS - 1;

/**
 * @typedef {object} Text
 * @property {string} url
 * @property {string} title
 * @property {string} description
 * @property {string[]} tags
 * @property {{id: string, text: string}[]} headings
 * @property {string} text
 */

/**
 * Each word of a page, with how much it says about the page.
 * @param {Text} page
 */
function levels({ url, title, description, tags, headings, text }) {
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const word of allWords(`${text} ${description}`))
    found.set(word, (found.get(word) ?? 0) + 1);
  for (const [word, count] of found)
    found.set(word, Math.min(32 - Math.clz32(count), MAX_TEXT_LEVEL));
  /** @type {(line: string, more: number) => void} */
  const raise = (line, more) =>
    new Set(allWords(line)).forEach((word) => found.set(word, (found.get(word) ?? 0) + more));
  raise([title, ...headings.map((heading) => heading.text)].join(" "), HEADING_LEVELS);
  raise(title, TITLE_LEVELS);

  /** @type {(label: string, level: number) => void} Two neighbouring words also count as one. */
  const label = (label, level) =>
    allWords(label).forEach((word, at, all) => {
      for (const form of [word, word + (all[at + 1] ?? "")]) {
        found.set(form, Math.max(found.get(form) ?? 0, level));
      }
    });
  const folders = decodeURIComponent(url).split("/").filter(Boolean);
  label(title, HEADING_LEVELS + TITLE_LEVELS);
  label(folders.pop() ?? "", NAME_LEVEL);
  folders.forEach((folder) => label(folder, 0));
  tags.forEach((tag) => label(tag, TAG_LEVEL));
  return found;
}

/**
 * All words, and for each the pages that have it, with its level there.
 * @param {Text[]} texts
 */
export function invert(texts) {
  /** @type {Map<string, [page: number, level: number][]>} */
  const postings = new Map();
  for (const [page, text] of texts.entries()) {
    for (const [word, level] of levels(text)) {
      if (!postings.has(word)) postings.set(word, []);
      postings.get(word)?.push([page, level]);
    }
  }
  return [[...postings.keys()], [...postings.values()]];
}

/**
 * @param {Text} page
 * @returns {import("./index.js").Page}
 */
export const row = ({ url, title, description, headings }) => [
  url,
  title,
  description,
  headings.map(({ id, text }) => [id, text]),
];
