import { catalogue } from "kreide";

const TEXTS = catalogue("types.search-tree");

export const { brief } = TEXTS.exercise;
export const size = 6;
export const counters = { probes: TEXTS.exercise.probes, height: TEXTS.exercise.height };

/** @param {string} operation */
export const asksAfter = (operation) => operation.startsWith("insert");
