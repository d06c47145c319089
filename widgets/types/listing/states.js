// Restores a program's whole state at each snapshot. Equal values become identical, so `===` works.

/** @import { Boxed, Call, Event, Frame, HeapObject, Snapshot, Value, Variables } from "./recording" */

/**
 * @typedef {object} State
 * @property {Snapshot["kind"]} kind
 * @property {number} place Its index among the steps of the stored file.
 * @property {boolean} isRepeat Whether the innermost frame was at the same line in the state before.
 * @property {Frame[]} stack
 * @property {Variables} globals
 * @property {Value | undefined} value
 * @property {Heap} heap States share a heap for as long as no object changes.
 */

/**
 * An event with the states around it. `changed` refers to the objects that differ between them.
 * @typedef {Event & {before: State, after: State, changed: Boxed[], output: string}} Moment
 */

/**
 * An object as it is from one snapshot on; without `object`, it is gone.
 * @typedef {{time: number, object?: HeapObject, previous?: Version, next?: Version}} Version
 */

/** The objects at one time. Each reference keeps its object's versions, so no heap is copied. */
export class Heap {
  /** @param {number} time */
  constructor(time) {
    this.time = time;
  }

  /**
   * The object that a value refers to. The search starts where the last one ended.
   * @param {any} value
   * @returns {HeapObject | undefined}
   */
  object(value) {
    /** @type {Version | undefined} */
    let version = value?.version;
    if (!version) return;
    const { time } = this;
    while (version.time > time && version.previous) version = version.previous;
    while (version.next && version.next.time <= time) version = version.next;
    value.version = version;
    return version.time <= time ? version.object : undefined;
  }

  /**
   * The items of a list, or the characters of a string.
   * @param {Value | undefined} value
   * @returns {Value[] | undefined}
   */
  items(value) {
    if (typeof value === "string") return Array.from(value, (char) => ({ char }));
    return this.object(value)?.items;
  }
}

/**
 * @param {any} value
 * @returns {value is {ref: number}}
 */
export const isReference = (value) => value?.ref !== undefined;

/** @type {(object: HeapObject | undefined) => boolean} */
export const isSet = (object) => /[Ss]et$/.test(object?.type ?? "");

/**
 * Remembers a function's results for each heap, as most steps change no object.
 * @template T
 * @param {(heap: Heap, value: any) => T} compute
 * @returns {(heap: Heap, value: Value) => T}
 */
export function perHeap(compute) {
  /** @type {Map<Value, {heap: Heap, result: T}>} */
  const known = new Map();
  return (heap, value) => {
    let entry = known.get(value);
    if (entry?.heap !== heap) known.set(value, (entry = { heap, result: compute(heap, value) }));
    return entry.result;
  };
}

/**
 * Changes the call's snapshots in place.
 * @param {Call} call
 */
export function restore({ snapshots, result }) {
  /** @type {Map<number | string, Boxed & {version?: Version}>} */
  const boxes = new Map();
  /** @type {(value: any) => any} */
  const unique = (value) => {
    if (typeof value !== "object" || !value) return value;
    const key = value.ref ?? (value.char === undefined ? `t${value.text}` : `c${value.char}`);
    if (!boxes.has(key)) boxes.set(key, value);
    return boxes.get(key);
  };
  /** @type {(values: any) => void} */
  const unifyAll = (values) => {
    for (const key in values)
      if (typeof values[key] === "object") values[key] = unique(values[key]);
  };
  /** @type {(list: Value[]) => void} */
  const unifyList = (list) => {
    for (let k = 0; k < list.length; k++)
      if (typeof list[k] === "object") list[k] = unique(list[k]);
  };
  /** Returns whether the object was there before. @type {(box: any, version: Version) => boolean} */
  const append = (box, version) => {
    version.previous = box.version;
    if (version.previous) version.previous.next = version;
    box.version = version;
    return !!version.previous?.object;
  };

  /** @type {State[]} */
  const states = [];
  /** @type {Moment[]} */
  const moments = [];
  snapshots.forEach((snapshot, time) => {
    const { kind, place, keep, stack = [], globals, heap, gone, events } = snapshot;
    /** @type {Boxed[]} */
    let changed = [];
    for (const id in heap) {
      const [box, object] = [unique({ ref: +id }), heap[+id]];
      if (object.items) unifyList(object.items);
      object.entries?.forEach(unifyList);
      unifyAll(object.fields ?? object.original?.fields);
      if (append(box, { time, object }) && !object.isInner) changed.push(box);
    }
    gone?.forEach((ref) => append(unique({ ref }), { time }));
    for (const frame of stack) unifyAll(frame.vars);
    unifyAll(globals);
    let before = states[time - 1];
    const frames = keep ? before.stack.slice(0, keep).concat(stack) : stack;
    const top = frames.length - 1;
    const after = {
      kind,
      place,
      isRepeat: before?.stack[top]?.line === frames[top]?.line,
      stack: frames,
      globals: globals ?? before?.globals ?? {},
      value: unique(snapshot.value),
      heap: heap || gone || !before ? new Heap(time) : before.heap,
    };
    states.push(after);
    before ??= after;
    let { output = "" } = snapshot;
    for (const event of events) {
      moments.push(Object.assign(event, { before, after, changed, output }));
      before = after;
      changed = [];
      output = "";
    }
  });
  const found = result && { heap: states[result.snapshot].heap, value: unique(result.value) };
  return { states, moments, result: found };
}
