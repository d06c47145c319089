// The calls of a recursion as a tree, which grows with the run.

import { catalogue } from "kreide";
import "kreide/tree";
import { shorten } from "../../views/parts/letters.js";

/** @import { Role } from "../../types" */
/** @import { TreeState } from "../../views/states" */
/** @import { Calls, Invocation } from "./calls.js" */
/** @import { Run } from "./run.js" */
/** @import { Moment } from "./states.js" */

const TEXTS = catalogue("types.listing");
/** A larger tree is drawn only if the block asks for it, and then up to the second number. */
const USUAL_CALLS = 48;
const MAX_CALLS = 200;
/** Beside more lists than this, a screen has no room for the tree. */
const USUAL_PANELS = 4;
const ROOM_FOR_LABEL = 18;
const ROOM_FOR_RESULT = 10;

/** The functions that are called while a call of theirs is open. @param {Invocation[]} calls */
function recursiveFunctions(calls) {
  const found = new Set();
  for (const { signature, caller } of calls) {
    for (let outer = caller; outer && !found.has(signature); outer = outer.caller)
      if (outer.signature === signature) found.add(signature);
  }
  return found;
}

export class CallTree {
  /**
   * Unless the block decides, there is a tree for a small recursion that branches. A recursion over
   * linked objects has their picture already.
   * @type {(run: Run, calls: Calls, panels: number) => CallTree | undefined}
   */
  static of(run, { all }, panels) {
    const { callTree } = run.recording;
    if (callTree === false) return;
    const recursive = recursiveFunctions(all);
    const chosen = all.filter(({ signature }) => !recursive.size || recursive.has(signature));
    const tree = new CallTree(run, chosen);
    const parents = [...tree.parents.values()].filter((parent) => parent !== undefined);
    const branches = recursive.size && new Set(parents).size < parents.length;
    const fits =
      tree.parents.size <= USUAL_CALLS && panels <= USUAL_PANELS && !run.structure.nodeClasses.size;
    return all.length && (callTree || (branches && fits)) ? tree : undefined;
  }

  /**
   * @param {Run} run
   * @param {Invocation[]} all
   */
  constructor(run, all) {
    this.run = run;
    const calls = all.slice(0, MAX_CALLS);
    /** @type {Map<number, number | undefined>} By id: the nearest caller that is in the tree. */
    this.parents = new Map();
    for (const { id, caller } of calls) {
      let outer = caller;
      while (outer && !this.parents.has(outer.id)) outer = outer.caller;
      this.parents.set(id, outer?.id);
    }
    // A node shows only the arguments that differ among the calls, and the caption names them.
    const { name = "", signature, parameters = [], values = [], texts = [] } = calls[0] ?? {};
    const isOneFunction = calls.every((call) => call.signature === signature);
    const varying = parameters.flatMap((_, k) =>
      calls.some((call) => call.values[k] !== values[k]) ? k : [],
    );
    // Backtracking passes the same lists each time, and changes what is in them.
    const changing = texts.findIndex((text, k) => calls.some((call) => call.texts[k] !== text));
    const shown = varying.length ? varying : changing < 0 ? [...texts.keys()] : [changing];
    /** @type {(list: string[]) => string} */
    const chosen = (list) => shown.map((k) => list[k]).join(", ");
    const labels = calls.map((call) => [
      call.id,
      shorten((isOneFunction && chosen(call.texts)) || call.text, ROOM_FOR_LABEL),
    ]);
    const facts = { call: `${name}(${chosen(parameters)})`, shown: MAX_CALLS, total: all.length };
    const words = isOneFunction ? TEXTS.callsOf : TEXTS.calls;
    /** @type {TreeState} */
    this.state = {
      view: "tree",
      isLast: true,
      label: run.say(all.length > MAX_CALLS ? TEXTS.firstCalls : words, facts),
      root: null,
      children: {},
      labels: Object.fromEntries(labels),
      notes: {},
      marks: {},
    };
    /** @type {Invocation[] | undefined} */
    this.open = undefined;
  }

  /** @type {(moment: Moment, open: Invocation[]) => TreeState | undefined} */
  draw({ kind, after }, open) {
    let { root, children, notes, marks } = this.state;
    if (open !== this.open) {
      const path = open.map(({ id }) => id).filter((id) => this.parents.has(id));
      root = path[0] ?? root;
      for (const id of path) {
        const parent = this.parents.get(id);
        if (parent !== undefined && !children[parent]?.includes(id))
          children = { ...children, [parent]: [...(children[parent] ?? []), id] };
      }
      /** @type {(id: number) => Role} */
      const role = (id) => (id === path.at(-1) ? "focus" : "partner");
      marks = Object.fromEntries(path.map((id) => [id, role(id)]));
    }
    const id = open.at(-1)?.id ?? -1;
    if (kind === "return" && after.value !== undefined && this.parents.has(id)) {
      const result = shorten(this.run.printer.text(after.heap, after.value), ROOM_FOR_RESULT);
      notes = { ...notes, [id]: `= ${result}` };
    }
    if (open !== this.open || notes !== this.state.notes)
      this.state = { ...this.state, root, children, notes, marks };
    this.open = open;
    return root === null ? undefined : this.state;
  }
}
