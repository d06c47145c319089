// The module "kreide/array": an array whose comparisons, swaps and writes are steps.

import { addView, catalogue, count, emit, offerCounters, order, row, say } from "kreide";

/** @import { ArrayState, Cue, Panel, Role, Text, Value } from "../../types" */

const TEXTS = catalogue("views.array");

/**
 * @typedef {object} Look
 * @property {string} [name] The panel's name in the recording.
 * @property {Text} [label] Its caption.
 * @property {boolean} [cells] Cells in place of bars.
 * @property {number} [base] The first index, such as 1 for a heap.
 */

/**
 * A copy of a list in which two places have swapped.
 * @type {<T>(list: T[], p: number, q: number) => T[]}
 */
export function swapped(list, p, q) {
  const copy = list.with(p, list[q]);
  copy[q] = list[p];
  return copy;
}

/** Sentences can use {a} and {b} for the values, {i} and {j} for their indices. */
export class RecordedArray {
  /**
   * @param {Iterable<Value | null>} values
   * @param {Look} look
   */
  constructor(values, { name, label, cells, base = 0 }) {
    const list = [...values];
    /** @type {ArrayState} */
    const state = { view: "array", values: list, ids: list.map((_, k) => k) };
    if (label) state.label = say(label);
    if (cells) state.cells = true;
    if (base) state.base = base;
    offerCounters("compares", "swaps");
    /** @type {Panel<ArrayState>} */
    this.panel = addView(state, name);
    this.base = base;
    this.length = list.length;
    this.lastRow = this.values;
  }

  /** @returns {any[]} A copy. */
  get values() {
    return [...this.panel.state.values];
  }

  /** A loop that tries `a[i]` comes by here, and would else compare `undefined` in silence. */
  get 1() {
    throw new TypeError("use a.get(i), not a[i]");
  }

  /** Lets `run` return the array itself. */
  toJSON() {
    return this.values;
  }

  /**
   * The position of an index, which must exist.
   * @param {number} i
   */
  place(i) {
    const k = i - this.base;
    if (k >>> 0 === k && k < this.length) return k;
    throw new RangeError(
      `index ${i} is outside the array (${this.base} to ${this.base + this.length - 1})`,
    );
  }

  /**
   * Reads a value; no step.
   * @param {number} i
   * @returns {any}
   */
  get(i) {
    return this.panel.state.values[this.place(i)];
  }

  /**
   * Whether a[i] comes before a[j]; a step that counts as a compare.
   * @param {number} i
   * @param {number} j
   * @param {Cue} [cue]
   */
  less(i, j, cue) {
    const a = this.get(i);
    const b = this.get(j);
    const outcome = order(a, b) < 0;
    count("compares");
    this.panel.flash({
      marks: { [j - this.base]: "partner", [i - this.base]: "focus" },
    });
    emit("compare", cue, outcome ? TEXTS.less : TEXTS.notLess, { a, b, i, j, outcome });
    return outcome;
  }

  /**
   * A step that counts as a swap. The sentence `cue.no` is for a swap of a place with itself.
   * @param {number} i
   * @param {number} j
   * @param {Cue} [cue]
   */
  swap(i, j, cue) {
    const { panel } = this;
    const p = this.place(i);
    const q = this.place(j);
    const { values, ids = [] } = panel.state;
    const a = values[p];
    const b = values[q];
    count("swaps");
    panel.set({ values: swapped(values, p, q), ids: swapped(ids, p, q) });
    panel.flash({ marks: { [p]: "swap", [q]: "swap" } });
    emit("swap", cue, i === j ? TEXTS.stay : TEXTS.swap, { a, b, i, j, outcome: i !== j });
  }

  /**
   * Changes a value; no step.
   * @param {number} i
   * @param {Value | null} value
   */
  put(i, value) {
    const values = this.values;
    values[this.place(i)] = value;
    this.panel.set({ values });
  }

  /**
   * Changes a value; a step that counts as a write.
   * @param {number} i
   * @param {Value} value
   * @param {Cue} [cue]
   */
  set(i, value, cue) {
    this.put(i, value);
    this.mark(i, "swap");
    count("writes");
    const ask = { view: this.panel.name, answer: [i - this.base] };
    emit("write", cue, TEXTS.write, { a: value, i }, ask);
  }

  /**
   * Adds a place at the end; no step.
   * @param {Value} value
   */
  push(value) {
    const { values, ids = [] } = this.panel.state;
    this.panel.set({ values: [...values, value], ids: [...ids, Math.max(-1, ...ids) + 1] });
    this.length++;
  }

  /**
   * Takes the last place away, and returns its value; no step.
   * @returns {any}
   */
  pop() {
    const { values, ids = [] } = this.panel.state;
    const last = this.get(this.base + this.length - 1);
    this.panel.set({ values: values.slice(0, -1), ids: ids.slice(0, -1) });
    this.length--;
    return last;
  }

  /**
   * Moves named markers, such as `{i, j}`; null takes one away. No step.
   * @param {Record<string, number | null>} moved
   */
  point(moved) {
    const pointers = { ...this.panel.state.pointers };
    for (const name in moved) {
      const i = moved[name];
      if (i === null) delete pointers[name];
      else pointers[name] = i - this.base;
    }
    this.panel.set({ pointers });
  }

  /**
   * Colours a place in the next step only.
   * @param {number} i
   * @param {Role} [role]
   */
  mark(i, role = "focus") {
    this.panel.flash({ marks: { [this.place(i)]: role } });
  }

  /**
   * Colours a place from now on; "" takes the colour away.
   * @param {number} i
   * @param {Role} [role]
   */
  paint(i, role = "done") {
    const paint = { ...this.panel.state.paint, [this.place(i)]: role };
    this.panel.set({ paint });
  }

  /**
   * Pales all but the places from `lo` to `hi`. With no arguments, nothing is pale.
   * @param {number} [lo]
   * @param {number} [hi]
   */
  range(lo, hi = this.base + this.length - 1, stride = 1) {
    const { base } = this;
    this.panel.set({
      range: lo === undefined ? null : [lo - base, hi - base, stride],
    });
  }

  /** Ends the work: no markers, nothing pale, all values settled. */
  settle() {
    /** @type {Record<number, Role>} */
    const paint = {};
    for (let k = 0; k < this.length; k++) paint[k] = "done";
    this.panel.set({ pointers: {}, range: null, paint });
  }

  /**
   * Adds a table row with the present values.
   * @param {Record<string, Value | null>} fields
   * @param {(i: number) => Role} [roleOf] By default, what changed since the last row stands out.
   */
  row(fields, roleOf) {
    const { values } = this;
    const marks = values.map(
      (value, k) => roleOf?.(k + this.base) ?? (value === this.lastRow[k] ? "" : "focus"),
    );
    this.lastRow = values;
    row(fields, values, marks);
  }
}

/**
 * Shows a copy of the values.
 * @param {Iterable<Value | null>} values
 * @param {Look} [look]
 */
export const array = (values, look = {}) => new RecordedArray(values, look);
