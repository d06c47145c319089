// Compares and shows values the way that authors write them.

import { listed, tidy, unquote, wordsOf } from "../recorder/typed.js";

const MAX_SHOWN = 300;

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isMap = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/** @type {(a: number | bigint, b: number | bigint) => boolean} `===` tells `1n` from `1`. */
export const isSameNumber = (a, b) => a <= b && a >= b;

/**
 * Whether a value is what the author stated. `ABC` and `1 2 3` stand for lists.
 * @param {any} stated A number comes as the text that was typed.
 * @param {any} actual
 * @param {boolean} [unordered] Whether `actual` stands for a set.
 * @returns {boolean}
 */
export function matches(stated, actual, unordered) {
  if (Array.isArray(actual)) {
    const list = Array.isArray(stated) ? [...stated] : asList(stated, actual, unordered);
    if (list?.length !== actual.length) return false;
    if (!unordered) return actual.every((item, k) => matches(list[k], item));
    return actual.every((item) => {
      const at = list.findIndex((one) => matches(one, item));
      return at >= 0 && list.splice(at, 1);
    });
  }
  if (isMap(actual)) {
    const keys = Object.keys(actual);
    const sameSize = isMap(stated) && Object.keys(stated).length === keys.length;
    return (
      sameSize &&
      keys.every((key) => Object.hasOwn(stated, key) && matches(stated[key], actual[key]))
    );
  }
  if (stated !== null && typeof stated === "object") return false;
  // A listing's infinity comes as its runtime prints it.
  if (typeof actual === "string" && /^-?(inf|Infinity)$/.test(actual)) {
    return spells(`${stated}`, actual.startsWith("-") ? -Infinity : Infinity);
  }
  const isNumber = typeof actual === "number" || typeof actual === "bigint";
  return isNumber ? spells(`${stated}`, actual) : sameText(`${stated}`, `${actual}`);
}

/** @type {(a: string, b: string) => boolean} The last line end of printed output does not count. */
const sameText = (a, b) => a.replace(/\n+$/, "") === b.replace(/\n+$/, "");

/** @type {(stated: string, actual: number | bigint) => boolean} */
function spells(stated, actual) {
  const text = tidy(stated)
    .replace(/(\d)_/g, "$1")
    .replace(/\.?inf(inity)?$|∞/i, "Infinity");
  if (/^\.?nan$/i.test(text)) return Number.isNaN(actual);
  const [, digits] = /^([-+]?\d+|0x[\da-f]+)(\.0*)?$/i.exec(text) ?? [];
  return text !== "" && isSameNumber(actual, digits ? BigInt(digits) : Number(text));
}

/** @type {(stated: unknown, like: unknown[], unordered?: boolean) => unknown[] | undefined} */
function asList(stated, like, unordered) {
  if (typeof stated === "object") {
    // To YAML, `{1, 2}` is a map without values.
    const isSet = unordered && stated && Object.values(stated).every((value) => value === null);
    return isSet ? Object.keys(stated) : undefined;
  }
  const text = `${stated}`.normalize();
  const words = wordsOf(listed(text) ?? text).map(unquote);
  const letters = words.length === 1 && like.length > 1 && typeof like[0] === "string";
  return letters ? [...unquote(text)] : words;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
export function show(value) {
  let text = typeof value === "object" && value ? "" : `${value}`;
  // JavaScript would print zeros in place of a large integer's last digits.
  if (Number.isInteger(value)) text = `${BigInt(/** @type {number} */ (value))}`;
  else if (value instanceof Set) text = `{${[...value].map(show).join(", ")}}`;
  else if (value instanceof Map) text = show(Object.fromEntries(value));
  else if (Array.isArray(value)) text = `[${value.map(show).join(", ")}]`;
  else if (isMap(value)) {
    const entries = Object.entries(value).map(([key, item]) => `${key}: ${show(item)}`);
    text = `{${entries.join(", ")}}`;
  }
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}
