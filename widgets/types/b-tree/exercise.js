import { catalogue } from "kreide";

const TEXTS = catalogue("types.b-tree");

export const { brief } = TEXTS.exercise;
export const size = 8;
export const counters = { splits: TEXTS.exercise.splits };

/** @param {string} operation */
export const asksAfter = (operation) => !operation.startsWith("find");

/** @param {import("../../types").Recording} run */
export const suits = ({ counters, operations = [] }) =>
  counters.splits >= 2 && operations.every(({ name }) => asksAfter(name));
