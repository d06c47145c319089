// The trick: seven questions, each of which asks for one bit.

import { shuffle } from "kreide";

/** @typedef {{bit: number, set: boolean}} Question The table shows the numbers with this bit set, or clear. */

export const BITS = [64, 32, 16, 8, 4, 2, 1];
const NUMBERS = Array.from({ length: 2 ** BITS.length }, (_, number) => number);

/** @type {(random: import("../../types").Random) => Question[]} */
export const deal = (random) =>
  shuffle([...BITS], random).map((bit) => ({ bit, set: random() < 0.5 }));

/** @type {(question: Question) => number[]} */
export const tableOf = ({ bit, set }) => NUMBERS.filter((number) => ((number & bit) !== 0) === set);

/** @type {(questions: Question[], answers: boolean[]) => number} */
export const guess = (questions, answers) =>
  questions.reduce((sum, { bit, set }, k) => sum + (answers[k] === set ? bit : 0), 0);
