import { catalogue } from "kreide";

const TEXTS = catalogue("types.red-black-tree");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const counters = { rotations: TEXTS.exercise.rotations };

/** @param {string} operation */
export const asksAfter = (operation) => !operation.startsWith("find");

/** @param {import("../../types").Recording} run */
export const suits = ({ counters, operations = [] }) =>
  counters.rotations >= 1 && operations.every(({ name }) => asksAfter(name));
