import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.linked-list");

export const { brief, notation } = TEXTS.exercise;
export const size = 6;
export const after = "list";
export const counters = { compares: TEXTS.exercise.compares, links: TEXTS.exercise.links };

/** @param {Recording} run */
export const suits = ({ counters }) => counters.size >= 3 && counters.links > 2 * counters.size;
