import { catalogue } from "kreide";
import { keyOf, rangeOf } from "./input.js";

/** @import { Recording, Value } from "../../types" */

const TEXTS = catalogue("types.counting-sort");

export const { brief } = TEXTS.exercise;
export const size = 8;
export const columns = ["i", "value", "place"];
export const given = ["i", "value"];
export const counters = {};

/** Equal keys show whether the sort is stable. @param {Recording} run */
export const suits = ({ input }) => new Set(input).size < input.length - 1;

/** @param {Recording} run */
export const rows = ({ rows }) => rows.map((row) => ({ ...row, values: undefined }));

/** @param {Recording} run */
export function questions({ input }) {
  const [min, max] = rangeOf(input);
  /** @type {(counts: (own: number, key: number) => boolean) => number[]} */
  const each = (counts) =>
    Array.from(
      { length: max - min + 1 },
      (_, k) => input.filter((/** @type {Value} */ value) => counts(keyOf(value), min + k)).length,
    );
  return [
    [TEXTS.exercise.counted, each((own, key) => own === key)],
    [TEXTS.exercise.summed, each((own, key) => own <= key)],
  ];
}
