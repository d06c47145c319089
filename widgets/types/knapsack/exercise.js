import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.knapsack");

export const { brief } = TEXTS.exercise;
export const size = 4;
export const given = ["item"];
export const model = true;
export const counters = {};

/** @type {(run: Recording) => string[]} */
const packedIn = ({ outline, steps }) => (outline ?? steps[steps.length - 1]).views.grid.packed;

/** @param {Recording} run */
export const suits = (run) => packedIn(run).length >= 2;

/** @param {Recording} run */
export const questions = (run) => [[TEXTS.exercise.packed, packedIn(run)]];
