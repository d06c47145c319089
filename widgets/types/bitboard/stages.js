// How a word of pieces becomes a word of targets, one operation at a time.

/** @import { Text } from "../../types" */

/**
 * @typedef {{ name: string, rotation: number, step: number, jump: number }} Direction With its masks.
 * @typedef {object} Stage
 * @property {string} code
 * @property {number} word After the operation.
 * @property {number} turned By how many bits the word has been rotated so far.
 * @property {number} [mask] What it is and-ed with.
 * @property {Text} text
 */

const TEXTS = {
  start: {
    de: "Jede Eins ist ein Stein. Alle ziehen gleichzeitig.",
    en: "Each one is a piece. They all move at once.",
  },
  mask: {
    de: "Die Maske entfernt alle Steine, die über den Rand ziehen würden.",
    en: "The mask removes all pieces that would leave the board.",
  },
  rotate: {
    de: "Die Rotation setzt jeden Stein ein Feld weiter. Was links herausfällt, kommt rechts herein.",
    en: "The rotation moves each piece one square on. What falls out on the left comes in on the right.",
  },
  enemy: {
    de: "Nur wer auf einem Gegner steht, kann ihn überspringen.",
    en: "Only a piece that is on an enemy can jump over it.",
  },
  empty: {
    de: "Das Ziel muss frei sein. Jede Eins, die bleibt, ist ein Zug.",
    en: "The target must be empty. Each one that is left is a move.",
  },
};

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
  const stages = [{ code: "w", word: own, turned: 0, text: TEXTS.start }];
  /** @type {(name: "mask" | "enemy" | "empty", mask: number) => void} */
  function keep(name, mask) {
    const { word, turned } = stages[stages.length - 1];
    stages.push({
      code: `w &= ${name}`,
      word: (word & mask) >>> 0,
      turned,
      mask,
      text: TEXTS[name],
    });
  }
  function turn() {
    const { word, turned } = stages[stages.length - 1];
    const code = `w = rotl(w, ${rotation})`;
    stages.push({
      code,
      word: rotate(word, rotation),
      turned: turned + rotation,
      text: TEXTS.rotate,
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
