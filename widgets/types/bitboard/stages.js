// How a word of pieces becomes a word of targets, one operation at a time.

import { catalogue } from "kreide";

/** @import { Text } from "../../types" */

const TEXTS = catalogue("types.bitboard");

/**
 * @typedef {{ name: string, rotation: number, step: number, jump: number }} Direction With its masks.
 * @typedef {object} Stage
 * @property {string} code
 * @property {number} word After the operation.
 * @property {number} turned By how many bits the word has been rotated so far.
 * @property {number} [mask] What it is and-ed with.
 * @property {Text} text
 */

/** @type {(word: number, by: number) => number} */
export const rotate = (word, by) => ((word << by) | (word >>> (32 - by))) >>> 0;

/**
 * @param {number} own
 * @param {number} enemy
 * @param {Direction} direction
 * @param {boolean} jump
 */
export function stagesOf(own, enemy, direction, jump) {
  const { rotation } = direction;
  /** @type {Stage[]} */
  const stages = [{ code: "w", word: own, turned: 0, text: TEXTS.stages.start }];
  /** @type {(name: "mask" | "enemy" | "empty", mask: number) => void} */
  function keep(name, mask) {
    const { word, turned } = stages[stages.length - 1];
    stages.push({
      code: `w &= ${name}`,
      word: (word & mask) >>> 0,
      turned,
      mask,
      text: TEXTS.stages[name],
    });
  }
  function turn() {
    const { word, turned } = stages[stages.length - 1];
    const code = `w = rotl(w, ${rotation})`;
    stages.push({
      code,
      word: rotate(word, rotation),
      turned: turned + rotation,
      text: TEXTS.stages.rotate,
    });
  }

  keep("mask", jump ? direction.jump : direction.step);
  turn();
  if (jump) {
    keep("enemy", enemy);
    turn();
  }
  keep("empty", ~(own | enemy) >>> 0);
  return stages;
}
