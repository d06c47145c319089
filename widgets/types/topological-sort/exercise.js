import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.topological-sort");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const columns = ["u", "queue"];
export const counters = {};

/** @param {Recording} run */
export const rows = ({ rows }) => rows.slice(1).map(({ step, u, queue }) => ({ step, u, queue }));

/** @param {Recording} run */
export const questions = ({ result }) => [[TEXTS.exercise.hasCycle, !result]];

/** At some point two nodes wait. @param {Recording} run */
export const suits = ({ rows }) => rows.some(({ queue }) => queue.includes(" "));
