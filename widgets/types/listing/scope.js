// The variables that a frame can see, and the places that its subscripts name.

import { isReference, isSet } from "./states.js";

/** @import { Access, Frame, Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Heap, State } from "./states.js" */

/** A name as the listing writes it, and its value. @typedef {{name: string, value: Value, isLocal?: boolean}} Binding */

/** @type {(name: string) => boolean} */
export const isReceiver = (name) => name === "this" || name === "self";

export class Scope {
  /**
   * @param {Run} run
   * @param {State} state
   * @param {Frame} [frame]
   */
  constructor(run, { heap, globals }, frame) {
    /** @type {Map<string, Value>} */
    const values = new Map();
    const vars = frame?.vars ?? {};
    /** @type {Heap | undefined} Set if a binding comes from an object's fields, which may change. */
    let readHeap;
    /** The fields of an object that holds data and is not itself drawn. @param {Value} value */
    const fieldsOf = (value) => {
      const object = heap.object(value);
      if (!object?.fields || run.structure.isNode(object)) return;
      readHeap = heap;
      return object.fields;
    };
    const receivers = [];
    for (const name in vars) {
      if (isReceiver(name) && fieldsOf(vars[name])) receivers.push(name);
      else values.set(name, vars[name]);
    }
    for (const receiver of receivers) {
      const fields = fieldsOf(vars[receiver]);
      for (const name in fields) {
        const isPlain = receiver === "this" && !values.has(name);
        values.set(isPlain ? name : `${receiver}.${name}`, fields[name]);
      }
    }
    for (const name in globals)
      if (!values.has(name) && run.globals.isInView(frame, name)) values.set(name, globals[name]);

    /** @type {Binding[]} */
    const bindings = [];
    values.forEach((value, name) =>
      bindings.push({ name, value, isLocal: Object.hasOwn(vars, name) }),
    );
    for (const receiver of receivers) values.set(receiver, vars[receiver]);
    // The lists and maps in an object are bound too, so `heap.items` stays in view between calls of `heap`.
    for (const { name, value } of bindings.filter(({ value }) => typeof value === "object")) {
      const fields = fieldsOf(value);
      for (const field in fields) {
        const list = heap.object(fields[field]);
        if (!(list?.items ?? list?.entries) || isSet(list)) continue;
        bindings.push({ name: `${name}.${field}`, value: fields[field] });
        values.set(`${name}.${field}`, fields[field]);
      }
    }

    this.function = frame?.name ?? "";
    this.line = frame?.line ?? 0;
    this.globals = globals;
    this.readHeap = readHeap;
    this.values = values;
    /** The frame's own variables, its receiver's fields, the global ones, and the lists in these. */
    this.bindings = bindings;
    this.shown = run.recording.show ? bindings.filter(({ name }) => run.shows(name)) : bindings;
    /** The shown ones that hold a string or an object. */
    this.compound = this.shown.filter(
      ({ value }) => typeof value === "string" || isReference(value),
    );
  }

  /** Whether the same frame has the same scope in another state. @param {State} state */
  holdsIn({ globals, heap }) {
    return this.globals === globals && (this.readHeap ?? heap) === heap;
  }

  /**
   * A variable, or a chain of fields that starts at one.
   * @param {Heap} heap
   * @param {string} path
   * @returns {Value | undefined}
   */
  get(heap, path) {
    const own = this.values.get(path);
    const dot = own === undefined ? path.lastIndexOf(".") : -1;
    if (dot < 0) return own;
    const [fields, field] = [
      heap.object(this.get(heap, path.slice(0, dot)))?.fields,
      path.slice(dot + 1),
    ];
    return fields && Object.hasOwn(fields, field) ? fields[field] : undefined;
  }

  /** The names of an object; none for a plain value. @param {Value} value */
  namesOf(value) {
    if (!isReference(value)) return [];
    return this.bindings.filter((binding) => binding.value === value).map(({ name }) => name);
  }

  /**
   * The value of an index: a sum of numbers, or one variable of any kind.
   * @type {(heap: Heap, index: Access["indices"][number]) => Value | undefined}
   */
  keyOf(heap, { constant, variables, exact }) {
    if (!exact) return;
    let sum = constant;
    for (const [sign, variable] of variables) {
      const term = this.get(heap, variable);
      if (typeof term !== "number") return constant || variables.length > 1 ? undefined : term;
      sum += sign * term;
    }
    return sum;
  }

  /**
   * What a subscript refers to: the array, map or string that it starts from, the places and the value.
   * @param {Heap} heap
   * @param {Access} access
   */
  place(heap, { name, indices }) {
    const array = this.get(heap, name);
    let value = array;
    const places = [];
    for (const index of indices) {
      const key = this.keyOf(heap, index);
      const [items, entries] = [heap.items(value), heap.object(value)?.entries];
      let at = entries?.findIndex((entry) => entry[0] === key) ?? key;
      if (typeof at !== "number") return;
      // This is Python's `a[-1]`. With a variable, a negative index more likely was never evaluated.
      if (items && at < 0 && !index.variables.length) at += items.length;
      value = entries ? entries[at]?.[1] : items?.[at];
      places.push(at);
    }
    return value === undefined ? undefined : { array, indices: places, value };
  }
}
