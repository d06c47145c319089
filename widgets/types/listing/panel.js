// One list, table or map as the state of the array, grid or map view, with its markers and colours.

import { swapped } from "kreide/array";
import "kreide/grid";
import { mapState } from "../../views/map/state.js";
import { written, writtenEntries } from "./changes.js";
import { numberIn } from "./printer.js";
import { perHeap } from "./states.js";

/** @import { ArrayState, Role, ViewState } from "../../types" */
/** @import { GridState, MapState } from "../../views/states" */
/** @import { Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Heap, Moment } from "./states.js" */

/**
 * What a panel shows, and when. `scope` is the call that has it. The data of an outer round of a
 * recursion is pale.
 * @typedef {{moment: Moment, heap: Heap, scope: Scope, value: Value, label: string, isPale: boolean}} Subject
 */

export const MAX_COLUMNS = 64;
/** A greater one can show a lesser: an empty list fits any panel. LISTS is a map of collections. */
export const Shape = { NONE: 0, EMPTY: 1, BARS: 2, CELLS: 3, GRID: 4, MAP: 5, LISTS: 6 };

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
    const { printer } = run;
    /** A collection's items or entries as cells. */
    this.cells = perHeap((heap, list) => {
      const entries = heap.object(list)?.entries;
      if (entries)
        return entries.map(
          ([key, one]) => `${printer.key(heap, key)}: ${printer.short(heap, one)}`,
        );
      return (heap.items(list) ?? (list === null ? [] : [list])).map((item) => {
        const isBar = this.shape === Shape.BARS && !printer.infinity(item);
        return (isBar ? numberIn(item) : undefined) ?? printer.cell(heap, item);
      });
    });
    this.rows = perHeap((heap, table) => {
      const { items, entries = [] } = heap.object(table) ?? {};
      const rows = items ?? entries.map((entry) => entry[1]);
      return { rows, cells: rows.map((row) => this.cells(heap, row)) };
    });
    this.entries = perHeap((heap, map) => {
      const entries = heap.object(map)?.entries ?? [];
      return {
        keys: entries.map(([key]) => printer.key(heap, key)),
        values: entries.map(([, value]) => printer.cell(heap, value)),
      };
    });
  }

  /** @type {(subject: Subject) => ViewState} */
  draw(subject) {
    if (this.shape === Shape.MAP) return this.map(subject);
    return this.shape <= Shape.CELLS ? this.array(subject) : this.grid(subject);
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
    const range = subject.isPale ? [length, length] : undefined;
    return { view: "array", values, pointers, marks, cells, range, ids: this.last.ids, label };
  }

  /** @type {(subject: Subject) => GridState} */
  grid(subject) {
    const { moment, heap, value, label } = subject;
    const marks = this.reads(subject, 2);
    const { rows, cells } = this.rows(heap, value);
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
    const keys = this.shape === Shape.LISTS && this.entries(heap, value).keys;
    return { view: "grid", rows: keys || headings(0, cells.length), columns, cells, marks, label };
  }

  /** @type {(subject: Subject) => MapState} */
  map(subject) {
    const { moment, heap, value, label } = subject;
    const entries = heap.object(value)?.entries ?? [];
    const marks = this.reads(subject, 1);
    const old = moment.before.heap.object(value)?.entries ?? entries;
    for (const at of writtenEntries(old, entries)) marks[at] = "focus";
    return { ...mapState(this.entries(heap, value), marks), label };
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
   * The names and places of the markers, which are variables of the call that has the list.
   * @type {(subject: Subject, axis: number, length: number) => [string, number][]}
   */
  markers({ moment, heap, scope, value, isPale }, axis, length) {
    const chosen = this.run.recording.markers;
    /** @type {[string, number][]} */
    const found = [];
    if (moment.kind === "end" || isPale) return found;
    const { all, current } = this.run.markers(scope.line);
    for (const { name, value: at } of chosen ? scope.bindings : scope.shown) {
      if (typeof at !== "number" || at < -1 || at > length) continue;
      if (chosen && !chosen.some(({ text }) => text === name)) continue;
      // A marker that the author has chosen stays in view between its loops.
      const isCurrent = !chosen || current.some(({ variable }) => variable === name);
      const own = (isCurrent ? current : all).filter(({ variable }) => variable === name);
      const isMarker = own.length
        ? own.some((marker) => marker.axis === axis && scope.get(heap, marker.array) === value)
        : chosen && this.isFirst && !axis;
      if (isMarker) found.push([name, at]);
    }
    return found;
  }
}
