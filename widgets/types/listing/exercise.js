import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.listing");

/** @type {string[]} */
export const columns = [];
export const counters = {};

/** Each change of the one array, where that tells the run. @param {Recording} run */
export const rows = ({ rows }) =>
  rows.filter((row, k) => row.values && `${row.values}` !== `${rows[k - 1]?.values}`);

/** @type {(value: any) => any[]} */
const partsOf = (value) =>
  value && typeof value === "object" ? Object.values(value).flatMap(partsOf) : [value ?? []].flat();

/** @param {Recording & {output?: string}} run */
export const questions = ({ result, unordered, output = "" }) =>
  [
    [
      typeof result === "object" ? TEXTS.exercise.parts : TEXTS.result,
      unordered ? [] : partsOf(result),
    ],
    [TEXTS.exercise.output, output.match(/\S+/g) ?? []],
  ].filter(([, parts]) => parts.length);
