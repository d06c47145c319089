// Cuts a result's excerpt from the page itself, so that the index need not repeat the text.

import { fold, hits } from "./words.js";

const BLOCKS = "h2, h3, p, li, tr, dt, dd, figcaption, summary, .l";
const NOT_TEXT =
  "script, style, noscript, annotation, figure:has(iframe), .kreide-picture, .footnote-ref";
const SCRIPTS = ":is(msub, msup, msubsup, mfrac) > :not(:first-child, .primes)";
const LEAD_IN = 40;
const LENGTH = 240;

/** @typedef {{text: string, heading?: [id: string, text: string]}} Passage */

/** @type {Map<string, Promise<Passage[]>>} */
const pages = new Map();

/** @param {Element} script */
function signOf(script) {
  if (script.matches("mfrac > *")) return "/";
  return script.matches(":is(msub, msubsup) > :nth-child(2)") ? "_" : "^";
}

/** @param {string} url */
async function read(url) {
  const html = await (await fetch(url)).text();
  const prose = new DOMParser().parseFromString(html, "text/html").querySelector(".prose");
  if (!prose) return [];
  for (const element of prose.querySelectorAll(NOT_TEXT)) element.remove();
  for (const gap of prose.querySelectorAll("th, td, mtd, mspace")) gap.append(" ");
  // As in the index, so that 2ᵏ does not read as "2k".
  for (const script of prose.querySelectorAll(SCRIPTS)) script.prepend(signOf(script));
  /** @type {Passage[]} */
  const passages = [];
  /** @type {Passage["heading"]} */
  let heading;
  for (const block of prose.querySelectorAll(BLOCKS)) {
    const text = (block.textContent ?? "").replace(/\s+/g, " ").trim();
    if (block.matches("h2, h3")) heading = [block.id, text];
    else passages.push({ text, heading });
  }
  return passages;
}

/**
 * The first of the items whose text answers the terms best, if any holds one.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} textOf
 * @param {string[]} terms
 */
export function best(items, textOf, terms) {
  let [winner, most] = [/** @type {T | undefined} */ (undefined), 0];
  for (const item of items) {
    const text = textOf(item);
    const folded = fold(text);
    // Folding a whole text is much quicker than looking at each of its words.
    if (terms.filter((term) => folded.includes(term)).length <= most) continue;
    const found = hits(text, terms);
    const bestFit = (/** @type {string} */ term) =>
      found.reduce((top, hit) => (hit.term === term ? Math.max(top, hit.fit) : top), 0);
    const score = terms.reduce((sum, term) => sum + bestFit(term), 0);
    if (score > most) [winner, most] = [item, score];
  }
  return winner;
}

/**
 * The best passage of a page, from shortly before its first hit; none if the page cannot be read.
 * @param {string} url
 * @param {string[]} terms
 * @returns {Promise<Passage | undefined>}
 */
export async function excerpt(url, terms) {
  if (location.protocol === "file:") return;
  const passages = pages.get(url) ?? read(url).catch(() => []);
  pages.set(url, passages);
  const passage = best(
    await passages,
    ({ text, heading }) => `${heading?.[1] ?? ""} ${text}`,
    terms,
  );
  if (!passage) return;
  const first = hits(passage.text, terms)[0]?.start ?? 0;
  const from = first > LEAD_IN ? first - LEAD_IN : 0;
  const start = from && from + passage.text.slice(from, first).indexOf(" ") + 1;
  return { ...passage, text: (start ? "… " : "") + passage.text.slice(start, start + LENGTH) };
}
