import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.ring-buffer");

export const { brief } = TEXTS.exercise;
export const size = 10;
export const given = ["call"];
export const counters = {};

/** The queue must run over the array's end. @param {Recording} run */
export const suits = ({ counters, options }) =>
  !counters.resizes && counters.writes > options?.capacity;

/** @param {Recording} run */
export const rows = (run) => run.rows.map((row) => ({ ...row, values: undefined }));

/** @param {Recording} run */
export const questions = (run) => [[TEXTS.exercise.array, run.rows.at(-1)?.values]];
