import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.binary-search");

export const { brief } = TEXTS.exercise;
export const size = 15;
export const counters = {};

/** @param {Recording} run */
export const suits = ({ counters }) => counters.probes > 1;

/** @param {Recording} run */
export const rows = ({ rows }) =>
  rows.filter((row) => row.mid !== null).map((row) => ({ ...row, values: undefined }));

/** @param {Recording} run */
export const questions = ({ result }) => [[TEXTS.exercise.found, result]];
