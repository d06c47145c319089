// The module "kreide/grid": a table of cells, for matrices, boards and dynamic programming.

import { catalogue, count, emit, offerCounters, row } from "kreide";
import { ColouredView } from "../parts/coloured.js";

/** @import { Cue, Question, Role, Value } from "../../types" */
/** @import { Look } from "../parts/coloured.js" */
/** @import { GridState } from "../states" */

const TEXTS = catalogue("views.grid");

/** @extends {ColouredView<GridState>} */
export class RecordedGrid extends ColouredView {
  /** @returns {any[][]} A copy. */
  get values() {
    return this.panel.state.cells.map((line) => [...line]);
  }

  /**
   * The id of a cell, which must exist: for `mark`, `paint` and the answer to a question.
   * @param {number} i
   * @param {number} j
   */
  cell(i, j) {
    this.get(i, j);
    return `${i},${j}`;
  }

  /**
   * Reads a cell; no step.
   * @param {number} i
   * @param {number} j
   * @returns {any}
   */
  get(i, j) {
    const value = this.panel.state.cells[i]?.[j];
    if (value === undefined) throw new RangeError(`the grid has no cell in row ${i}, column ${j}`);
    return value;
  }

  /**
   * Changes a cell; no step.
   * @param {number} i
   * @param {number} j
   * @param {Value | null} value
   */
  put(i, j, value) {
    this.get(i, j);
    const { cells } = this.panel.state;
    this.panel.set({ cells: cells.with(i, cells[i].with(j, value)) });
  }

  /**
   * Changes a cell; a step that counts as a write. Sentences can use {a}, {i}, {j} and `facts`.
   * @param {number} i
   * @param {number} j
   * @param {Value} value
   * @param {Cue} [cue]
   * @param {Record<string, any>} [facts]
   * @param {Question} [ask] By default, which cell is next.
   */
  set(i, j, value, cue, facts, ask = { view: this.panel.name, answer: [this.cell(i, j)] }) {
    this.put(i, j, value);
    this.mark(this.cell(i, j));
    count("writes");
    emit("write", cue, TEXTS.write, { a: value, i, j, ...facts }, ask);
  }

  /**
   * Adds one of the grid's rows to the trace table.
   * @param {number} i
   * @param {Record<string, Value | null>} [fields]
   * @param {(j: number) => Role} [roleOf]
   */
  row(i, fields = { i }, roleOf = () => "") {
    const values = this.panel.state.cells[i];
    const marks = values.map((_, j) => roleOf(j));
    row(fields, values, marks);
  }
}

/**
 * Shows a copy of the cells, under the headings `rows` and `columns` or else their indices.
 * @param {(Value | null)[][]} cells
 * @param {Look & {rows?: Value[], columns?: Value[]}} [look]
 */
export function grid(cells, look = {}) {
  offerCounters("writes");
  return new RecordedGrid({ view: "grid", cells, rows: look.rows, columns: look.columns }, look);
}
