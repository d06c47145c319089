// B-trees of Knuth's order: a node has up to that many children, and splits once it overflows.

import { catalogue, count, order, refuse, row, say, step, structure } from "kreide";
import { treeOf } from "kreide/nodes";

/** @import { Question, Value } from "../../types" */
/** @typedef {{keys: Value[], children: Node[]}} Node */

const TEXTS = catalogue("types.b-tree");
const MENDS = ["fromLeft", "fromRight", "merge"];

export const { title, labels, texts } = TEXTS;
export const example = "insert 10 20 30 40 50 60 70 45, delete 70, delete 10";
export const counters = ["compares", "reads", "splits", "merges", "height"];
export const { inputKind, options, run } = structure(["insert x", "delete x", "find x"], create, {
  options: {
    order: {
      label: TEXTS.order,
      default: 3,
      read: (raw) => (/^ *[3-9] *$/.test(raw) ? +raw : refuse(TEXTS.badOrder)),
    },
  },
});

/** @param {Record<string, number>} options */
function create({ order: limit }) {
  const least = Math.ceil(limit / 2) - 1;
  /** @type {Node} */
  let root = { keys: [], children: [] };
  const t = treeOf(() => (root.keys.length || root.children.length ? root : null));
  /** @type {Value[][]} For the present operation's row. */
  const [path, repairs] = [[], []];

  /** @type {(node: Node, k: number, line: string, facts?: object, ask?: Question) => void} */
  function show(node, k, line, facts, ask) {
    t.mark(node, "swap", k);
    step({ line, text: line, ask }, { key: node.keys[k], ...facts });
  }

  /** @type {(node: Node, x: Value) => [number, boolean]} Where x stands or belongs, and which of the two. */
  function look(node, x) {
    const { keys, children } = node;
    if (!keys.length) return [0, false];
    let k = 0;
    while (k < keys.length && order(keys[k], x) < 0) k++;
    const isHit = keys[k] === x;
    count("reads");
    count("compares", Math.min(k + 1, keys.length));
    path.push(`[${keys.join(" ")}]`);
    t.markPath(node);
    for (const near of isHit ? [k] : [k - 1, k]) t.mark(node, isHit ? "focus" : "partner", near);
    if (!isHit && children[k]) t.markEdge(node, children[k], "partner");
    const text = isHit ? "hit" : !k ? "below" : k < keys.length ? "between" : "above";
    step({ line: "look", text, kind: "compare" }, { x, low: keys[k - 1], high: keys[k] });
    return [k, isHit];
  }

  /** @type {(node: Node, parent?: Node) => void} Splits it if it is too full. */
  function relieve(node, parent) {
    if (node.keys.length < limit) return;
    t.visit(node, "full", { most: limit - 1 });
    const middle = limit >> 1;
    const ask = { text: say("whichUp"), view: "tree", answer: [`${t.id(node)}:${middle}`] };
    const [key, ...keys] = node.keys.splice(middle);
    const above = parent ?? (root = { keys: [], children: [node] });
    const k = above.children.indexOf(node);
    above.keys.splice(k, 0, key);
    above.children.splice(k + 1, 0, { keys, children: node.children.splice(middle + 1) });
    count("splits");
    repairs.push(say("row.split", { key }));
    for (const half of above.children.slice(k, k + 2))
      [half, ...half.children].forEach((one) => t.mark(one, ""));
    show(above, k, parent ? "split" : "grow", {}, ask);
  }

  /** @type {(parent: Node, k: number) => void} Fills a child up if it is too empty. */
  function refill(parent, k) {
    const { keys, children } = parent;
    const [left, node, right] = [-1, 0, 1].map((offset) => children[k + offset]);
    if (node.keys.length >= least) return;
    for (const sibling of [left, right]) t.mark(sibling, "partner");
    t.visit(node, "short", { least });
    const way = left?.keys.length > least ? 0 : right?.keys.length > least ? 1 : 2;
    const choices = MENDS.map((name) => say(`row.${name}`));
    const ask = { text: say("whichMend"), choices, answer: [way] };
    repairs.push(choices[way]);
    if (way === 0) {
      node.keys.unshift(...keys.splice(k - 1, 1, ...left.keys.splice(-1)));
      node.children.unshift(...left.children.splice(-1));
      t.mark(parent, "swap", k - 1);
      return show(node, 0, "fromLeft", { up: keys[k - 1] }, ask);
    }
    if (way === 1) {
      node.keys.push(...keys.splice(k, 1, ...right.keys.splice(0, 1)));
      node.children.push(...right.children.splice(0, 1));
      t.mark(parent, "swap", k);
      return show(node, node.keys.length - 1, "fromRight", { up: keys[k] }, ask);
    }
    const at = left ? k - 1 : k;
    const [kept, [gone]] = [children[at], children.splice(at + 1, 1)];
    const seam = kept.keys.length;
    kept.keys.push(...keys.splice(at, 1), ...gone.keys);
    kept.children.push(...gone.children);
    count("merges");
    for (const child of kept.children) t.mark(child, "");
    show(kept, seam, "merge", {}, ask);
  }

  /** @type {(node: Node, x: Value, parent?: Node) => void} */
  function insert(node, x, parent) {
    const [k, isHit] = look(node, x);
    if (isHit) return step("known", { x });
    if (node.children.length) insert(node.children[k], x, node);
    else {
      node.keys.splice(k, 0, x);
      show(node, k, "add");
    }
    relieve(node, parent);
  }

  /** @type {(node: Node, take: (key: Value) => void) => void} Takes the least key out of a subtree. */
  function takeLeast(node, take) {
    count("reads");
    if (!node.children.length) return take(node.keys.splice(0, 1)[0]);
    takeLeast(node.children[0], take);
    refill(node, 0);
  }

  /** @type {(node: Node, x: Value) => void} */
  function remove(node, x) {
    const [k, isHit] = look(node, x);
    const { keys, children } = node;
    if (!children.length) {
      if (isHit) keys.splice(k, 1);
      return step(isHit ? "remove" : "remove.missing", { x });
    }
    if (!isHit) remove(children[k], x);
    else {
      takeLeast(children[k + 1], (key) => {
        keys[k] = key;
        show(node, k, "successor", { x });
      });
    }
    refill(node, k + +isHit);
  }

  /** @type {(node: Node, x: Value) => void} */
  function find(node, x) {
    const [k, isHit] = look(node, x);
    if (!isHit && node.children[k]) find(node.children[k], x);
    else if (!isHit) step("missing", { x });
  }

  /** @type {(job: string, work: (node: Node, x: Value) => void) => (x: Value) => void} */
  const tabulated = (job, work) => (x) => {
    step(job, { x });
    work(root, x);
    if (!root.keys.length && root.children.length) {
      root = root.children[0];
      step("shrink");
    }
    const call = `${job} ${x}`;
    row({ call, path: path.splice(0).join(" "), repairs: repairs.splice(0).join(", ") });
  };

  return {
    insert: tabulated("insert", insert),
    delete: tabulated("delete", remove),
    find: tabulated("find", find),
    result: () => ({ keys: t.result().keys }),
  };
}
