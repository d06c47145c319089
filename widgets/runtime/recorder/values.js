// The usual kind of input: a list of numbers, letters or short words.

import { order } from "./order.js";
import { below, shuffle } from "./random.js";
import { catalogue, refuse } from "./text.js";
import { listed, quote, refuseBoth, tidy, unquote, wordsOf } from "./typed.js";

/** @import { InputKind, Random, Value } from "../../types" */

export const MAX_VALUES = 100;
const MAX_WORD = 32;
const FEW = 4;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const DECIMAL = /^[-+]?\d+,\d+(e[-+]?\d+)?$/i;
/** `1,000` is a thousand to some readers, and one to others. */
const THOUSANDS = /^[-+]?[1-9]\d?\d?,\d{3}$/;
/** Typesetters group digits with a thin or no-break space, and no number of its own starts with 0. */
const GROUPED = /\d([\u2009\u202f]\d|\u00a00)\d\d\b/;
/** After YAML's `|`, a comment is text, and its words would be sorted. */
const COMMENT = /(?<=^|\s)(#|\/\/) +\p{L}{2}[^"\n]*$/mu;

const TEXTS = catalogue("runtime.recorder");

/**
 * One number or word.
 * @param {unknown} raw
 * @returns {Value}
 */
export function readValue(raw) {
  if (Number.isSafeInteger(raw)) return /** @type {number} */ (raw) || 0;
  const text = typeof raw === "string" ? unquote(tidy(raw)) : JSON.stringify(raw);
  const digits = text.replace(",", ".");
  if (THOUSANDS.test(text)) refuseBoth(text, digits, text.replace(",", ""));
  if (NUMBER.test(digits) && Math.abs(+digits) <= Number.MAX_SAFE_INTEGER) {
    return +digits || 0;
  }
  if (typeof raw !== "string" || /^([-+]?\d|["„“«»].|$)/.test(text) || text.length > MAX_WORD) {
    refuse(TEXTS.notValue, { text: text.slice(0, MAX_WORD + 1), max: MAX_WORD });
  }
  return text;
}

/**
 * The numbers of a text in which every comma between digits is a decimal one. Nothing if they all
 * separate values, as in `5,3,8`. A text that allows both is refused.
 * @param {string} text
 * @param {boolean} isList Whether it stood in brackets.
 */
function decimals(text, isList) {
  /** @type {string[]} */
  const parts = text.match(/[^\s,;]+(,[^\s,;]+)*/g) ?? [];
  const withComma = parts.filter((part) => part.includes(","));
  if (!withComma.length || !withComma.every((part) => DECIMAL.test(part.replace(/\.\d{3}/g, ""))))
    return;
  if (parts.length === 1 && isList) return;
  const isClear = text.includes(";") || (parts.length > 1 && withComma.length === parts.length);
  if (isClear && !/,\s|\s,/.test(text)) return parts;
  const pointed = parts.map((part) => part.replace(/(?:\.(\d{3}))?,/, "$1."));
  return refuseBoth(text, pointed.join(" "), wordsOf(text).join(" "));
}

/**
 * The words of a text. In brackets, as in YAML, spaces between commas belong to a name.
 * @param {string} text
 * @param {boolean} isList
 */
function names(text, isList) {
  const words = wordsOf(text);
  const parts = text.split(/\s*[,;]\s*/).filter(Boolean);
  const isPlain = /^[\p{L}\s,;-]+$/u.test(text) && words.some((word) => word.length > 1);
  if (!isPlain || parts.length < 2 || parts.length === words.length) return words;
  return isList ? parts : refuseBoth(text, parts.map(quote).join(" "), words.join(" "));
}

/** @type {(text: string) => boolean} Whether a text stands for its characters. */
const isWord = (text) =>
  /^(?![-+.]?\d|["„“«»].)[^\s,;]+$/.test(text) && (listed(text) ?? unquote(text)) === text;

/** @param {string} typed */
function split(typed) {
  const bare = unquote(tidy(typed));
  if (GROUPED.test(typed)) refuseBoth(bare, typed.replace(/[\u00a0\u2009\u202f]/g, ""), bare);
  const [comment] = COMMENT.exec(bare) ?? [];
  if (comment) refuse(TEXTS.notValue, { text: comment, max: MAX_WORD });
  const list = listed(bare);
  const [text, isList] = [list ?? bare, list !== undefined];
  const words = decimals(text, isList) ?? names(text, isList);
  if (!isList && !words.length) {
    refuse(TEXTS.empty);
  }
  return isWord(bare) ? [...bare] : words.map(readValue);
}

/** @param {unknown} raw */
function read(raw) {
  const list = typeof raw === "string" ? split(raw) : [raw].flat().map(readItem);
  if (list.length > MAX_VALUES) {
    refuse(TEXTS.tooManyValues, { n: list.length, max: MAX_VALUES });
  }
  const odd = list.find((value) => typeof value !== typeof list[0]);
  if (odd !== undefined) {
    refuse(TEXTS.mixed, { first: list[0], odd });
  }
  return list;
}

/**
 * A single character stays one, so that the digits in a word can be read back.
 * @type {(item: unknown, index: number, all: unknown[]) => Value}
 */
const readItem = (item, _, all) =>
  typeof item === "string" && item.length === 1 && !all.every(isNumeric) ? item : readValue(item);

/** @type {(item: unknown) => boolean} */
const isNumeric = (item) => NUMBER.test(`${item}`);

/** @param {Value[]} list */
function write(list) {
  const word = list.join("");
  if (list.length && typeof list[0] === "number") return list.join(" ");
  const isLetters = [...word].length === list.length && isWord(word);
  return isLetters ? word : `[${list.map((value) => quote(`${value}`)).join(", ")}]`;
}

/**
 * @param {number} n
 * @param {Random} random
 * @param {string} arrangement "random", "sorted", "reversed" or "few".
 * @param {Value[]} [like] Letters give letters again.
 */
function generate(n, random, arrangement, like) {
  const letters = typeof like?.[0] === "string" && n <= 26;
  /** @type {Value[]} */
  const pool = letters ? [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"] : [];
  if (!letters) for (let k = 0; k < n || k < 99; k++) pool[k] = k + 1;
  shuffle(pool, random);
  const list = pool.slice(0, n);
  if (arrangement === "few") return list.map(() => pool[below(FEW, random)]);
  if (arrangement !== "random") list.sort(order);
  return arrangement === "reversed" ? list.reverse() : list;
}

/** @satisfies {InputKind} */
export const values = {
  read,
  write,
  generate,
  arrangements: TEXTS.arrangements,
  hint: TEXTS.hint,
};
