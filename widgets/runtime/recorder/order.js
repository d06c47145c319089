// The order of values, for algorithms, views and laws alike. It does not ask the engine's locale.

/** @type {Map<string, string>} A sort compares the same few words again and again. */
const keys = new Map();

/**
 * Its letters, then its accents, then its capitals: a text whose codes are in dictionary order.
 * @param {string} word
 */
function keyOf(word) {
  let key = keys.get(word);
  if (key === undefined) {
    const parts = word.normalize("NFD");
    const small = parts.toLowerCase();
    const capitals = [...parts].map((letter) => +(letter !== letter.toLowerCase())).join("");
    key = [small.replace(/\p{M}/gu, "").replaceAll("ß", "ss"), small, capitals].join("\0");
    keys.set(word, key);
  }
  return key;
}

/**
 * Numbers by size, and words as in a German or English dictionary.
 * @type {(a: any, b: any) => -1 | 0 | 1}
 */
export function order(a, b) {
  if (typeof a === "string" && typeof b === "string") {
    a = keyOf(a);
    b = keyOf(b);
  }
  return a < b ? -1 : a > b ? 1 : 0;
}
