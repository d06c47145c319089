import { catalogue, count, operation, row, say, step } from "kreide";
import { treeOf } from "kreide/nodes";
import { visible } from "../../views/parts/letters.js";
import { countsOf } from "./input.js";

/** @typedef {{weight: number, children: Node[], symbol?: string, bit?: string}} Node */

export { inputKind } from "./input.js";
export const { title, labels, texts } = catalogue("types.huffman");
export const example = "ABRACADABRA";
export const counters = ["merges", "bits"];

/** @type {(node: Node) => string | number} */
const labelOf = ({ symbol, weight }) => (symbol ? visible(symbol) : weight);

/** @param {import("./input.js").Source} source */
export function run(source) {
  /** @type {Node[]} */
  const leaves = countsOf(source).map(([symbol, weight]) => ({ symbol, weight, children: [] }));
  /** The oldest tree first. */
  let forest = leaves;
  const t = treeOf(() => forest, {
    text: labelOf,
    note: ({ symbol, weight }) => symbol && weight,
    edge: ({ bit }) => bit,
  });
  for (const leaf of leaves) t.paint(leaf);
  t.begin();

  function merge() {
    const [a, b] = forest.toSorted((x, y) => x.weight - y.weight);
    const parent = { weight: a.weight + b.weight, children: [a, b] };
    const facts = { a: a.weight, b: b.weight, sum: parent.weight };
    const ask =
      forest.length > 2
        ? { text: say("question"), view: "tree", answer: [t.id(a), t.id(b)] }
        : undefined;
    t.mark(b, "partner");
    t.visit(a, "take", facts, ask);
    [a.bit, b.bit] = ["0", "1"];
    forest = [...forest.filter((tree) => tree !== a && tree !== b), parent];
    count("merges");
    t.mark(a);
    t.mark(b, "partner");
    step("merge", facts);
  }

  for (let k = 1; forest.length > 1; k++) operation(`merge ${k}`, merge);

  /** @type {Map<Node, string>} */
  const paths = new Map([[forest[0], ""]]);
  for (const [node, path] of paths)
    for (const child of node.children) paths.set(child, path + child.bit);
  /** @type {Record<string, string>} */
  const codes = {};
  let bits = 0;
  for (const leaf of leaves) {
    const { symbol = "", weight } = leaf;
    const code = (codes[symbol] = paths.get(leaf) || "0");
    const cost = weight * code.length;
    bits += cost;
    count("bits", cost);
    t.markPath(leaf);
    t.visit(leaf, leaves.length > 1 ? "code" : "code.only", {
      code,
      weight,
      length: code.length,
      cost,
    });
    row({ symbol: labelOf(leaf), weight, code, cost });
  }
  const width = Math.max(1, 32 - Math.clz32(leaves.length - 1));
  step("total", { bits, width, fixed: width * forest[0].weight });
  return { bits, codes };
}
