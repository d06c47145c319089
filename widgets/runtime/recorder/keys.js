// The input of sorts that do not compare: whole numbers, or words of plain letters.

import { below } from "./random.js";
import { values } from "./values.js";

/** @import { InputKind, Value } from "../../types" */

/** @type {(list: Value[]) => boolean} Whether all are from A to Z, or all from a to z. */
export const isPlain = (list) => /^([A-Z]*|[a-z]*)$/.test(list.join(""));

/**
 * @param {number} bound Generated numbers are below this, and may repeat.
 * @param {(list: Value[]) => void} check May `refuse`.
 * @returns {InputKind}
 */
export function keysBelow(bound, check) {
  const { random, sorted, reversed } = values.arrangements;
  return {
    write: values.write,
    arrangements: { random, sorted, reversed },
    read(raw) {
      const list = values.read(raw);
      check(list);
      return list;
    },
    generate(n, random, arrangement) {
      const list = Array.from({ length: n }, () => below(bound, random));
      if (arrangement === "random") return list;
      return list.sort((a, b) => (arrangement === "sorted" ? a - b : b - a));
    },
  };
}
