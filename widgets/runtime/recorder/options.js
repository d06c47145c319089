// Reads one of an algorithm's options, as a block or a reader writes it.

import { catalogue, refuse } from "./text.js";
import { readValue } from "./values.js";

/** @import { Option } from "../../types" */

const TEXTS = catalogue("runtime.recorder");

/**
 * @param {Option} option
 * @param {any} raw
 * @param {any} input
 */
export function readOption(option, raw, input) {
  const usual = typeof option.default === "function" ? option.default(input) : option.default;
  if (raw === undefined) return usual;
  if (option.read) return option.read(raw, input);
  if (typeof usual === "string") return `${raw}`;
  if (typeof usual === "boolean" && /^(true|false)$/.test(raw)) return `${raw}` === "true";
  const value = typeof usual === "object" ? raw : readValue(raw);
  if (typeof value !== typeof usual) {
    refuse(TEXTS.expectedLike, { usual });
  }
  return value;
}
