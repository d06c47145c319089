import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.depth-first");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const columns = ["node", "entered", "finished"];
export const counters = {};

/** One row for each node, with its two times. @param {Recording} run */
export const rows = ({ rows }) =>
  rows
    .filter((row) => row.entered)
    .map(({ step, time, entered: node }) => {
      const finished = rows.find((row) => row.finished === node)?.time;
      return { step, node, entered: time, finished };
    });

/** The search turns back before it has seen all, and leaves the alphabet. @param {Recording} run */
export const suits = ({ input, rows, result }) =>
  rows.slice(0, result.length).some((row) => row.finished) && `${result}` !== `${input.nodes}`;
