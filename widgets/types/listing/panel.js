// One list, table or map as the state of the array or grid view, with its markers and colours.

import { swapped } from "kreide/array";
import "kreide/grid";
import { written, writtenEntries } from "./changes.js";
import { numberIn } from "./printer.js";
import { perHeap } from "./states.js";

/** @import { ArrayState, Role, ViewState } from "../../types" */
/** @import { GridState } from "../../views/states" */
/** @import { Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Heap, Moment } from "./states.js" */

/** What a panel shows, and when. @typedef {{moment: Moment, heap: Heap, scopes: Scope[], value: Value, label: string}} Subject */

export const MAX_GRID_SIDE = 32;
/** A greater one can show a lesser: an empty list fits any panel. */
export const Shape = { NONE: 0, EMPTY: 1, BARS: 2, CELLS: 3, GRID: 4, MAP: 5 };

/** What a moment has written into a list. @type {(subject: Subject, list: Value) => ReturnType<typeof written>} */
function writtenTo({ moment, heap }, list) {
  const now = heap.object(list)?.items ?? [];
  return written(moment.before.heap.object(list)?.items ?? now, now);
}

export class Panel {
  /**
   * @param {Run} run
   * @param {string} name
   * @param {number} shape
   * @param {boolean} isFirst The first panel gets the chosen markers that index nothing.
   */
  constructor(run, name, shape, isFirst) {
    this.run = run;
    this.name = name;
    this.shape = shape;
    this.isFirst = isFirst;
    /** @type {{value?: Value, length?: number, ids?: number[]}} The list shown last; ids let its items glide. */
    this.last = {};
    this.cells = perHeap((heap, list) =>
      (heap.items(list) ?? []).map((item) => {
        if (typeof item === "number") return item;
        return (
          (this.shape === Shape.BARS ? numberIn(item) : undefined) ?? run.printer.cell(heap, item)
        );
      }),
    );
  }

  /** @type {(subject: Subject) => ViewState} */
  draw(subject) {
    if (this.shape === Shape.MAP) return this.map(subject);
    return this.shape === Shape.GRID ? this.grid(subject) : this.array(subject);
  }

  /** @type {(subject: Subject) => ArrayState} */
  array(subject) {
    const { heap, value, label } = subject;
    const values = this.cells(heap, value);
    const { length } = values;
    if (this.last.value !== value || this.last.length !== length) this.last = { value, length };
    const { places, isSwap } = writtenTo(subject, value);
    const marks = isSwap ? {} : this.reads(subject, 1);
    for (const at of places) marks[at] = isSwap ? "swap" : "focus";
    if (isSwap) {
      const ids = swapped(this.last.ids ?? [...values.keys()], places[0], places[1]);
      this.last.ids = ids.some((id, at) => id !== at) ? ids : undefined;
    }
    const pointers = Object.fromEntries(this.markers(subject, 0, length));
    const cells = this.shape === Shape.CELLS || undefined;
    return { view: "array", values, pointers, marks, cells, ids: this.last.ids, label };
  }

  /** @type {(subject: Subject) => GridState} */
  grid(subject) {
    const { moment, heap, value, label } = subject;
    const marks = this.reads(subject, 2);
    const rows = heap.items(value) ?? [];
    const cells = rows.map((row) => this.cells(heap, row));
    rows.forEach((row, y) => {
      if (!moment.changed.includes(/** @type {any} */ (row))) return;
      for (const x of writtenTo(subject, row).places) marks[`${y},${x}`] = "focus";
    });
    /** @type {(axis: number, length: number) => string[]} */
    const headings = (axis, length) => {
      const texts = Array.from({ length }, (_, at) => `${at}`);
      for (const [name, at] of this.markers(subject, axis, length).reverse()) {
        if (at in texts) texts[at] = `${name}=${at}`;
      }
      return texts;
    };
    const columns = headings(1, Math.max(0, ...cells.map((row) => row.length)));
    return { view: "grid", rows: headings(0, cells.length), columns, cells, marks, label };
  }

  /**
   * A map of lists, as for a graph, has a row for each key; any other has a column.
   * @type {(subject: Subject) => GridState}
   */
  map({ moment, heap, value, label }) {
    const { printer } = this.run;
    const entries = heap.object(value)?.entries ?? [];
    const keys = entries.map(([key]) => printer.short(heap, key));
    if (entries.length && entries.every(([, list]) => heap.object(list)?.items)) {
      const cells = entries.map(([, list]) => this.cells(heap, list).slice(0, MAX_GRID_SIDE));
      return { view: "grid", rows: keys, cells, label };
    }
    /** @type {Record<string, Role>} */
    const marks = {};
    const old = moment.before.heap.object(value)?.entries ?? entries;
    for (const x of writtenEntries(old, entries)) marks[`0,${x}`] = "focus";
    const cells = [entries.map(([, item]) => printer.cell(heap, item))];
    return { view: "grid", rows: [""], columns: keys, cells, marks, label };
  }

  /**
   * The places that the line has read. In a condition, the first one is in focus.
   * @type {(subject: Subject, dimensions: number) => Record<string, Role>}
   */
  reads({ moment, value }, dimensions) {
    /** @type {Record<string, Role>} */
    const marks = {};
    const statement = moment.kind === "run" && this.run.statement(moment);
    if (!statement || !statement.accesses.length) return marks;
    const { scope, heap } = this.run.asRead(moment);
    /** @type {Role} */
    let role = statement.test ? "focus" : "partner";
    for (const access of statement.test?.operands ?? statement.accesses) {
      const place = access.indices.length === dimensions && scope.place(heap, access);
      if (!place) continue;
      if (place.array === value) marks[place.indices.join()] ??= role;
      role = "partner";
    }
    return marks;
  }

  /**
   * The names and places of the markers, from the innermost frame that has any.
   * @type {(subject: Subject, axis: number, length: number) => [string, number][]}
   */
  markers({ moment, heap, scopes, value }, axis, length) {
    const { run } = this;
    const chosen = run.recording.markers;
    /** @type {[string, number][]} */
    const found = [];
    for (let k = scopes.length - 1; k >= 0 && !found.length && moment.kind !== "end"; k--) {
      const scope = scopes[k];
      const known = run.markers(scope.line);
      if (!known.length && !chosen) continue;
      for (const { name, value: at } of chosen ? scope.bindings : scope.shown) {
        if (typeof at !== "number" || at < -1 || at > length) continue;
        if (chosen && !chosen.some(({ text }) => text === name)) continue;
        const own = known.filter(({ variable }) => variable === name);
        const isMarker = own.length
          ? own.some((marker) => marker.axis === axis && scope.get(heap, marker.array) === value)
          : chosen && this.isFirst && !axis;
        if (isMarker) found.push([name, at]);
      }
    }
    return found;
  }
}
