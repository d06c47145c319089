import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.union-find");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const given = ["call"];
export const counters = { height: TEXTS.exercise.height };

/** @param {Recording} run */
export const suits = ({ counters }) => counters.hops >= 5 && counters.sets <= 2;
