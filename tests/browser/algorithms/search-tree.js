import assert from "node:assert/strict";
import {
  drawn,
  isAlwaysOrdered,
  keyOperations,
  outcomes,
  wordsOfCalls,
} from "./support/operations.js";
import { ascending, numbers } from "./support/sorts.js";

const TRAVERSALS = ["preorder", "inorder", "postorder", "levelorder"];

/** Needs no tree: x meets each earlier value that lies between all that it has met so far. */
function pathTo(x, earlier) {
  let [low, high] = [-Infinity, Infinity];
  return earlier.filter((value) => {
    if (value <= low || value >= high) return false;
    if (value <= x) low = value;
    if (value >= x) high = value;
    return true;
  });
}

/** Sorts the keys by their paths, spelled in turns: 0 for left, 2 for right. */
function traversal(name, keys) {
  const turns = (x) =>
    pathTo(x, keys)
      .slice(0, -1)
      .map((key) => (x < key ? 0 : 2))
      .join("");
  const rank = {
    preorder: turns,
    inorder: (x) => `${turns(x)}1`,
    postorder: (x) => `${turns(x)}3`,
    levelorder: (x) => turns(x).padStart(40),
  }[name];
  return keys.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1));
}

/** The keys, in an order that builds the tree, after x has gone. */
function without(x, keys) {
  const below = keys.filter((key) => key !== x && pathTo(key, keys).includes(x));
  const next = Math.min(...below.filter((key) => key > x));
  if (next === Infinity || !below.some((key) => key < x)) return keys.filter((key) => key !== x);
  return keys.filter((key) => key !== next).map((key) => (key === x ? next : key));
}

export default {
  /** Every fourth case has plain values and a key. */
  generate(random, index) {
    if (index % 4) return keyOperations(random, index, TRAVERSALS);
    const { input } = numbers(random, index / 4);
    const key = input[random(input.length)] + random(3) - 1;
    return { input, options: { key }, calls: [...input.map((x) => ["insert", x]), ["find", key]] };
  },
  listings: {
    words: wordsOfCalls,
    expected: (recording) =>
      outcomes(recording).map((tree, k) => {
        const { call, path, outcome } = recording.rows[k];
        if (TRAVERSALS.includes(call)) return path.split(" ").filter(Boolean).map(Number);
        return call.startsWith("find") ? outcome === "found" : drawn(tree);
      }),
    java: {
      members: `
        static final int PRE = 0, IN = 1, POST = 2;
        static List<Object> seen;
        static void visit(Node k) { seen.add(k.value); }
        static Object form(Node k) {
          return k == null ? null : new Object[] { k.value, form(k.left), form(k.right) };
        }`,
      run: `
        Node root = null;
        List<Object> out = new ArrayList<>();
        for (int k = 0; k < numbers.length; k++) {
          seen = new ArrayList<>();
          int order = List.of("preorder", "inorder", "postorder").indexOf(words[2 * k]);
          switch (words[2 * k]) {
            case "insert" -> out.add(form(root = insert(root, numbers[k])));
            case "delete" -> out.add(form(root = delete(root, numbers[k])));
            case "find" -> out.add(find(root, numbers[k]));
            default -> { if (order < 0) levelorder(root); else traverse(root, order); out.add(seen); }
          }
        }
        return out;`,
    },
    python: {
      members: `
        PRE, IN, POST = "preorder", "inorder", "postorder"
        out = []
        def visit(k): out[-1].append(k.value)
        def form(k): return k and [k.value, form(k.left), form(k.right)]`,
      run: `
        root = None
        out.clear()
        for name, x in zip(words[::2], numbers):
            out.append([])
            if name == "find": out[-1] = find(root, x)
            elif name == "levelorder": levelorder(root)
            elif name in (PRE, IN, POST): traverse(root, name)
            else: out[-1] = form(root := globals()[name](root, x))
        return out`,
    },
  },
  /** Keeps only a list of keys whose insertion would build the tree. */
  reference({ calls, options }) {
    const counters = { compares: 0, probes: 0, height: 0 };
    let keys = [];
    const rows = calls.map(([name, x]) => {
      if (x === undefined) return { path: traversal(name, keys).join(" "), ...counters };
      const [path, known] = [pathTo(x, keys), keys.includes(x)];
      counters[name === "find" ? "probes" : "compares"] += path.length;
      if (name === "insert" && !known) keys.push(x);
      if (name === "delete" && known) keys = without(x, keys);
      counters.height = Math.max(0, ...keys.map((key) => pathTo(key, keys).length - 1));
      const outcome = known
        ? name === "delete"
          ? "deleted"
          : "found"
        : name === "insert"
          ? "new"
          : "missing";
      return { path: path.join(" "), outcome, ...counters };
    });
    const rest = options
      ? { found: keys.includes(options.key) }
      : { preorder: traversal("preorder", keys) };
    return { result: { keys: ascending(keys), ...rest }, counters, rows };
  },
  invariants(recording) {
    assert.ok(recording.result.keys.length < 2 ** (recording.counters.height + 1));
    assert.ok(isAlwaysOrdered(recording));
  },
  golden(trace) {
    const plain = trace({ input: [5, 2, 8, 4, 2, 9, 3], options: { key: 7 } });
    assert.deepEqual(
      plain.rows.map((row) => row.path),
      ["", "5", "5", "5 2", "5 2", "5 8", "5 2 4", "5 8"],
    );
    assert.deepEqual(plain.counters, { compares: 11, probes: 2, height: 3 });
    assert.deepEqual(trace({ input: "tree" }).result.keys, [..."ert"]);
    assert.equal(
      trace({ input: "inorder", options: { setup: { random: 9 } } }).result.keys.length,
      9,
    );
    const { result, counters } = trace({ input: "delete 5", options: { setup: "5 2 8 6 9 7" } });
    assert.deepEqual(result, { keys: [2, 6, 7, 8, 9], preorder: [6, 2, 8, 7, 9] });
    assert.deepEqual(counters, { compares: 1, probes: 0, height: 2 });
  },
};
