import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.a-star");
/** More rows would be drudgery. */
const MAX_VISITS = 13;

export const { brief } = TEXTS.exercise;
export const size = 6;
export const counters = {};

/** @param {Recording} run */
export const questions = ({ result }) => [[TEXTS.exercise.length, result ?? "∞"]];

/** The search tries a dead end before it finds the way. @param {Recording} run */
export const suits = ({ result, counters }) =>
  result !== null && result + 2 < counters.visits && counters.visits <= MAX_VISITS;
