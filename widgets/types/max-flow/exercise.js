import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.max-flow");

export const { brief } = TEXTS.exercise;
export const size = 6;
export const columns = ["path", "amount"];
export const counters = {};

/** @param {Recording} run */
export const questions = ({ result }) => [[TEXTS.exercise.value, result]];

/** @param {Recording} run */
export const suits = ({ counters }) => counters.paths > 2;
