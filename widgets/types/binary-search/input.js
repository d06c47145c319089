// The input of a binary search: values in ascending order, and a key of the same sort.

import { below, catalogue, order, readValue, refuse, values } from "kreide";

/** @import { InputKind, Option, Value } from "../../types" */

const TEXTS = catalogue("types.binary-search");

/** @type {InputKind} */
export const inputKind = {
  write: values.write,
  hint: TEXTS.hint,
  arrangements: { random: values.arrangements.random, few: values.arrangements.few },
  generate: (n, random, arrangement, like) =>
    values.generate(n, random, arrangement, like).sort(order),
  read(raw) {
    const list = values.read(raw);
    const k = list.findIndex((value, k) => k && order(value, list[k - 1]) < 0);
    if (k < 0) return list;
    return refuse(TEXTS.unsorted, { a: list[k - 1], b: list[k] });
  },
};

/** @type {Option} */
export const key = {
  label: TEXTS.key,
  default: (/** @type {Value[]} */ list) => list[Math.floor(list.length / 3)] ?? 0,
  read(raw, list) {
    const key = readValue(raw);
    if (!list.length || typeof key === typeof list[0]) return key;
    return refuse(TEXTS.incomparable, { key, first: list[0] });
  },
  /** Half of the keys are taken from the list; most of the others are not in it. */
  generate(random, list) {
    const pool = random() < 0.5 ? list : values.generate(1, random, "random", list);
    return pool[below(pool.length, random)] ?? 0;
  },
};
