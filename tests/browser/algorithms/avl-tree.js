import assert from "node:assert/strict";
import {
  afterEach,
  drawn,
  isAlwaysOrdered,
  keyOperations,
  outcomes,
  pathIn,
  resultOf,
  wordsOfCalls,
} from "./support/operations.js";

/** A tree is `[key, left, right]`, is never changed, and stores no heights. */
const height = (tree) => (tree ? 1 + Math.max(height(tree[1]), height(tree[2])) : -1);

/** Rebuilds three nodes and their four subtrees at once, with no rotation. */
function joined(key, left, right, turns) {
  if (height(left) > height(right) + 1) {
    const [low, a, b] = left;
    if (height(a) >= height(b)) return (turns.push(`right at ${key}`), [low, a, [key, b, right]]);
    turns.push(`left at ${low}`, `right at ${key}`);
    return [b[0], [low, a, b[1]], [key, b[2], right]];
  }
  if (height(right) <= height(left) + 1) return [key, left, right];
  const [high, a, b] = right;
  if (height(b) >= height(a)) return (turns.push(`left at ${key}`), [high, [key, left, a], b]);
  turns.push(`right at ${high}`, `left at ${key}`);
  return [a[0], [key, left, a[1]], [high, a[2], b]];
}

const least = ([key, left]) => (left ? least(left) : key);

function changed(tree, name, x, turns) {
  if (!tree) return name === "insert" ? [x, null, null] : null;
  const [key, left, right] = tree;
  if (x < key) return joined(key, changed(left, name, x, turns), right, turns);
  if (x > key) return joined(key, left, changed(right, name, x, turns), turns);
  if (name !== "delete") return tree;
  if (!left || !right) return left ?? right;
  return joined(least(right), left, changed(right, name, least(right), turns), turns);
}

export default {
  generate: keyOperations,
  listings: {
    words: wordsOfCalls,
    expected: (recording) => afterEach(recording, drawn),
    java: {
      members: `
        static int rotations;
        static Object form(Node k) {
          return k == null ? null : new Object[] { k.key, form(k.left), form(k.right) };
        }`,
      instrument: (listing) => listing.replaceAll("Node up =", "rotations++; $&"),
      run: `
        Node root = null;
        rotations = 0;
        List<Object> out = new ArrayList<>();
        for (int k = 0; k < numbers.length; k++) {
          if (words[2 * k].equals("insert")) root = insert(root, numbers[k]);
          if (words[2 * k].equals("delete")) root = delete(root, numbers[k]);
          out.add(new Object[] { form(root), find(root, numbers[k]), rotations });
        }
        return out;`,
    },
    python: {
      members: `
        turned = []
        def form(k): return k and [k.key, form(k.left), form(k.right)]`,
      instrument: (listing) => listing.replaceAll("up = node", "turned.append(node); $&"),
      run: `
        root, out = None, []
        turned.clear()
        for name, x in zip(words[::2], numbers):
            if name != "find": root = globals()[name](root, x)
            out.append([form(root), find(root, x), len(turned)])
        return out`,
    },
  },
  reference({ calls }) {
    const counters = { compares: 0, rotations: 0, height: 0 };
    let tree = null;
    const rows = calls.map(([name, x]) => {
      const [path, turns] = [pathIn(tree, x), []];
      tree = changed(tree, name, x, turns);
      counters.compares += path.length;
      counters.rotations += turns.length;
      counters.height = Math.max(0, height(tree));
      return { path: path.join(" "), repairs: turns.join(", "), ...counters };
    });
    return { result: resultOf(tree), counters, rows };
  },
  invariants(recording) {
    assert.ok(isAlwaysOrdered(recording));
    for (const tree of outcomes(recording)) {
      for (const id of Object.keys(tree.labels)) {
        const [, left, right] = drawn(tree, undefined, id);
        assert.equal(tree.notes[id], ["−1", "0", "+1"][height(right) - height(left) + 1]);
      }
    }
  },
  /** The sparsest tree of height 4 rotates twice when it loses its greatest key. */
  golden(trace) {
    const options = { setup: "8 5 11 3 7 10 12 2 4 6 9 1" };
    const { result, rows } = trace({ input: "delete 12", options });
    assert.equal(rows[0].repairs, "right at 11, right at 8");
    assert.deepEqual(result.preorder, [5, 3, 2, 1, 4, 8, 7, 6, 10, 9, 11]);
  },
};
