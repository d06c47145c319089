import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.heap-sort");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const columns = ["n"];
export const given = columns;
export const counters = { swaps: "" };

/** The finished heap, and each row after it. @param {Recording} run */
export const rows = ({ rows }) => rows.filter((row) => row.k === 1);
