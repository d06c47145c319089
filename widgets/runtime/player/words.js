// What the build calls the usual counters and the columns of the default table.

import { translate } from "../recorder/text.js";

const WORDS = {
  "counter.compares": { de: "Vergleiche", en: "Compares" },
  "counter.swaps": { de: "Vertauschungen", en: "Swaps" },
  "counter.writes": { de: "Schreibzugriffe", en: "Writes" },
  "column.step": { de: "Schritt", en: "Step" },
  "column.text": { de: "Was geschieht", en: "What happens" },
};

/** @type {(language: import("../../types").Language) => Record<string, string>} */
export const wordsIn = (language) =>
  Object.fromEntries(Object.entries(WORDS).map(([key, text]) => [key, translate(text, language)]));
