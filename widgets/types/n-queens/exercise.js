import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.n-queens");

/** @param {Recording} run */
export const brief = ({ options }) => (options?.all ? TEXTS.exercise.all : TEXTS.exercise.first);
export const size = 4;
/** @type {string[]} */
export const columns = [];
export const questions = () => [];
export const counters = { placements: TEXTS.exercise.placements };
