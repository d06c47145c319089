// Which lists, tables and maps get a panel, and in which shape.

import { lengthOf } from "../../views/parts/letters.js";
import { MAX_GRID_SIDE, Panel, Shape } from "./panel.js";
import { numberIn } from "./printer.js";
import { isReference, isSet, perHeap } from "./states.js";

/** @import { ViewState } from "../../types" */
/** @import { Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Binding, Scope } from "./scope.js" */
/** @import { Heap, Moment } from "./states.js" */

/** Anything larger stands as text beside its variable. */
const MAX_ITEMS = 128;
const MAX_PANELS = 6;
/** More would not fit on a screen, so all but the first become cells. */
const MAX_BAR_PANELS = 2;
/** These say by their class that only their ends matter. */
const QUEUE = /(eque|Queue|Stack|LinkedList)$/;

/** @type {(heap: Heap, value: Value) => number} */
function shapeOf(heap, value) {
  if (typeof value === "string") return lengthOf(value) <= MAX_ITEMS ? Shape.CELLS : Shape.NONE;
  const object = heap.object(value);
  const size = object?.entries?.length;
  if (size !== undefined)
    return !size ? Shape.EMPTY : size <= MAX_GRID_SIDE ? Shape.MAP : Shape.NONE;
  if (!object?.items || isSet(object)) return Shape.NONE;
  const { items, type } = object;
  if (items.every((item) => item === null)) return Shape.EMPTY;
  if (
    items.every(
      (row) => row === null || (heap.object(row)?.items?.length ?? Infinity) <= MAX_GRID_SIDE,
    )
  ) {
    return items.length <= MAX_GRID_SIDE ? Shape.GRID : Shape.NONE;
  }
  if (items.length > MAX_ITEMS) return Shape.NONE;
  const areNumbers = items.every(
    (item) => typeof item === "number" || item === null || numberIn(item) !== undefined,
  );
  return areNumbers && !QUEUE.test(type) ? Shape.BARS : Shape.CELLS;
}

/** @type {(shape: number, panel: number) => boolean} */
const fits = (shape, panel) =>
  shape === panel || shape === Shape.EMPTY || (shape === Shape.BARS && panel === Shape.CELLS);

/** The panels of a run. Each is named after a variable, and shows the innermost one of that name. */
export class Stage {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.shapeOf = perHeap(shapeOf);
    /** @type {Map<string, number>} */
    const shapes = new Map();
    /** @type {Map<string, string>} For "function variable", the name of its panel. */
    const names = new Map();
    for (const [key, { name, shape, origins }] of this.variables()) {
      // A parameter that always is the caller's `a` shares the panel of `a`.
      const panel = origins.size === 1 ? [...origins][0] : name;
      names.set(key, panel);
      if (shape !== Shape.EMPTY) shapes.set(panel, Math.max(shape, shapes.get(panel) ?? shape));
    }
    this.names = names;
    this.panels = [...shapes]
      .slice(0, MAX_PANELS)
      .map(([name, shape], k) => new Panel(run, name, shape, !k));
    const bars = this.panels.filter(({ shape }) => shape === Shape.BARS);
    if (bars.length > MAX_BAR_PANELS) for (const panel of bars.slice(1)) panel.shape = Shape.CELLS;
  }

  /** Each function's variables that ever have a shape, with what the outermost callers name them. */
  variables() {
    const { run } = this;
    /** @type {Map<string, {name: string, shape: number, origins: Set<string>}>} */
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
        if (!known) seen.set(key, (known = { name, shape, origins: new Set() }));
        known.shape = Math.max(known.shape, shape);
        if (known.origins.size > 1) continue;
        let origin;
        for (let depth = 1; !origin && depth <= state.stack.length; depth++) {
          origin = run.scope(state, depth).namesOf(value)[0];
        }
        known.origins.add(origin ?? name);
      }
    }
    return seen;
  }

  /** A string or a tuple is drawn only where it is indexed. @type {(heap: Heap, scope: Scope, binding: Binding) => number} */
  shape(heap, scope, { name, value }) {
    const isWhole = typeof value === "string" || heap.object(value)?.type === "tuple";
    if (isWhole && !this.run.markers(scope.line).some(({ array }) => array === name))
      return Shape.NONE;
    return this.shapeOf(heap, value);
  }

  /**
   * Adds a moment's panels to `views`, and returns the values that they show.
   * @type {(moment: Moment, heap: Heap, scopes: Scope[], views: Record<string, ViewState>) => Value[]}
   */
  draw(moment, heap, scopes, views) {
    const { panels } = this;
    /** @type {Value[]} */
    const shown = [];
    /** @type {{label: string, value: Value}[]} By the panel's place. */
    const found = [];
    for (let k = scopes.length - 1; k >= 0 && shown.length < panels.length; k--) {
      const scope = scopes[k];
      for (const binding of scope.compound) {
        const { name, value } = binding;
        if (isReference(value) && shown.includes(value)) continue;
        const wanted = this.names.get(`${scope.function} ${name}`) ?? name;
        const place = panels.findIndex((panel) => panel.name === wanted);
        if (
          place < 0 ||
          found[place] ||
          !fits(this.shape(heap, scope, binding), panels[place].shape)
        )
          continue;
        found[place] = { label: scope.namesOf(value).join(" = ") || name, value };
        shown.push(value);
      }
    }
    found.forEach(({ label, value }, place) => {
      // No variable can have this name, nor the name of another kind of panel.
      views[`${panels[place].name}[]`] = panels[place].draw({ moment, heap, scopes, value, label });
    });
    return shown;
  }
}
