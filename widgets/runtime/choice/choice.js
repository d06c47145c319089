// An option that takes one of a few values, which the reader picks from a menu.

import { catalogue, refuse } from "../recorder/text.js";

/** @import { Option, Text } from "../../types" */

const TEXTS = /* @__PURE__ */ catalogue("runtime.choice");

/** @type {(text: Text) => string[]} */
const wordingsOf = (text) => (typeof text === "string" ? [text] : Object.values(text));

/**
 * A block may name a value by its label too, in any language.
 * @param {Text} label
 * @param {[value: string | number | boolean, label: Text][]} pairs The first is the default.
 * @returns {Option}
 */
export const choice = (label, ...pairs) => ({
  label,
  default: pairs[0][0],
  choices: Object.fromEntries(pairs),
  read(raw) {
    const word = `${raw}`.trim();
    const found = pairs.find(([value, text]) =>
      [`${value}`, ...wordingsOf(text)].some((name) => name.toLowerCase() === word.toLowerCase()),
    );
    const known = pairs.map(([value]) => value).join(", ");
    return found ? found[0] : refuse(TEXTS.unknown, { word, known });
  },
});
