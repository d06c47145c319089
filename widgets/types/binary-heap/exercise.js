import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

export const { brief } = catalogue("types.binary-heap").exercise;
export const size = 8;
export const after = "array";
export const counters = { swaps: "" };

/** Something must be extracted from a heap of some size. @param {Recording} run */
export const suits = ({ counters, input }) =>
  counters.swaps >= 6 && counters.size >= 4 && input.at(-1)[0] === "extract";
