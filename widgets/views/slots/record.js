// The module "kreide/slots": an array with free places, which a larger or smaller one can replace.

import { ColouredView } from "../parts/coloured.js";

/** @import { Value } from "../../types" */
/** @import { Look } from "../parts/coloured.js" */
/** @import { SlotsState } from "../states" */

/** @type {(length: number) => {values: null[], ids: null[]}} */
const empty = (length) => ({ values: Array(length).fill(null), ids: Array(length).fill(null) });

/**
 * None of its methods is a step.
 * @extends {ColouredView<SlotsState>}
 */
class RecordedSlots extends ColouredView {
  added = 0;

  get length() {
    return this.panel.state.values.length;
  }

  /** @returns {any[]} A copy, with null for each free place. */
  get values() {
    return [...this.panel.state.values];
  }

  /**
   * @param {number} i
   * @returns {any}
   */
  get(i) {
    const value = this.panel.state.values[i];
    if (value !== undefined) return value;
    throw new RangeError(`index ${i} is outside the array (0 to ${this.length - 1})`);
  }

  /**
   * @param {number} i
   * @param {Value | null} value Null frees the place.
   * @param {number | null} id
   */
  put(i, value, id = this.added++) {
    const { values, ids } = this.panel.state;
    this.get(i);
    this.panel.set({ values: values.with(i, value), ids: ids.with(i, id) });
    this.mark(i, "swap");
  }

  /**
   * Replaces the array by an empty one. The old one stays in view below it, until `dropOld`.
   * @param {number} length
   * @returns {any[]} The old one's values.
   */
  renew(length) {
    const { values, ids, generation } = this.panel.state;
    const old = { values, ids };
    this.panel.set({ ...empty(length), old, generation: generation + 1, paint: {}, notes: {} });
    return [...values];
  }

  /**
   * Copies a value from the old array into the new one.
   * @param {number} from
   * @param {number} to
   */
  copy(from, to) {
    const { old } = this.panel.state;
    if (old?.values[from] === undefined) throw new RangeError(`no old array has an index ${from}`);
    this.put(to, old.values[from], old.ids[from] ?? undefined);
    this.panel.set({ old: { ...old, ids: old.ids.with(from, null) } });
  }

  dropOld() {
    this.panel.set({ old: null });
  }

  /**
   * Sets all markers, such as `{head: 3}`.
   * @param {Record<string, number>} pointers
   */
  point(pointers) {
    this.panel.set({ pointers: { ...pointers } });
  }

  /**
   * Writes small text above a place; without text, takes it away.
   * @param {number} i
   * @param {Value | null} [text]
   */
  note(i, text = null) {
    this.enter("notes", i, text);
  }
}

/**
 * Shows so many free places.
 * @param {number} length
 * @param {Look & {ring?: boolean}} [look]
 */
export const slots = (length, look = {}) =>
  new RecordedSlots({ view: "slots", ...empty(length), generation: 0, ring: look.ring }, look);
