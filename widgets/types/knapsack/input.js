// The input of the knapsack problem: items with a weight and a value, and a capacity.

import { below, catalogue, refuse } from "kreide";
import { tidy } from "../../runtime/recorder/typed.js";

/** @import { InputKind, Option } from "../../types" */
/** @typedef {{name: string, weight: number, value: number}} Item */

const MAX_ITEMS = 20;
const MAX_CAPACITY = 100;
/** Keeps a drawn table small enough to fill in by hand. */
const USUAL_CAPACITY = 9;
const ITEM =
  /^[\s,;()[\]]*(?:(\p{L}[\p{L}\d-]{0,15})[\s:=([]+)?(\d{1,4})(?:\s*[:/]\s*|\s+|(?<=[([]\s*\d+)\s*,\s*)(\d{1,4})(?=$|[\s,;)\]])[\s,;)\]]*/u;

const TEXTS = catalogue("types.knapsack");

const letterOf = (/** @type {number} */ k) => String.fromCharCode(65 + k);

/** @type {(raw: any) => string} YAML's lists and maps read as the same text would. */
function textOf(raw) {
  if (typeof raw !== "object" || !raw) return `${raw ?? ""}`;
  if (Array.isArray(raw))
    return raw.every(Number.isFinite) && raw.length === 2
      ? raw.join(":")
      : raw.map(textOf).join(", ");
  if ("weight" in raw) return `${raw.name ?? ""} ${raw.weight}:${raw.value}`;
  return Object.entries(raw)
    .map(([key, rest]) => `${key} ${textOf(rest)}`)
    .join(", ");
}

/** @type {(raw: any) => Item[]} */
function read(raw) {
  /** @type {Item[]} */
  const items = [];
  let rest = tidy(textOf(raw));
  if (/\b(capacity|kapazität)/i.test(rest)) refuse(TEXTS.ownField);
  // A list of weights would otherwise pass for an item of that name.
  const [list] = /\b(weights?|values?|gewichte?|werte?)\b/i.exec(rest) ?? [];
  if (list) refuse(TEXTS.notItem, { part: list });
  do {
    const [part, name = letterOf(items.length), weight, value] =
      ITEM.exec(rest) ?? refuse(TEXTS.notItem, { part: rest.slice(0, 24) });
    if (!+weight) refuse(TEXTS.notItem, { part: `${weight}:${value}` });
    if (items.push({ name, weight: +weight, value: +value }) > MAX_ITEMS) {
      refuse(TEXTS.tooMany, { max: MAX_ITEMS });
    }
    rest = rest.slice(part.length);
  } while (rest);
  return items;
}

/** @type {InputKind} */
export const inputKind = {
  read,
  write: (/** @type {Item[]} */ items) =>
    items
      .map(
        ({ name, weight, value }, k) =>
          `${name === letterOf(k) ? "" : `${name} `}${weight}:${value}`,
      )
      .join(", "),
  generate: (n, random) =>
    Array.from({ length: n }, (_, k) => {
      const weight = 1 + below(5, random);
      return { name: letterOf(k), weight, value: weight + below(6, random) };
    }),
  shrink: (/** @type {Item[]} */ items) => {
    const pairs = items.map(({ weight, value }) => [weight, value]);
    return [
      ...pairs.map((_, k) => pairs.toSpliced(k, 1)),
      ...pairs.flatMap(([weight, value], k) => [
        pairs.with(k, [weight - 1, value]),
        pairs.with(k, [weight, value - 1]),
      ]),
    ];
  },
  hint: TEXTS.hint,
};

/** @type {(items: Item[]) => number} */
const halfOf = (items) => Math.ceil(items.reduce((sum, { weight }) => sum + weight, 0) / 2);

/** @type {Option} */
export const capacity = {
  label: TEXTS.capacity,
  default: (/** @type {Item[]} */ items) => Math.min(halfOf(items), MAX_CAPACITY),
  read: (raw) =>
    /^\s*\d+\s*$/.test(raw) && +raw <= MAX_CAPACITY
      ? +raw
      : refuse(TEXTS.badCapacity, { max: MAX_CAPACITY }),
  generate: (random, items) => Math.min(halfOf(items) + 1, USUAL_CAPACITY) - below(2, random),
};
