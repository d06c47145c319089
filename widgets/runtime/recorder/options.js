// An algorithm's options, as a block or a reader writes them.

import { blaming } from "./fields.js";
import { refuse } from "./text.js";
import { readValue } from "./values.js";

/** @import { Option, Random } from "../../types" */

/**
 * @param {Option} option
 * @param {any} raw
 * @param {any} input
 */
function readOption(option, raw, input) {
  const usual = typeof option.default === "function" ? option.default(input) : option.default;
  if (raw === undefined) return usual;
  if (option.read) return option.read(raw, input);
  if (typeof usual === "string") return `${raw}`;
  if (typeof usual === "boolean" && /^(true|false)$/.test(raw)) return `${raw}` === "true";
  const value = typeof usual === "object" ? raw : readValue(raw);
  if (typeof value !== typeof usual) {
    refuse(
      { de: "Erwartet wird ein Wert wie {usual}.", en: "Expected a value such as {usual}." },
      { usual },
    );
  }
  return value;
}

/** @param {Record<string, Option>} declared */
export const optionsOf = (declared) => ({
  /**
   * @param {any} input
   * @param {Record<string, any>} [given]
   */
  read(input, given) {
    /** @type {Record<string, any>} */
    const options = {};
    for (const name in declared) {
      options[name] = blaming(name, () => readOption(declared[name], given?.[name], input));
    }
    return options;
  },
  /**
   * Values that suit a generated input; options with no generator are left out.
   * @param {any} input
   * @param {Random} random
   */
  generate(input, random) {
    /** @type {Record<string, any>} */
    const options = {};
    for (const name in declared) {
      if (declared[name].generate) options[name] = declared[name].generate(random, input);
    }
    return options;
  },
});
