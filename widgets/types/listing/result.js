// A call's result as plain JSON, which `expect:` is compared with.

import { bare, numberIn } from "./printer.js";

/** @import { Value } from "./recording" */
/** @import { Heap } from "./states.js" */

/** Shared objects are repeated in JSON, which could otherwise grow exponentially. */
const MAX_VALUES = 100_000;
const MAX_NESTING = 60;

/**
 * An object inside itself becomes "…".
 * @type {(heap: Heap, top: Value) => unknown}
 */
export function asJson(heap, top) {
  let copied = 0;
  /** @type {(value: Value, open: Value[]) => unknown} */
  function copy(value, open) {
    copied++;
    const object = heap.object(value)?.original ?? heap.object(value);
    if (!object) {
      // JavaScript would round a larger integer, so that stays text.
      if (/^-?\d+$/.test(bare(value) ?? "")) return bare(value);
      return numberIn(value) ?? bare(value) ?? (typeof value === "object" ? null : value);
    }
    if (copied > MAX_VALUES || open.length > MAX_NESTING || open.includes(value)) return "…";
    const path = [...open, value];
    /** @param {Value} part */
    const inner = (part) => copy(part, path);
    const pairs = object.entries ?? (object.fields && Object.entries(object.fields));
    if (!pairs) return object.items?.map(inner) ?? object.text;
    /** @param {unknown} key */
    const named = (key) => (typeof key === "string" ? key : JSON.stringify(key));
    return Object.fromEntries(pairs.map(([key, part]) => [named(inner(key)), inner(part)]));
  }
  return copy(top, []);
}
