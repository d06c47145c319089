import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.dijkstra");

export const { brief } = TEXTS.exercise;
export const size = 6;
export const counters = { updates: TEXTS.exercise.updates };

/** At least one estimate falls a second time. @param {Recording} run */
export const suits = ({ counters }) => counters.updates >= counters.visits;
