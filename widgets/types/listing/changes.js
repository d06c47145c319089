// How variables and objects differ between two states.

import { lengthOf } from "../../views/parts/letters.js";
import { depthOf } from "./run.js";
import { isReference } from "./states.js";

/** @import { Value, Variables } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Moment, State } from "./states.js" */

/**
 * "assign" is to a variable, and the others change an object. `name` and `value` are for the
 * reader; a swap has its second place as the value.
 * @typedef {{kind: "assign" | "set" | "swap" | "add" | "remove", name: string, value: string}} Change
 */

/** A longer way to an object says less than the object's own text. */
const MAX_PATH_CHARS = 24;
/** If more items of a list change at once, the list is told as a whole. */
const MAX_ITEMS_TOLD = 3;

/** @type {(a: any, b: any) => boolean} */
const isSame = (a, b) => a === b;

/** @type {(a: Value[], b: Value[]) => boolean} */
const isSameEntry = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * The index of the one item that `long` has more than `short`, or -1.
 * @type {<T>(short: T[], long: T[], same?: (a: T, b: T) => boolean) => number}
 */
function inserted(short, long, same = isSame) {
  if (long.length !== short.length + 1) return -1;
  let at = 0;
  while (at < short.length && same(short[at], long[at])) at++;
  return short.slice(at).every((item, k) => same(item, long[at + k + 1])) ? at : -1;
}

/**
 * The places of a list that were overwritten or inserted, and whether two of them have swapped.
 * @param {Value[]} old
 * @param {Value[]} now
 */
export function written(old, now) {
  const places = [];
  if (old.length !== now.length) {
    const at = inserted(old, now);
    if (at >= 0) places.push(at);
  } else if (old !== now) {
    for (let at = 0; at < now.length; at++) if (old[at] !== now[at]) places.push(at);
  }
  const [i, j] = places;
  return { places, isSwap: places.length === 2 && old[i] === now[j] && old[j] === now[i] };
}

/**
 * The indices of a map's entries that are new or have a new value.
 * @type {(old: [Value, Value][], now: [Value, Value][]) => number[]}
 */
export function writtenEntries(old, now) {
  if (old === now) return [];
  const before = new Map(old);
  return [...now.keys()].filter((at) => before.get(now[at][0]) !== now[at][1]);
}

/** @type {(old: Variables, now: Variables) => string[]} */
const assigned = (old, now) =>
  old === now ? [] : Object.keys(now).filter((name) => old[name] !== now[name]);

/**
 * The shortest way to write an object, from the frame at this depth if that can reach it.
 * @type {(run: Run, state: State, depth: number, wanted: Value) => string | undefined}
 */
function pathTo(run, state, depth, wanted) {
  const { heap } = state;
  const seen = new Set();
  for (let level = depth; level >= 0; level--) {
    const locals = level ? state.stack[level - 1].vars : {};
    const waiting = [...run.scope(state, level).bindings];
    for (const name in locals) waiting.push({ name, value: locals[name] });
    for (const { name, value } of waiting) {
      if (value === wanted) return name;
      const object = !seen.has(value) && heap.object(value);
      if (!object) continue;
      seen.add(value);
      const { fields, items, entries } = object;
      for (const key in fields) {
        if (isReference(fields[key])) waiting.push({ name: `${name}.${key}`, value: fields[key] });
      }
      items?.forEach((item, at) => {
        if (isReference(item)) waiting.push({ name: `${name}[${at}]`, value: item });
      });
      for (const [key, value] of entries ?? []) {
        if (isReference(value))
          waiting.push({ name: `${name}[${run.printer.text(heap, key)}]`, value });
      }
    }
  }
}

/** @type {(run: Run, moment: Moment, reference: Value) => Change[]} */
function objectChanges(run, moment, reference) {
  const [before, after, { printer }] = [moment.before.heap, moment.after.heap, run];
  const [old, now] = [before.object(reference), after.object(reference)];
  const path = pathTo(run, moment.after, depthOf(moment), reference);
  const name = path && lengthOf(path) <= MAX_PATH_CHARS ? path : printer.text(before, reference);
  const isShown = run.shows(path ?? "");
  /** @type {(name: string, value: Value) => Change} */
  const set = (name, value) => ({ kind: "set", name, value: printer.text(after, value) });
  /** @type {(value: Value) => Change[]} */
  const removal = (value) => [{ kind: "remove", name, value: printer.text(before, value) }];

  const { fields, items, entries } = now ?? {};
  if (old?.fields && fields) {
    return assigned(old.fields, fields)
      .filter((field) => isShown || run.shows(`${name}.${field}`))
      .map((field) => set(`${name}.${field}`, fields[field]));
  }
  if (!isShown) return [];
  if (old?.items && items) {
    const { places, isSwap } = written(old.items, items);
    const [[i, j], removed] = [places, inserted(items, old.items)];
    if (isSwap) return [{ kind: "swap", name: `${name}[${i}]`, value: `${name}[${j}]` }];
    if (removed >= 0) return removal(old.items[removed]);
    if (places.length && items.length > old.items.length) {
      return [{ kind: "add", name, value: printer.text(after, items[i]) }];
    }
    if (places.length && places.length <= MAX_ITEMS_TOLD) {
      return places.map((at) => set(`${name}[${at}]`, items[at]));
    }
  } else if (old?.entries && entries) {
    const removed = inserted(entries, old.entries, isSameEntry);
    if (removed >= 0) return removal(old.entries[removed][0]);
    const fresh = writtenEntries(old.entries, entries).map((at) => entries[at]);
    if (fresh.length === 1)
      return [set(`${name}[${printer.text(after, fresh[0][0])}]`, fresh[0][1])];
  }
  return [set(name, reference)];
}

/**
 * What a moment's line has changed. Objects come first, as in `a[k++] = x` and `v = queue.remove()`.
 * @type {(run: Run, moment: Moment) => Change[]}
 */
export function changesOf(run, moment) {
  const { before, after, changed } = moment;
  if (before === after || moment.kind === "end") return [];
  const changes = changed.flatMap((reference) => objectChanges(run, moment, reference));
  /** @type {(old: Variables, now: Variables) => void} */
  const assign = (old, now) => {
    for (const name of assigned(old, now)) {
      if (!run.shows(name)) continue;
      changes.push({ kind: "assign", name, value: run.printer.text(after.heap, now[name]) });
    }
  };
  const top = depthOf(moment) - 1;
  if (before.stack[top]) assign(before.stack[top].vars, after.stack[top].vars);
  assign(before.globals, after.globals);
  return changes;
}
