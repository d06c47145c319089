// A view copies what it changes, as earlier steps hold the old state. That is most of a run's cost,
// and grows with n. Where no step is kept, the views can change their values in place, and skip
// what is only for the eye.

import { RecordedArray } from "../../views/array/record.js";
import { RecordedGrid } from "../../views/grid/record.js";
import { ColouredView, DiagramView } from "../../views/parts/coloured.js";
import { activeRecorder } from "../recorder/active.js";
import { order } from "../recorder/order.js";
import { Recorder } from "../recorder/recorder.js";

/** @typedef {[prototype: object, methods: object][]} Shortcuts */

const skip = () => {};

/** @type {Partial<Recorder> & ThisType<Recorder>} */
const recorder = {
  addView: (state, name) => ({
    name,
    state,
    set: (change) => void Object.assign(state, change),
    flash: skip,
  }),
  say: (text) => (typeof text === "string" ? text : text.en),
};

/** @type {Partial<RecordedArray> & ThisType<RecordedArray>} */
const array = {
  get(i) {
    const { values } = this.panel.state;
    return values[i - this.base] ?? values[this.place(i)];
  },
  less(i, j) {
    const recorder = activeRecorder();
    recorder.count("compares", 1);
    recorder.advance();
    return order(this.get(i), this.get(j)) < 0;
  },
  swap(i, j) {
    const { values } = this.panel.state;
    const recorder = activeRecorder();
    const p = this.place(i);
    const q = this.place(j);
    const value = values[p];
    values[p] = values[q];
    values[q] = value;
    recorder.count("swaps", 1);
    recorder.advance();
  },
  put(i, value) {
    this.panel.state.values[this.place(i)] = value;
  },
  push(value) {
    this.length = this.panel.state.values.push(value);
  },
  pop() {
    const last = this.get(this.base + this.length - 1);
    this.panel.state.values.length = --this.length;
    return last;
  },
  point: skip,
  mark: skip,
  paint: skip,
  range: skip,
  settle: skip,
};

/** @type {Partial<ColouredView<any>> & ThisType<ColouredView<any>>} */
const coloured = {
  enter(map, key, value) {
    (this.panel.state[map] ??= {})[key] = value;
  },
  mark: skip,
  paint: skip,
};

/** @type {Partial<RecordedGrid> & ThisType<RecordedGrid>} */
const grid = {
  put(i, j, value) {
    this.get(i, j);
    this.panel.state.cells[i][j] = value;
  },
  set(i, j, value) {
    const recorder = activeRecorder();
    this.put(i, j, value);
    recorder.count("writes", 1);
    recorder.advance();
  },
};

/** @type {Shortcuts} These leave a run's result, counters and rows as they are. */
export const FOR_ROWS = [
  [RecordedArray.prototype, array],
  [ColouredView.prototype, coloured],
  [DiagramView.prototype, { markEdge: skip, paintEdge: skip }],
  [RecordedGrid.prototype, grid],
];

/** @type {Shortcuts} These also skip the rows, and the wording that could get into them. */
export const FOR_COUNTS = [
  ...FOR_ROWS,
  [Recorder.prototype, recorder],
  [RecordedArray.prototype, { row: skip }],
  [RecordedGrid.prototype, { row: skip }],
];

/** @type {<T>(shortcuts: Shortcuts, work: () => T) => T} */
export function withShortcuts(shortcuts, work) {
  const usual = shortcuts.map(([prototype]) => Object.getOwnPropertyDescriptors(prototype));
  for (const [prototype, methods] of shortcuts) Object.assign(prototype, methods);
  try {
    return work();
  } finally {
    shortcuts.forEach(([prototype], k) => Object.defineProperties(prototype, usual[k]));
  }
}
