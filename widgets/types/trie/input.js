// Operations on words, where other structures have numbers.

import { below, catalogue, refuse, structure } from "kreide";

/** @import { Call, Instance, Random } from "../../types" */

const MAX_LETTERS = 16;
/** Few letters, so that random words start alike. */
const LETTERS = "aent";

const TEXTS = catalogue("types.trie");

/** @type {(n: number, random: Random) => Call[]} */
function generate(n, random) {
  /** @type {string[]} */
  const words = [];
  return Array.from({ length: n }, (_, k) => {
    const old = words[below(words.length, random)] ?? "";
    const draw = k < Math.min(3, n / 2) ? 0 : below(10, random);
    if (draw >= 6)
      return [["delete", "delete", "find", "prefix"][draw - 6], draw > 8 ? old[0] : old];
    let word = old.slice(0, below(4, random));
    do word += LETTERS[below(LETTERS.length, random)];
    while (word.length < 4 && below(2, random));
    words.push(word);
    return ["insert", word];
  });
}

/** @type {(name: string, word: unknown) => void} */
function check(_, word) {
  if (/^\p{L}[\p{L}\d'-]*$/u.test(`${word}`) && `${word}`.length <= MAX_LETTERS) return;
  refuse(TEXTS.notWord, { word, max: MAX_LETTERS });
}

/** @param {() => Instance} create */
export function onWords(create) {
  const signatures = ["insert word", "delete word", "find word", "prefix word"];
  const { inputKind, options, run } = structure(signatures, create, { generate, check });
  /** A word on its own is one key, where other structures take its letters. @param {unknown} raw */
  const whole = (raw) =>
    typeof raw === "string" && /^\s*\p{L}[^\s,;]*\s*$/u.test(raw) && !inputKind.namesOperation(raw)
      ? `insert ${raw}`
      : raw;
  /** @type {import("../../types").Option} */
  const setup = { ...options.setup, read: (raw, input) => options.setup.read?.(whole(raw), input) };
  return {
    inputKind: {
      ...inputKind,
      read: (/** @type {unknown} */ raw) => inputKind.read(whole(raw)),
      hint: TEXTS.hint,
    },
    options: { setup },
    run,
  };
}
