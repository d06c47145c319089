import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.selection-sort");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const columns = ["i"];
export const given = columns;

/** The trace table shows each array before its swap, and the last swap changes nothing. @param {Recording} run */
export const rows = ({ rows }) =>
  rows.slice(1).map(({ values }, i) => ({
    i,
    step: rows[i].step,
    values,
    marks: values?.map((_, k) => (k === i ? "focus" : "")),
  }));
