// What the built-in binary search trees share: the way down, new leaves, removal and rotation.

import { catalogue, count, emit, order, row, say } from "kreide";
import { treeOf } from "./record.js";

/** @import { Value } from "../../types" */
/** @typedef {{key: Value, left: Node | null, right: Node | null, [more: string]: any}} Node */
/** @typedef {"left" | "right"} Side */
/** @typedef {"insert" | "delete" | "find"} Job */

const TEXTS = catalogue("views.nodes");

/** @type {(side: Side) => Side} */
export const other = (side) => (side === "left" ? "right" : "left");

/** @type {(parent: Node, child: Node) => Side} */
export const sideOf = (parent, child) => (parent.left === child ? "left" : "right");

/**
 * A listing has the lines @JOB, @JOBLeft, @JOBRight, @JOBHit and @JOBEnd for each job, and also
 * @deleteOne, @deleteNext and @deleteTwo.
 * @param {import("./record.js").Reading & {counters?: Partial<Record<Job, string>>}} [reading]
 */
export function searchTree(reading = {}) {
  /** @type {Node} The root is its left child, so that every node has a parent. */
  const top = { key: "", left: null, right: null };
  const t = treeOf(() => top.left, reading);
  /** @type {Value[]} The keys that the latest search has met. */
  let met = [];
  /** @type {string[]} What the present operation has repaired, for its row. */
  const repairs = [];
  /** @type {(x: Value) => boolean} */
  const find = (x) => !!descend(x, "find").node;

  /**
   * Walks down to x, or to the free place where it belongs. The path starts at `top`.
   * @type {(x: Value, job: Job) => {path: Node[], side: Side, node: Node | null}}
   */
  function descend(x, job) {
    const path = [top];
    let [node, side] = [top.left, /** @type {Side} */ ("left")];
    met = [];
    emit("step", { line: job }, TEXTS.search[job], { x });
    for (; node; node = node[side]) {
      const way = order(x, node.key);
      met.push(node.key);
      const cue = way
        ? { line: job + (way < 0 ? "Left" : "Right") }
        : { line: `${job}Hit`, text: TEXTS.search.hit[job], ask: question(x, node, 0) };
      t.compare(x, node, cue, reading.counters?.[job]);
      if (!way) break;
      path.push(node);
      side = way < 0 ? "left" : "right";
    }
    if (!node && job !== "insert")
      endAt(path[path.length - 1], x, `${job}End`, TEXTS.search.missing);
    return { path, side, node };
  }

  /** @type {(x: Value, last: Node, after: number) => import("../../types").Question | undefined} */
  const question = (x, last, after) =>
    met.length > 1
      ? {
          text: say(TEXTS.search.question, { x }),
          view: "tree",
          answer: [t.id(last)],
          lead: met.length + after,
        }
      : undefined;

  /** @type {(last: Node, x: Value, line: string, text: import("../../types").Text) => void} */
  function endAt(last, x, line, text) {
    t.markPath(last);
    emit("step", { line }, text, { x }, question(x, last, 1));
  }

  return {
    t,
    top,

    repairs,
    find,

    /**
     * Hangs a new leaf, and returns the path down to it; nothing if x is there already.
     * @type {(x: Value, fields?: object, text?: import("../../types").Text) => Node[] | undefined}
     */
    insert(x, fields, text = TEXTS.search.leaf) {
      const { path, side, node } = descend(x, "insert");
      if (node) return;
      const parent = path[path.length - 1];
      const leaf = (parent[side] = { key: x, left: null, right: null, ...fields });
      endAt(parent, x, "insertEnd", text);
      return [...path, leaf];
    },

    /**
     * Takes x out. A node with two children gives way to its successor, which takes over its other
     * fields. Returns the path down to the place that has lost a node, and that node's old fields.
     * @type {(x: Value) => {path: Node[], side: Side, gone: Node} | undefined}
     */
    delete(x) {
      const { path, side, node } = descend(x, "delete");
      if (!node) return;
      const parent = path[path.length - 1];
      if (!node.left || !node.right) {
        const heir = (parent[side] = node.left ?? node.right);
        emit("step", { line: "deleteOne" }, heir ? TEXTS.search.child : TEXTS.search.gone, {
          x,
          key: heir?.key,
        });
        return { path, side, gone: node };
      }
      const down = [node];
      let next = node.right;
      for (; next.left; next = next.left) down.push(next);
      [...down, next].forEach((one, k) => k && t.markEdge(down[k - 1], one, "partner"));
      t.mark(node);
      t.mark(next, "partner");
      const ask = { text: say(TEXTS.search.heir, { x }), view: "tree", answer: [t.id(next)] };
      emit("step", { line: "deleteNext" }, TEXTS.search.successor, { x, key: next.key }, ask);
      const [gone, above] = [{ ...next }, down[down.length - 1]];
      const gap = sideOf(above, next);
      above[gap] = next.right;
      down[0] = parent[side] = Object.assign(next, node, { key: next.key });
      for (const child of [next.left, next.right]) t.mark(child, "");
      emit("step", { line: "deleteTwo" }, TEXTS.search.replaced, { x, key: next.key });
      return { path: [...path, ...down], side: gap, gone };
    },

    /**
     * Turns a node down to one side, and returns the child that has come up; no step.
     * @type {(parent: Node, node: Node, side: Side) => Node}
     */
    rotate(parent, node, side) {
      const child = /** @type {Node} */ (node[other(side)]);
      node[other(side)] = child[side];
      child[side] = node;
      count("rotations");
      repairs.push(say(TEXTS.search.turned[side], { key: node.key }));
      return (parent[sideOf(parent, node)] = child);
    },

    /** @type {(call: string, fields: Record<string, Value>) => void} A row for the latest search. */
    row: (call, fields) => row({ call, path: met.join(" "), ...fields }),

    /**
     * A balanced tree's operations, each of which ends with a row that lists its repairs.
     * @param {Record<"insert" | "delete", (x: Value) => void>} changes
     */
    tabulated(changes) {
      const methods = Object.entries({ ...changes, find }).map(([job, work]) => [
        job,
        (/** @type {Value} */ x) => {
          work(x);
          this.row(`${job} ${x}`, { repairs: repairs.splice(0).join(", ") });
        },
      ]);
      return { ...Object.fromEntries(methods), result: t.result };
    },
  };
}
