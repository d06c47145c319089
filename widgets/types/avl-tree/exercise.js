import { catalogue } from "kreide";

const TEXTS = catalogue("types.avl-tree");

export const { brief } = TEXTS.exercise;
export const size = 8;
export const counters = { rotations: TEXTS.exercise.rotations };

/** @param {string} operation */
export const asksAfter = (operation) => !operation.startsWith("find");

/** @param {import("../../types").Recording} run */
export const suits = ({ counters, operations = [] }) =>
  counters.rotations >= 2 && operations.every(({ name }) => asksAfter(name));
