import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.hash-chaining");

export const { brief } = TEXTS.exercise;
export const size = 8;
export const given = ["call"];
export const counters = { compares: TEXTS.exercise.compares };

/** @param {Recording} run */
export const suits = ({ counters }) => counters.collisions >= 3 && !counters.resizes;

/** @param {Recording} run */
export const rows = (run) => run.rows.filter(({ chain }) => chain);
