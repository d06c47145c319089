// Lets one recording serve a listing in each programming language.

/** @import { Code } from "../../types" */
/** @import { RunRequest } from "./types" */

/**
 * A step knows only its line in the first listing. Where two names share that line but not one in
 * another listing, the second gets a number beyond the listing's end, so that the two stay apart.
 * @param {RunRequest} request
 * @returns {{lines: RunRequest["lines"], codes?: Code[]}}
 */
export function codesOf({ lines: first, codes, listingLines }) {
  if (!first || !codes.length) return { lines: first };
  /** @type {Record<string, number>} */
  const lines = {};
  /** @type {Record<number, number>[]} */
  const maps = codes.map(() => ({}));
  let spare = listingLines;
  for (const [name, line] of Object.entries(first)) {
    const isFree = codes.every(([, own], k) => (maps[k][line] ?? own[name]) === own[name]);
    lines[name] = isFree ? line : ++spare;
    codes.forEach(([, own], k) => (k || !isFree) && (maps[k][lines[name]] = own[name]));
  }
  return { lines, codes: codes.map(([name], k) => [name, maps[k]]) };
}
