// What a comparison and a growth plot share: the entries of `of:`, and the cost that `counter:` names.

import { translate } from "../recorder/text.js";

/** @import { Counters, Language, Text } from "../../types" */
/** @typedef {{type: string, title: string | null, options: Record<string, any>}} Entry */

/**
 * What claims call each entry: its type, with a number from the second of that type on.
 * @param {Entry[]} entries
 */
export const namesOf = (entries) =>
  entries.map(({ type }, k) => {
    const earlier = entries.slice(0, k).filter((other) => other.type === type).length;
    return earlier ? `${type} ${earlier + 1}` : type;
  });

/**
 * What the reader calls each entry. Options tell two of one type apart.
 * @param {Entry[]} entries
 * @param {{title?: Text}[]} types
 * @param {Language} language
 */
export const titlesOf = (entries, types, language) =>
  entries.map(({ type, title, options }, k) => {
    const usual = translate(types[k].title ?? type, language);
    const isTwin = entries.some((other, at) => at !== k && other.type === type && !other.title);
    const given = Object.entries(options).map(([name, value]) => `${name}: ${value}`);
    return title ?? (isTwin && given.length ? `${usual} (${given.join(", ")})` : usual);
  });

/** @type {(raw: unknown) => string[]} The names in `compares + swaps`, or in a list. */
export const namesIn = (raw) => [...new Set(`${raw ?? ""}`.match(/[^\s,+]+/g) ?? [])];

/** @type {(counters: Counters, names: string[]) => number} */
export const costOf = (counters, names) =>
  names.reduce((sum, name) => sum + (counters[name] ?? 0), 0);
