// The usual kind of input: a list of numbers, letters or short words.

import { below, shuffle } from "./random.js";
import { catalogue, refuse } from "./text.js";

/** @import { InputKind, Random, Value } from "../../types" */

export const MAX_VALUES = 100;
const MAX_WORD = 12;
const FEW = 4;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

const TEXTS = catalogue("runtime.recorder");

/** @type {(a: Value, b: Value) => number} */
export const order = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

/**
 * One number or word.
 * @param {unknown} raw
 * @returns {Value}
 */
export function readValue(raw) {
  const text = typeof raw === "string" ? raw.trim() : JSON.stringify(raw);
  const digits = text.replace("−", "-");
  if (NUMBER.test(digits) && Math.abs(+digits) <= Number.MAX_SAFE_INTEGER) {
    return +digits || 0;
  }
  if (typeof raw !== "string" || /^([-+]?\d|$)/.test(digits) || text.length > MAX_WORD) {
    refuse(TEXTS.notValue, { text: text.slice(0, 2 * MAX_WORD), max: MAX_WORD });
  }
  return text;
}

/** @param {string} text */
function split(text) {
  const bare = text.trim().normalize();
  const list = /^\[(.*)\]$/s.exec(bare);
  const words = (list?.[1] ?? bare).match(/[^\s,;]+/g) ?? [];
  if (!list && !words.length) {
    refuse(TEXTS.empty);
  }
  return !list && words[0] === bare && !/^[-+−.]?\d/.test(bare)
    ? [...bare]
    : words.map((word) => readValue(word.replace(/^(["'])(.+)\1$/, "$2")));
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
  return list.length && [...word].length === list.length ? word : `[${list.join(", ")}]`;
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
  const pool = letters
    ? [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
    : Array.from({ length: Math.max(n, 99) }, (_, k) => k + 1);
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
