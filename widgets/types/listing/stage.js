// Which lists, tables and maps get a panel, and in which shape.

import { catalogue } from "kreide";
import { lengthOf } from "../../views/parts/letters.js";
import { MAX_COLUMNS, Panel, Shape } from "./panel.js";
import { numberIn } from "./printer.js";
import { isReference, isSet, perHeap } from "./states.js";

/** @import { ViewState } from "../../types" */
/** @import { Invocation } from "./calls.js" */
/** @import { Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Binding, Scope } from "./scope.js" */
/** @import { Heap, Moment } from "./states.js" */

const TEXTS = catalogue("types.listing");
/** Anything larger stands as text beside its variable. */
const MAX_ITEMS = 128;
const MAX_ROWS = 32;
const MAX_PANELS = 6;
/** More would not fit on a screen, so all but the first become cells. */
const MAX_BAR_PANELS = 2;
/** Bars are too thin for their values if these have more letters in all. */
const MAX_LETTERS_ON_BARS = 110;
/** These say by their class that only their ends matter. */
const QUEUE = /(eque|Queue|Stack|LinkedList)$/;

/** @type {(run: Run, heap: Heap, value: any) => number} */
function shapeOf({ structure, printer }, heap, value) {
  if (typeof value === "string") return lengthOf(value) <= MAX_ITEMS ? Shape.CELLS : Shape.NONE;
  const object = heap.object(value);
  const items = object?.items ?? object?.entries?.map((entry) => entry[1]);
  if (!object || !items || isSet(object) || object.isTrie) return Shape.NONE;
  if (items.length > MAX_ITEMS) return Shape.NONE;
  if (object.entries ? !items.length : items.every((item) => item === null)) return Shape.EMPTY;
  const isQueue =
    !object.entries && (QUEUE.test(object.type) || structure.shrinking.has(value.ref));
  if (isQueue) return Shape.CELLS;
  /** @param {Value} item */
  const isRow = (item) => {
    const row = heap.object(item);
    const isPair = row?.type === "tuple" && object.entries;
    return !isPair && ((row?.items ?? row?.entries)?.length ?? Infinity) <= MAX_COLUMNS;
  };
  if (items.some(isRow) && items.every((item) => item === null || isRow(item))) {
    return items.length > MAX_ROWS ? Shape.NONE : object.entries ? Shape.LISTS : Shape.GRID;
  }
  if (object.entries) return Shape.MAP;
  let letters = 0;
  for (const item of items) {
    if (item === null || printer.infinity(item)) continue;
    const number = numberIn(item);
    if (number === undefined) return Shape.CELLS;
    letters = Math.max(letters, `${number}`.length);
  }
  return letters > 2 && letters * items.length > MAX_LETTERS_ON_BARS ? Shape.CELLS : Shape.BARS;
}

/** @type {(shape: number, panel: number) => boolean} */
const fits = (shape, panel) =>
  shape === panel ||
  shape === Shape.EMPTY ||
  (shape === Shape.BARS && panel === Shape.CELLS) ||
  (shape === Shape.MAP && panel === Shape.LISTS);

/** The panels of a run. Each is named after a variable, and shows that of the running call or of a caller. */
export class Stage {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.shapeOf = perHeap((heap, value) => shapeOf(run, heap, value));
    /** @type {Map<string, number>} */
    const shapes = new Map();
    this.variables = this.findVariables();
    for (const { name, shape, origins } of this.variables.values()) {
      // A parameter shares the panel of the caller's list, unless it also has lists of its own.
      const names = new Set(origins.values());
      if (names.has(name)) origins.clear();
      for (const panel of names.has(name) ? [name] : names)
        if (shape !== Shape.EMPTY) shapes.set(panel, Math.max(shape, shapes.get(panel) ?? shape));
    }
    this.panels = [...shapes]
      .slice(0, MAX_PANELS)
      .map(([name, shape], k) => new Panel(run, name, shape, !k));
    const bars = this.panels.filter(({ shape }) => shape === Shape.BARS);
    if (bars.length > MAX_BAR_PANELS) for (const panel of bars.slice(1)) panel.shape = Shape.CELLS;
  }

  /** Each function's variables that ever have a shape, with what the outermost callers name their values. */
  findVariables() {
    const { run } = this;
    /** @type {Map<string, {name: string, shape: number, origins: Map<Value, string>}>} By "function variable". */
    const seen = new Map();
    for (const state of run.states) {
      if (!state.stack.length) continue;
      const scope = run.scope(state);
      for (const binding of scope.compound) {
        const shape = this.shape(state.heap, scope, binding);
        if (shape === Shape.NONE) continue;
        const { name, value } = binding;
        const key = `${scope.function} ${name}`;
        let known = seen.get(key);
        if (!known) seen.set(key, (known = { name, shape, origins: new Map() }));
        known.shape = Math.max(known.shape, shape);
        if (known.origins.has(value)) continue;
        let origin;
        for (let depth = 1; !origin && depth <= state.stack.length; depth++) {
          origin = run.scope(state, depth).namesOf(value)[0];
        }
        known.origins.set(value, origin ?? name);
      }
    }
    return seen;
  }

  /** A string or a tuple is drawn only where it is indexed. @type {(heap: Heap, scope: Scope, binding: Binding) => number} */
  shape(heap, scope, { name, value }) {
    const isWhole = typeof value === "string" || heap.object(value)?.type === "tuple";
    if (isWhole && !this.run.markers(scope.line).all.some(({ array }) => array === name))
      return Shape.NONE;
    return this.shapeOf(heap, value);
  }

  /**
   * Adds a moment's panels to `views`, and returns the running call's values that they show.
   * A panel that this call leaves free shows a caller's list, under that caller's name.
   * @type {(moment: Moment, heap: Heap, scopes: Scope[], calls: Invocation[], views: Record<string, ViewState>) => Value[]}
   */
  draw(moment, heap, scopes, calls, views) {
    const { panels, run } = this;
    const running = scopes[scopes.length - 1];
    /** @type {{label: string, value: Value, scope: Scope}[]} By the panel's place. */
    const found = [];
    /** Of a function's open calls only the innermost caller counts, so that no lists of two get mixed. */
    const callers = new Set();
    for (let k = scopes.length - 1; k >= 0; k--) {
      const scope = scopes[k];
      if (callers.has(scope.function)) continue;
      if (scope !== running) callers.add(scope.function);
      for (const binding of scope.compound) {
        const { name, value } = binding;
        const wanted = this.variables.get(`${scope.function} ${name}`)?.origins.get(value) ?? name;
        const place = panels.findIndex((panel) => panel.name === wanted);
        if (place < 0 || found[place]) continue;
        if (isReference(value) && found.some((other) => other.value === value)) continue;
        if (!fits(this.shape(heap, scope, binding), panels[place].shape)) continue;
        const names = scope.namesOf(value).join(" = ") || name;
        const label =
          scope === running ? names : run.say(TEXTS.outer, { names, call: calls[k]?.text });
        found[place] = { label, value, scope };
      }
    }
    found.forEach(({ label, value, scope }, place) => {
      const isPale = scope !== running && scope.function === running.function;
      const subject = { moment, heap, scope, value, label, isPale };
      // No variable can have this name, nor the name of another kind of panel.
      views[`${panels[place].name}[]`] = panels[place].draw(subject);
    });
    return found.flatMap(({ value, scope }) => (scope === running ? [value] : []));
  }
}
