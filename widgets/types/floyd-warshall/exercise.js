import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.floyd-warshall");

export const { brief } = TEXTS.exercise;
export const size = 4;
export const tracedSize = size;
export const given = ["k", "from"];
export const counters = {};

/** @param {Recording} run */
export const questions = ({ result, options = {} }) => [
  [TEXTS.exercise.distance, result[options.start][options.goal] ?? Infinity],
];

/** @param {Recording} run */
export const suits = ({ input, counters }) => counters.updates >= input.nodes.length;
