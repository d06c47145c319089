// A view copies what it changes, as earlier steps hold the old state. That would make every step
// cost time in proportion to n. The script that links this module only counts, so here the views
// change their values in place, and skip what is only for the eye.

import { RecordedArray } from "../../views/array/record.js";
import { RecordedGrid } from "../../views/grid/record.js";
import { ColouredView, DiagramView } from "../../views/parts/coloured.js";
import { count, emit } from "../recorder/active.js";
import { order } from "../recorder/order.js";

const skip = () => {};

/** @type {Partial<RecordedArray> & ThisType<RecordedArray>} */
const array = {
  less(i, j) {
    count("compares");
    emit("compare", undefined, "");
    return order(this.get(i), this.get(j)) < 0;
  },
  swap(i, j) {
    const { values } = this.panel.state;
    const p = this.place(i);
    const q = this.place(j);
    const value = values[p];
    values[p] = values[q];
    values[q] = value;
    count("swaps");
    emit("swap", undefined, "");
  },
  put(i, value) {
    this.panel.state.values[this.place(i)] = value;
  },
  point: skip,
  mark: skip,
  paint: skip,
  range: skip,
  settle: skip,
  row: skip,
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
  row: skip,
};

Object.assign(RecordedArray.prototype, array);
Object.assign(ColouredView.prototype, coloured);
Object.assign(DiagramView.prototype, { markEdge: skip, paintEdge: skip });
Object.assign(RecordedGrid.prototype, grid);
