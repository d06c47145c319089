import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.fibonacci");

export const size = 5;
export const counters = { calls: TEXTS.exercise.calls, additions: "" };
export const rows = () => [];

/** @param {Recording} run */
export const brief = ({ options }) => TEXTS.exercise[options?.memo ? "memo" : "plain"];

/** @param {Recording} run */
export const questions = ({ result, rows }) => [
  [TEXTS.exercise.order, rows.map(({ n }) => n)],
  [TEXTS.exercise.result, result],
];
