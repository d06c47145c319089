import { catalogue, row, say, step, structure } from "kreide";
import { searchTree } from "../../views/nodes/search.js";
import { withPlainValues } from "./input.js";

/** @import { Node } from "../../views/nodes/search.js" */

const TEXTS = catalogue("types.search-tree");
const TRAVERSALS = ["inorder", "preorder", "postorder", "levelorder"];

export const { title, labels, texts } = TEXTS;
export const example = [50, 27, 71, 14, 38, 85, 62, 33, 45, 90, 66, 30];
export const counters = ["compares", "probes", "height"];
export const { inputKind, options, run } = withPlainValues(
  structure(["insert x", "delete x", "find x", ...TRAVERSALS], create),
);

/** @type {(root: Node | null, name: string) => Node[]} The nodes in the order of a traversal. */
function nodesOf(root, name) {
  if (!root) return [];
  if (name === "levelorder") {
    const queue = [root];
    for (const { left, right } of queue) queue.push(...[left ?? [], right ?? []].flat());
    return queue;
  }
  const parts = [nodesOf(root.left, name), nodesOf(root.right, name)];
  parts.splice(["preorder", "inorder", "postorder"].indexOf(name), 0, [root]);
  return parts.flat();
}

function create() {
  /** @type {Node[]} */
  let visited = [];
  const tree = searchTree({
    counters: { find: "probes" },
    note: (node) => visited.indexOf(node) + 1 || undefined,
  });
  const { t, top } = tree;

  /** @type {(job: "insert" | "delete" | "find", yes: string, no: string) => (x: any) => void} */
  const tabulated = (job, yes, no) => (x) => {
    const outcome = say(tree[job](x) ? yes : no);
    tree.row(`${say(TEXTS.code[job])}(${x})`, { outcome });
  };

  /** @param {string} name */
  function traverse(name) {
    const nodes = nodesOf(top.left, name);
    const keys = nodes.map(({ key }) => key).join(" ");
    step(name);
    for (const node of nodes) {
      visited.push(node);
      const ask = { view: "tree", answer: [t.id(node)] };
      t.visit(node, { line: `${name}Visit`, text: `${name}.visit` }, {}, ask);
      t.paint(node);
    }
    visited = [];
    t.panel.set({ paint: {} });
    step({ line: name, text: "traversed" }, { keys: keys || "–" });
    row({ call: name, path: keys });
  }

  return {
    insert: tabulated("insert", "new", "there"),
    delete: tabulated("delete", "deleted", "missing"),
    find: tabulated("find", "there", "missing"),
    ...Object.fromEntries(TRAVERSALS.map((name) => [name, () => traverse(name)])),
    result: t.result,
  };
}
