// Words of 32 bits: reading them, writing them and computing with them.

export const WIDTH = 32;
/** A shift uses only this many bits of its distance. */
export const DISTANCE_BITS = 5;

/** @type {Record<string, (a: number, b: number) => number>} */
export const OPERATORS = {
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "~": (a) => ~a,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
};

/** @type {(operator: string) => boolean} */
export const isShift = (operator) => operator.length > 1;

/** @type {(operator: string, a: number) => number} Only `>>>` reads its left word as unsigned. */
export const leftWord = (operator, a) => (operator === ">>>" ? a >>> 0 : a | 0);

/**
 * Reads `42`, `-7`, `0x2A`, `0b101010` or `2**31`; null for anything else, or an inexact number.
 * @param {string} text
 */
export function readNumber(text) {
  const form = /^([-−–+]?)(?:(\d+|0x[\da-f]+|0b[01]+)|(\d+)\*\*(\d+))$/i;
  const match = form.exec(text.replace(/[\s_]/g, ""));
  if (!match) return null;
  const [, sign, plain, base, exponent] = match;
  const size = plain ? Number(plain) : Number(base) ** Number(exponent);
  if (!Number.isSafeInteger(size)) return null;
  return sign && sign !== "+" ? 0 - size : size;
}

/** @type {(word: number) => string} */
export const binary = (word) => (word >>> 0).toString(2).padStart(WIDTH, "0");

/** @type {(word: number) => string} */
export function hex(word) {
  const digits = (word >>> 0).toString(16).toUpperCase();
  return `0x${digits.padStart(WIDTH / 4, "0")}`;
}

/** @type {(a: number | string, operator: string, b: number | string) => string} */
export const expression = (a, operator, b) =>
  operator === "~" ? `~${a}` : `${a} ${operator} ${b}`;
