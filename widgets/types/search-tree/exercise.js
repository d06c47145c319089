import { catalogue } from "kreide";

const TEXTS = catalogue("types.search-tree");

/** @param {import("../../types").Recording} run */
export const brief = ({ options }) =>
  options?.key === null ? TEXTS.exercise.operations : TEXTS.exercise.brief;
export const size = 6;
export const counters = { probes: TEXTS.exercise.probes, height: TEXTS.exercise.height };

/** @param {string} operation */
export const asksAfter = (operation) => /^(insert|delete)/.test(operation);
