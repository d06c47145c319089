import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.shell-sort");

export const { brief } = TEXTS.exercise;
export const size = 15;
export const columns = ["h"];
export const given = columns;
export const counters = { swaps: "" };

/** The last row of each pass. @param {Recording} run */
export const rows = ({ rows }) =>
  rows.filter((row, k) => row.h !== rows[k + 1]?.h).map((row) => ({ ...row, marks: [] }));
