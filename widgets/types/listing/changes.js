// How variables and objects differ between two states.

import { lengthOf } from "../../views/parts/letters.js";
import { fieldOnLine, nameOnLine, pathTo } from "./paths.js";
import { depthOf } from "./run.js";

/** @import { Statement, Value, Variables } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Moment } from "./states.js" */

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
 * The one item that `long` has more than `short`, in whatever order they stand.
 * @type {(short: Value[], long: Value[]) => Value | undefined}
 */
function surplus(short, long) {
  if (long.length !== short.length + 1) return;
  const at = inserted(short, long);
  if (at >= 0) return long[at];
  const rest = [...long];
  for (const item of short) if (rest.includes(item)) rest.splice(rest.indexOf(item), 1);
  return rest.length === 1 ? rest[0] : undefined;
}

/** @type {(run: Run, moment: Moment, reference: Value) => Change[]} */
function objectChanges(run, moment, reference) {
  const [before, after, { printer }] = [moment.before.heap, moment.after.heap, run];
  const [old, now] = [before.object(reference), after.object(reference)];
  const own = nameOnLine(run, moment, reference);
  const path = own ?? pathTo(run, moment, reference);
  const isShort = path && lengthOf(path) <= MAX_PATH_CHARS;
  const name = own ?? (isShort ? path : printer.short(before, reference, old?.fields ? 0 : 1));
  const isShown = run.shows(path ?? "");
  /** @type {(name: string, value: Value) => Change} */
  const set = (name, value) => ({ kind: "set", name, value: printer.text(after, value) });
  /** @type {(value: Value) => Change[]} */
  const removal = (value) => [{ kind: "remove", name, value: printer.text(before, value) }];

  const { fields, items, entries } = now ?? {};
  if (old?.fields && fields) {
    return assigned(old.fields, fields)
      .filter((field) => isShown || run.shows(`${name}.${field}`))
      .map((field) =>
        set(fieldOnLine(run, moment, reference, field) ?? `${name}.${field}`, fields[field]),
      );
  }
  if (!isShown) return [];
  if (old?.items && items) {
    const { places, isSwap } = written(old.items, items);
    const [[i, j], removed, added] = [places, surplus(items, old.items), surplus(old.items, items)];
    if (isSwap) return [{ kind: "swap", name: `${name}[${i}]`, value: `${name}[${j}]` }];
    if (removed !== undefined) return removal(removed);
    if (added !== undefined) return [{ kind: "add", name, value: printer.text(after, added) }];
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
 * Sorts the changes of a line that has several statements, such as a loop, as those have run.
 * @type {(changes: Change[], statement: Statement) => Change[]}
 */
function inOrder(changes, { targets, test }) {
  // A loop over items sets its variable before anything else happens.
  const unknown = test?.counts && !test.condition ? 0.5 : 0;
  /** @param {Change} change */
  const turnOf = ({ name }) => {
    const isIt = (/** @type {string} */ target) =>
      name.startsWith(target) && /^$|^[.[]/.test(name.slice(target.length));
    const turn = targets.findLastIndex((names) => names.some(isIt));
    return turn < 0 ? unknown : turn;
  };
  return changes.sort((a, b) => turnOf(a) - turnOf(b));
}

/**
 * What a moment's line has changed. In one statement objects come first, as in `a[k++] = x`.
 * @type {(run: Run, moment: Moment) => Change[]}
 */
export function changesOf(run, moment) {
  const { before, after, changed } = moment;
  if (before === after || moment.kind === "end") return [];
  const changes = changed.flatMap((reference) => objectChanges(run, moment, reference));
  /** @type {(names: string[], values: Variables) => void} */
  const assign = (names, values) => {
    for (const name of names.filter((name) => run.shows(name)))
      changes.push({ kind: "assign", name, value: run.printer.text(after.heap, values[name]) });
  };
  const top = depthOf(moment) - 1;
  const frame = after.stack[top];
  if (before.stack[top]) assign(assigned(before.stack[top].vars, frame.vars), frame.vars);
  const globals = assigned(before.globals, after.globals);
  assign(
    globals.filter((name) => run.globals.isInView(frame, name)),
    after.globals,
  );
  const statement = changes.length > 1 && run.statement(moment);
  return statement ? inOrder(changes, statement) : changes;
}
