// The module "kreide/tree": a tree that grows and is searched.

import { catalogue, emit } from "kreide";
import { DiagramView } from "../parts/coloured.js";

/** @import { Cue, Question, Value } from "../../types" */
/** @import { Look } from "../parts/coloured.js" */
/** @import { TreeState } from "../states" */

/** @extends {DiagramView<TreeState>} */
class RecordedTree extends DiagramView {
  /**
   * A node's child: 0 is left and 1 is right.
   * @param {Value} id
   * @param {number} place
   * @returns {any} Null if there is none.
   */
  child(id, place) {
    return this.panel.state.children[id]?.[place] ?? null;
  }

  /**
   * Hangs a node below a parent, or makes it the root if that is null; no step. `place` is 0 for
   * left and 1 for right; without it the node becomes the last child.
   * @param {Value} id
   * @param {Value | null} parent
   * @param {{label?: Value, edge?: Value, place?: number}} [more]
   */
  add(id, parent, { label, edge, place } = {}) {
    if (label !== undefined) this.enter("labels", id, label);
    if (edge !== undefined) this.enter("edges", id, edge);
    if (parent === null) return this.panel.set({ root: id });
    const old = this.panel.state.children[parent] ?? (place === undefined ? [] : [null, null]);
    const children = Array.from(old);
    children[place ?? old.length] = id;
    this.enter("children", parent, children);
  }
}

/**
 * Shows a tree, by default an empty one.
 * @param {Partial<TreeState>} [shape]
 * @param {Look} [look]
 */
export const tree = (shape = {}, look = {}) =>
  new RecordedTree({ view: "tree", root: null, children: {}, ...shape }, look);

/**
 * Shows every call of a recursion. Its methods are those of the call stack.
 * @param {Look} [look]
 */
export function callTree(look) {
  const TEXTS = catalogue("views.stack");
  const t = tree({}, look);
  /** @type {number[]} The calls that have not returned, outermost first. */
  const running = [];
  let calls = 0;

  /** @type {(kind: string, usual: any, cue?: Cue, facts?: object, ask?: Question) => void} */
  function show(kind, usual, cue, facts, ask) {
    const id = running[running.length - 1];
    running.forEach((one, k) => k && t.markEdge(running[k - 1], one));
    t.mark(id, kind === "call" ? "focus" : "swap");
    emit(kind, cue, usual, { call: t.panel.state.labels?.[id], ...facts }, ask);
  }

  return {
    panel: t.panel,
    mark: t.mark.bind(t),
    paint: t.paint.bind(t),
    get current() {
      return running[running.length - 1];
    },
    /** @type {(frame: Value, cue?: Cue, facts?: object, ask?: Question) => number} */
    call(frame, cue, facts, ask) {
      t.add(calls, running.at(-1) ?? null, { label: frame });
      running.push(calls);
      show("call", TEXTS.call, cue, facts, ask);
      return calls++;
    },
    /** @type {<T>(value?: T, cue?: Cue, facts?: object, ask?: Question) => T} */
    leave(value, cue, facts, ask) {
      if (!running.length) throw new RangeError("no call is running");
      const id = running[running.length - 1];
      if (value !== undefined) t.note(id, `${value}`);
      if (!t.panel.state.paint?.[id]) t.paint(id);
      show(
        "return",
        value === undefined ? TEXTS.end : TEXTS.return,
        cue,
        { value: `${value}`, ...facts },
        ask,
      );
      running.pop();
      return /** @type {any} */ (value);
    },
  };
}
