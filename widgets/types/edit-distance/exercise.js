import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.edit-distance");

export const { brief } = TEXTS.exercise;
export const size = 5;
export const columns = ["letter"];
export const given = columns;
export const model = true;
export const counters = {};

/** @param {Recording} run */
export const questions = ({ result }) => [[TEXTS.exercise.distance, result]];
