// Red-black trees as in Cormen, Leiserson, Rivest and Stein, repaired from the bottom up.

import { catalogue, say, step, structure } from "kreide";
import { other, searchTree, sideOf } from "../../views/nodes/search.js";

/** @import { Node, Side } from "../../views/nodes/search.js" */

export const { title, labels, texts } = catalogue("types.red-black-tree");
export const example = "insert 10 20 30 50 40 60, delete 10";
export const counters = ["compares", "rotations", "height"];
export const { inputKind, options, run } = structure(["insert x", "delete x", "find x"], create);

/** @type {(nodes: Node[], answer: number) => import("../../types").Question} */
const question = (nodes, answer) => ({
  text: say("question"),
  choices: [say("onlyColours"), ...nodes.map(({ key }) => say("turn", { key }))],
  answer: [answer],
});

function create() {
  const tree = searchTree();
  const { t, top, repairs, rotate } = tree;

  /** @type {(line: string, changed: Node[], ask?: import("../../types").Question) => void} */
  function show(line, changed, ask) {
    for (const node of changed) t.mark(node, "swap");
    const [a, b, c] = changed.map(({ key }) => key);
    step({ line, text: line, ask }, { a, b, c });
  }

  /** @param {Node[]} path Down to a red node, whose parent may be red too. */
  function afterInsert(path) {
    while (path[path.length - 2].red) {
      const [above, grand, parent, node] = path.slice(-4);
      const side = sideOf(grand, parent);
      const uncle = grand[other(side)];
      const isInner = sideOf(parent, node) !== side;
      t.mark(parent);
      t.markEdge(parent, node);
      t.mark(uncle, "partner");
      t.visit(node, "clash", { parent: parent.key });
      const ask = question([parent, grand], uncle?.red ? 0 : isInner ? 1 : 2);
      if (uncle?.red) {
        parent.red = uncle.red = false;
        grand.red = true;
        repairs.push(say("recoloured"));
        show("redUncle", [parent, uncle, grand], ask);
        path.length -= 2;
        continue;
      }
      if (isInner) show("inner", [rotate(grand, parent, side), parent], ask);
      const up = rotate(above, grand, other(side));
      [up.red, grand.red] = [false, true];
      return show("outer", [up, grand], isInner ? undefined : ask);
    }
    const node = path[path.length - 1];
    if (node !== top.left) return t.visit(node, "calm");
    node.red = false;
    show("root", [node]);
  }

  /** @type {(path: Node[], side: Side) => void} That side of the path's last node lacks a black one. */
  function afterDelete(path, side) {
    while (path.length > 1 && !path[path.length - 1][side]?.red) {
      const [above, parent] = path.slice(-2);
      const sibling = /** @type {Node} */ (parent[other(side)]);
      const [near, far] = [sibling[side], sibling[other(side)]];
      t.mark(sibling, "partner");
      t.visit(parent, side === "left" ? "short.left" : "short.right");
      const ask = (/** @type {number} */ answer) => question([parent, sibling], answer);
      if (sibling.red) {
        [sibling.red, parent.red] = [false, true];
        path.splice(-1, 0, rotate(above, parent, side));
        show("redSibling", [sibling, parent], ask(1));
      } else if (far?.red) {
        [sibling.red, parent.red, far.red] = [parent.red, false, false];
        return show("far", [rotate(above, parent, side), parent, far], ask(1));
      } else if (near?.red) {
        [near.red, sibling.red] = [false, true];
        show("near", [rotate(parent, sibling, other(side)), sibling], ask(2));
      } else {
        sibling.red = true;
        repairs.push(say("recoloured"));
        t.mark(parent);
        step({ line: "noRed", text: "noRed", ask: ask(0) }, { a: sibling.key, b: parent.key });
        side = sideOf(above, parent);
        path.pop();
      }
    }
    const node = path[path.length - 1][side];
    if (!node?.red) return step("absorb.root");
    node.red = false;
    show("absorb", [node]);
  }

  return tree.tabulated({
    insert(x) {
      const path = tree.insert(x, { red: true }, texts.leaf);
      if (path) afterInsert(path);
    },
    delete(x) {
      const gap = tree.delete(x);
      if (gap?.gone.red) step("wasRed");
      else if (gap && top.left) afterDelete(gap.path, gap.side);
    },
  });
}
