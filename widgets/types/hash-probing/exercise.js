import { catalogue } from "kreide";
import { TOMBSTONE } from "./probings.js";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.hash-probing");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const given = ["call"];
export const counters = {};

/** @param {Recording} run */
export const suits = ({ counters }) => counters.collisions >= 4 && !counters.resizes;

/** The operations, without the table after each. @param {Recording} run */
export const rows = (run) =>
  run.rows.filter(({ tried }) => tried).map(({ step, call, tried }) => ({ step, call, tried }));

/** No keyboard has the tombstone's sign. @param {Recording} run */
export const questions = ({ result }) => [
  [
    TEXTS.exercise.table,
    result.table.map((/** @type {unknown} */ x) => (x === TOMBSTONE ? "*" : x)),
  ],
];
