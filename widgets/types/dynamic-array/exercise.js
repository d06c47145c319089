import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

export const { brief } = catalogue("types.dynamic-array").exercise;
export const size = 10;
export const given = ["call"];
export const counters = {};

/** The array must shrink once, too. @param {Recording} run */
export const suits = ({ rows }) => rows.some(({ m }, k) => m < rows[k - 1]?.m);

/** @param {Recording} run */
export const rows = (run) => run.rows.map((row) => ({ ...row, values: undefined }));
