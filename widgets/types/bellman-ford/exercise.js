import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.bellman-ford");

export const { brief } = TEXTS.exercise;
export const size = 5;
/** @type {string[]} The rows are numbered anyway. */
export const columns = [];
export const counters = { updates: TEXTS.exercise.updates };

/** A negative edge, and an estimate that falls a second time. @param {Recording} run */
export const suits = ({ input, counters }) =>
  counters.rounds > 3 &&
  counters.updates >= input.nodes.length &&
  input.edges.some((/** @type {number[]} */ edge) => edge[2] < 0);
