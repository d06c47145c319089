import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.longest-common-subsequence");

export const { brief } = TEXTS.exercise;
export const size = 6;
export const columns = ["letter"];
export const given = columns;
export const model = true;
export const counters = {};

/** @param {Recording} run */
export const suits = ({ input, result }) => result.length >= 2 && !input.includes(result);

/** @param {Recording} run */
export const questions = ({ result }) => [[TEXTS.exercise.subsequence, result || "-"]];
