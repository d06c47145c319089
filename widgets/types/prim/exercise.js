import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.prim");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const columns = ["u", "from", "w"];
export const counters = { weight: TEXTS.exercise.weight };

/** The nodes that join by an edge. @param {Recording} run */
export const rows = ({ rows }) =>
  rows.filter((row) => row.from).map(({ step, u, from, w }) => ({ step, u, from, w }));

/** At least one node finds a lighter edge than its first. @param {Recording} run */
export const suits = ({ counters }) => counters.updates >= counters.visits;
