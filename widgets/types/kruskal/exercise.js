import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.kruskal");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const columns = ["from", "to", "w"];
export const counters = { weight: TEXTS.exercise.weight };

/** The edges that are taken. @param {Recording} run */
export function rows({ rows, result }) {
  const taken = rows.filter((row, k) => row.taken > (rows[k - 1]?.taken ?? 0));
  return taken.map(({ step }, k) => {
    const [from, to, w] = result.edges[k];
    return { step, from, to, w };
  });
}

/** At least two edges would close a cycle. @param {Recording} run */
export const suits = ({ counters }) => counters.edges >= counters.taken + 2;
