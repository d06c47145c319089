import {
  below,
  catalogue,
  choice,
  count,
  headings,
  measure,
  order,
  row,
  say,
  step,
  structure,
} from "kreide";
import { grid } from "kreide/grid";
import { treeOf } from "kreide/nodes";

/** @import { Call, Random, Value } from "../../types" */

const TEXTS = catalogue("types.union-find");
/** The share of unions among random operations. */
const UNIONS = 0.8;

const operated = structure(["union a b", "find x"], create, {
  generate,
  options: {
    weighted: choice(TEXTS.weighted, [true, TEXTS.yes], [false, TEXTS.no]),
    compress: choice(TEXTS.compress, [true, TEXTS.yes], [false, TEXTS.no]),
  },
});

export const { title, labels, texts } = TEXTS;
export const example =
  "union 0 1, union 2 3, union 4 5, union 6 7, union 1 3, union 4 6, union 2 5, union 8 2, find 7";
export const counters = ["hops", "sets", "height"];
export const { inputKind, options } = operated;

/**
 * The elements are all that any operation names, and they exist from the start.
 * @type {(input: Call[], given: Record<string, any>) => unknown}
 */
export function run(input, given) {
  const named = [...inputKind.read(given.setup), ...input].flatMap((call) => call.slice(1));
  return operated.run(input, { ...given, elements: [...new Set(named)].sort(order) });
}

/** @type {(n: number, random: Random) => Call[]} */
function generate(n, random) {
  const range = n + 1;
  return Array.from({ length: n }, () => {
    const a = below(range, random);
    return random() < UNIONS ? ["union", a, (a + 1 + below(n, random)) % range] : ["find", a];
  });
}

/** @param {Record<string, any>} options */
function create({ elements, weighted, compress }) {
  /** @typedef {{key: Value, place: number, size: number, parent: Node}} Node */
  /** @type {Node[]} */
  const nodes = elements.map((/** @type {Value} */ key, /** @type {number} */ place) => ({
    key,
    place,
    size: 1,
  }));
  for (const node of nodes) node.parent = node;
  const isRoot = (/** @type {Node} */ node) => node.parent === node;
  const parents = () => nodes.map((node) => node.parent.key);
  const forest = treeOf(() => nodes.filter(isRoot), {
    children: (node) => nodes.filter((other) => other.parent === node && other !== node),
  });
  const array = grid([parents()], {
    rows: [say(TEXTS.code.parent)],
    columns: elements,
    name: "parents",
  });
  let lastRow = parents();
  headings(elements);
  measure("sets", nodes.length);

  /** @type {(node: Node, role?: import("../../types").Role) => void} */
  function mark(node, role) {
    forest.mark(node, role);
    array.mark(array.cell(0, node.place), role);
  }

  /** @type {(node: Node, parent: Node) => void} */
  function hang(node, parent) {
    node.parent = parent;
    array.put(0, node.place, parent.key);
    mark(node, "swap");
    forest.markEdge(parent, node, "swap");
  }

  /** @type {(x: Value) => Node} */
  function find(x) {
    const path = [nodes[elements.indexOf(x)]];
    let [root] = path;
    for (; !isRoot(root); path.push((root = root.parent))) {
      count("hops");
      mark(root);
      forest.markEdge(root.parent, root);
      step("climb", { key: root.key, parent: root.parent.key });
    }
    mark(root);
    step("root", { x, root: root.key });
    for (const node of compress ? path.slice(0, -2) : []) {
      hang(node, root);
      step("shorten", { key: node.key, root: root.key });
    }
    return root;
  }

  /** @param {string} call */
  function tabulate(call) {
    const values = parents();
    row(
      { call },
      values,
      values.map((key, k) => (key === lastRow[k] ? "" : "focus")),
    );
    lastRow = values;
  }

  /** @type {(r: Node, s: Node) => void} */
  function link(r, s) {
    const [top, low] = weighted && r.size < s.size ? [s, r] : [r, s];
    const text = !weighted ? "link.plain" : r.size === s.size ? "link.tie" : "link";
    const facts = { top: top.key, low: low.key, large: top.size, small: low.size };
    const ask = { text: say("question"), view: "tree", answer: [forest.id(top)] };
    hang(low, top);
    top.size += low.size;
    measure("sets", nodes.filter(isRoot).length);
    step({ line: "link", text, ask }, facts);
  }

  return {
    /** @type {(a: Value, b: Value) => void} */
    union(a, b) {
      step("union", { a, b });
      const [r, s] = [find(a), find(b)];
      if (r === s) step("same", { a, b });
      else link(r, s);
      tabulate(`union ${a} ${b}`);
    },

    /** @param {Value} x */
    find(x) {
      step("find", { x });
      find(x);
      tabulate(`find ${x}`);
    },

    result() {
      /** @type {(node: Node) => Node} */
      const rootOf = (node) => (isRoot(node) ? node : rootOf(node.parent));
      const sets = [...new Set(nodes.map(rootOf))].map((root) =>
        nodes.filter((node) => rootOf(node) === root).map(({ key }) => key),
      );
      return { keys: elements, parents: parents(), sets };
    },
  };
}
