// The module "kreide/nodes": a tree or a forest, drawn from an algorithm's own node objects.

import { addView, catalogue, count, emit, measure, offerCounters, order, say, watch } from "kreide";
import { activeRecorder } from "../../runtime/recorder/active.js";

/** @import { Cue, Question, Role, Text, Value } from "../../types" */
/** @import { NodesState } from "../states" */

/**
 * @typedef {object} Reading How to read a node. The defaults suit `{key, left, right, red}` and
 *   `{keys, children}`.
 * @property {(node: any) => any[] | undefined} [children] Null keeps a place free.
 * @property {(node: any) => Value | Value[]} [text] A list gives a node with several keys.
 * @property {(node: any) => Value | null | undefined} [note] Small text beside it.
 * @property {(node: any) => Value | null | undefined} [edge] The label of the edge that leads to it.
 * @property {string} [name] The panel's name.
 * @property {Text} [label] Its caption.
 */

const TEXTS = catalogue("views.nodes");

/** @type {(node: unknown) => boolean} */
const isNode = (node) => (node ?? null) !== null;

/**
 * @param {() => any} top Gives the present root, null, or a list of roots.
 * @param {Reading} [reading]
 */
export function treeOf(top, reading = {}) {
  const { children = (node) => node.children, note, edge, name = "tree", label } = reading;
  const {
    text = (node) => (node instanceof Object ? (node.keys ?? node.key ?? node.value) : node),
  } = reading;
  const recorder = activeRecorder();
  /** @type {Map<unknown, number>} */
  const ids = new Map();
  /** @type {Map<any, any>} The parent of each node that was drawn last. */
  let parents = new Map();
  /** @type {Set<any>} The nodes that the next step colours. */
  let marked = new Set();
  offerCounters("compares", "height");
  /** @type {NodesState} */
  const start = { view: "nodes", label: label && say(label), roots: [], children: {}, labels: {} };
  const panel = addView(start, name);

  /** @type {(node: any) => Value} What a node is called in the view's state and in a question. */
  const id = (node) => ids.get(node) ?? (ids.set(node, ids.size), ids.size - 1);
  /** @type {(node: any) => any[]} */
  const below = (node) => children(node) ?? [node.left, node.right];

  /** @type {(node: any) => boolean} */
  const isBinary = (node) => !reading.children && !node.children && !node.keys;

  function refresh() {
    /** @type {Record<string, any>} */
    const state = { roots: [], children: {}, labels: {}, notes: {}, edges: {}, colours: {} };
    const before = parents;
    let height = 0;
    parents = new Map();
    /** @type {(node: any, parent: any, depth: number) => Value | null} */
    function enter(node, parent, depth) {
      if (!isNode(node) || parents.has(node)) return null;
      // A rotation's new top is marked, but the parent's link may still lead to the old one.
      for (const other of marked)
        if (!parents.has(other) && below(other).includes(node)) node = other;
      const own = id(node);
      parents.set(node, parent);
      height = Math.max(height, depth);
      if (
        !recorder.quiet &&
        !marked.has(node) &&
        (!before.has(node) || before.get(node) !== parent)
      ) {
        panel.flash({ marks: { [own]: /** @type {Role} */ ("swap") } });
      }
      const shown = text(node);
      state.labels[own] = Array.isArray(shown) ? [...shown] : shown;
      if (note) state.notes[own] = note(node);
      if (edge) state.edges[own] = edge(node);
      if (typeof node.red === "boolean") state.colours[own] = node.red ? "red" : "black";
      state.binary ??= isBinary(node);
      const list = below(node).map((child) => enter(child, node, depth + 1));
      if (list.some(isNode)) state.children[own] = list;
      return own;
    }
    state.roots = [top()]
      .flat()
      .map((root) => enter(root, null, 0))
      .filter(isNode);
    marked = new Set();
    // Steps share what has not changed.
    for (const field in state) {
      const isSame = JSON.stringify(state[field]) === JSON.stringify(panel.state[field] ?? {});
      if (!isSame) panel.set({ [field]: state[field] });
    }
    if ("height" in recorder.counters) measure("height", height);
  }
  // A tree that is there from the start shows in the first step, and none of its nodes is new.
  const { flashes } = recorder;
  recorder.flashes = null;
  refresh();
  recorder.flashes = flashes;
  if (!recorder.latest) recorder.steps[0].views[panel.name] = panel.state;
  watch(refresh);

  /**
   * Colours a node, or one of its keys, in the next step only.
   * @type {(node: any, role?: Role, index?: number) => void}
   */
  function mark(node, role = "focus", index) {
    if (recorder.quiet || !isNode(node)) return;
    if (index === undefined) marked.add(node);
    panel.flash({ marks: { [id(node) + (index === undefined ? "" : `:${index}`)]: role } });
  }

  /** @type {(parent: any, child: any, role?: Role) => void} Likewise for an edge. */
  const markEdge = (parent, child, role = "focus") =>
    panel.flash({ marks: { [`${id(parent)}>${id(child)}`]: role } });

  /** @type {(node: any) => void} Colours the edges from the root down to a node, in the next step only. */
  function markPath(node) {
    if (recorder.quiet) return;
    for (let above; isNode((above = parents.get(node))); node = above) markEdge(above, node);
  }

  /** @type {(all: Value[], node: any, isInorder?: boolean) => Value[]} Adds a subtree's keys. */
  function gather(all, node, isInorder) {
    if (!isNode(node)) return all;
    const keys = [text(node)].flat();
    const parts = below(node);
    if (!isInorder) all.push(...keys.splice(0));
    for (let k = 0; k < keys.length || k < parts.length; k++) {
      gather(all, parts[k], isInorder);
      if (k < keys.length) all.push(keys[k]);
    }
    return all;
  }

  return {
    panel,
    id,
    mark,
    markEdge,
    markPath,

    /** Before the first step, makes the present nodes the picture that the run starts from. */
    begin() {
      refresh();
      recorder.flashes = null;
      if (!recorder.latest) recorder.steps[0].views[panel.name] = panel.state;
    },

    /** @type {(node: any, role?: Role) => void} Colours a node from now on; "" takes that away. */
    paint: (node, role = "done") =>
      panel.set({ paint: { ...panel.state.paint, [id(node)]: role } }),

    /**
     * A step that marks a node. Sentences can use {key}.
     * @type {(node: any, cue?: Cue, facts?: Record<string, any>, ask?: Question) => void}
     */
    visit(node, cue, facts, ask) {
      mark(node);
      emit("step", cue, TEXTS.visit, { key: text(node), ...facts }, ask);
    },

    /**
     * Compares x with a node's key, as a step, and returns -1, 0 or 1. Sentences can use {x} and {key}.
     * @type {(x: Value, node: any, cue?: Cue, counter?: string) => number}
     */
    compare(x, node, cue, counter = "compares") {
      const key = text(node);
      const way = order(x, key);
      count(counter);
      markPath(node);
      mark(node, way ? "partner" : "focus");
      emit("compare", cue, [TEXTS.less, TEXTS.equal, TEXTS.greater][way + 1], { x, key });
      return way;
    },

    /** The keys from left to right and, for a binary tree, in preorder too. */
    result() {
      const roots = [top()].flat().filter(isNode);
      /** @type {(isInorder?: boolean) => Value[]} */
      const all = (isInorder) => roots.reduce((keys, root) => gather(keys, root, isInorder), []);
      return (roots.length ? isBinary(roots[0]) : panel.state.binary) === false
        ? { keys: all(true) }
        : { keys: all(true), preorder: all() };
    },
  };
}
