// AVL trees with the balance as Knuth counts it: the right height minus the left.

import { catalogue, say, step, structure } from "kreide";
import { other, searchTree } from "../../views/nodes/search.js";

/** @import { Node, Side } from "../../views/nodes/search.js" */

/** Named after the way from the node that is out of balance down to the surplus. */
const CASES = ["left.left", "left.right", "right.left", "right.right"];

export const { title, labels, texts } = catalogue("types.avl-tree");
export const example = "insert 10 20 30 50 40 25, delete 10, delete 30";
export const counters = ["compares", "rotations", "height"];
export const { inputKind, options, run } = structure(["insert x", "delete x", "find x"], create);

/** @type {(balance: number) => string} */
const signed = (balance) => (balance > 0 ? `+${balance}` : `${balance}`.replace("-", "−"));

/** @param {Node} node */
function update(node) {
  const [left, right] = [node.left?.height ?? -1, node.right?.height ?? -1];
  Object.assign(node, { height: 1 + Math.max(left, right), balance: right - left });
}

function create() {
  const tree = searchTree({ note: (node) => signed(node.balance) });
  const { t } = tree;

  /** @type {(parent: Node, node: Node, side: Side, line: string) => Node} */
  function rotate(parent, node, side, line) {
    const up = tree.rotate(parent, node, side);
    [node, up].forEach(update);
    t.mark(node, "swap");
    t.mark(up, "swap");
    step({ line, text: `${side}.turned`, kind: "rotate" }, { key: node.key, up: up.key });
    return up;
  }

  /** @type {(parent: Node, node: Node) => Node} Returns the new top of the subtree. */
  function repair(parent, node) {
    const high = node.balance > 0 ? "right" : "left";
    const child = /** @type {Node} */ (node[high]);
    const isInner = child.balance * node.balance < 0;
    const further = isInner ? other(high) : high;
    const grandchild = child[further];
    t.visit(node, { line: `${high}High`, text: `${high}.high` });
    t.markEdge(node, child);
    t.markEdge(child, grandchild);
    t.mark(child, "partner");
    const choices = CASES.map((name) => say(name));
    const ask = { text: say("question"), choices, answer: [CASES.indexOf(`${high}.${further}`)] };
    const text = isInner ? "inner" : child.balance ? "outer" : "even";
    t.visit(node, { line: `${high}Case`, text, ask }, { child: child.key });
    if (isInner) rotate(node, child, high, `${high}Inner`);
    return rotate(parent, node, other(high), `${high}Outer`);
  }

  /** @param {Node[]} path From above the root down to the lowest node whose subtree has changed. */
  function climb(path) {
    for (let k = path.length - 1; k > 0; k--) {
      let node = path[k];
      const { height } = node;
      update(node);
      const isAskew = Math.abs(node.balance) > 1;
      if (isAskew) node = repair(path[k - 1], node);
      const isSettled = node.height === height;
      const change = isSettled ? "same" : node.height > height ? "grown" : "shrunk";
      const text = k > 1 ? change : "root";
      if (!isAskew || k > 1)
        t.visit(node, { line: "check", text }, { balance: signed(node.balance) });
      if (isSettled) return;
    }
  }

  return tree.tabulated({
    insert: (x) => climb(tree.insert(x, { height: 0, balance: 0 })?.slice(0, -1) ?? []),
    delete: (x) => climb(tree.delete(x)?.path ?? []),
  });
}
