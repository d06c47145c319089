import { catalogue } from "kreide";

/** @import { Recording } from "../../types" */

const TEXTS = catalogue("types.kmp");

export const { brief } = TEXTS.exercise;
export const size = 15;
export const rows = () => [];
export const counters = { compares: TEXTS.exercise.compares };

/** @type {(run: Recording) => number[]} */
const bordersOf = ({ outline, steps }) => (outline ?? steps[steps.length - 1]).views.grid.cells[1];

/** @param {Recording} run */
export const suits = (run) => run.result >= 4 && Math.max(...bordersOf(run)) >= 2;

/** @param {Recording} run */
export const questions = (run) => [
  [TEXTS.exercise.borders, bordersOf(run)],
  [TEXTS.exercise.places, run.rows.map(({ shift }) => shift)],
  [TEXTS.exercise.index, run.result],
];
