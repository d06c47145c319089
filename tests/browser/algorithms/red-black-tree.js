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

/** A tree is `[key, left, right, isRed]` and is never changed. Each case is one pattern, and no rotation. */
const isRed = (tree) => !!tree?.[3];
const painted = (tree, red) => tree && [...tree.slice(0, 3), red];
const mirrored = (tree) => tree && [tree[0], mirrored(tree[2]), mirrored(tree[1]), tree[3]];
const height = (tree) => (tree ? 1 + Math.max(height(tree[1]), height(tree[2])) : -1);
const coloured = (tree) => drawn(tree, (id) => [tree.colours[id] === "red"]);

/** Mends two reds in a row on the left. */
function mended(tree, counters) {
  const [key, parent, uncle] = tree;
  const [low, a, b] = parent;
  if (!isRed(parent) || !(isRed(a) || isRed(b))) return tree;
  if (isRed(uncle)) return [key, painted(parent, false), painted(uncle, false), true];
  counters.rotations += isRed(a) ? 1 : 2;
  if (isRed(a)) return [low, a, [key, b, uncle, true], false];
  return [b[0], [low, a, b[1], true], [key, b[2], uncle, true], false];
}

function inserted(tree, x, counters) {
  if (!tree) return [x, null, null, true];
  const [key, left, right, red] = tree;
  if (x < key) return mended([key, inserted(left, x, counters), right, red], counters);
  return mirrored(mended(mirrored([key, left, inserted(right, x, counters), red]), counters));
}

/** Mends a left side that lacks a black node. Also tells whether the whole tree now lacks one. */
function filled([key, short, [high, near, far, isSiblingRed], red], counters) {
  if (!isSiblingRed && !isRed(near) && !isRed(far))
    return [[key, short, [high, near, far, true], false], !red];
  counters.rotations++;
  if (isSiblingRed)
    return [[high, filled([key, short, near, true], counters)[0], far, false], false];
  if (isRed(far)) return [[high, [key, short, near, false], painted(far, false), red], false];
  counters.rotations++;
  return [[near[0], [key, short, near[1], false], [high, near[2], far, false], red], false];
}

function deleted([key, left, right, red], x, counters) {
  if (x < key) {
    const [rest, isShort] = deleted(left, x, counters);
    return isShort ? filled([key, rest, right, red], counters) : [[key, rest, right, red], false];
  }
  if (x === key && !(left && right))
    return [painted(left ?? right, false), !red && !(left ?? right)];
  if (x === key) x = key = resultOf(right).keys[0];
  const [rest, isShort] = deleted(right, x, counters);
  if (!isShort) return [[key, left, rest, red], false];
  const [tree, isStillShort] = filled(mirrored([key, left, rest, red]), counters);
  return [mirrored(tree), isStillShort];
}

/** Asserts both rules for a drawn tree, and returns its black height. */
function blackHeight(tree, isBelowRed) {
  if (!tree) return 0;
  const [, red, left, right] = tree;
  const below = blackHeight(left, red);
  assert.ok(!(red && isBelowRed) && below === blackHeight(right, red));
  return below + !red;
}

export default {
  generate: keyOperations,
  listings: {
    words: wordsOfCalls,
    expected: (recording) => afterEach(recording, coloured),
    java: {
      members: `
        static int rotations;
        static Object form(Node k) {
          return k == null ? null : new Object[] { k.key, k.red, form(k.child[0]), form(k.child[1]) };
        }`,
      instrument: (listing) => listing.replace("Node up =", "rotations++; $&"),
      run: `
        top.child[0] = null;
        rotations = 0;
        List<Object> out = new ArrayList<>();
        for (int k = 0; k < numbers.length; k++) {
          if (words[2 * k].equals("insert")) insert(numbers[k]);
          if (words[2 * k].equals("delete")) delete(numbers[k]);
          out.add(new Object[] { form(top.child[0]), search(numbers[k]).key == numbers[k], rotations });
        }
        return out;`,
    },
    python: {
      members: `
        turned = []
        def form(k): return k and [k.key, k.red, *map(form, k.child)]`,
      instrument: (listing) => listing.replace("up = node", "turned.append(node); $&"),
      run: `
        top.child[0], out = None, []
        turned.clear()
        for name, x in zip(words[::2], numbers):
            if name != "find": globals()[name](x)
            out.append([form(top.child[0]), search(x).key == x, len(turned)])
        return out`,
    },
  },
  reference({ calls }) {
    const counters = { compares: 0, rotations: 0, height: 0 };
    let tree = null;
    const rows = calls.map(([name, x]) => {
      const path = pathIn(tree, x);
      if (name === "insert" && !path.includes(x))
        tree = painted(inserted(tree, x, counters), false);
      if (name === "delete" && path.includes(x)) [tree] = deleted(tree, x, counters);
      counters.compares += path.length;
      counters.height = Math.max(0, height(tree));
      return { path: path.join(" "), ...counters };
    });
    return { result: resultOf(tree), counters, rows };
  },
  invariants(recording) {
    assert.ok(isAlwaysOrdered(recording));
    for (const tree of outcomes(recording)) blackHeight(coloured(tree), true);
  },
  golden(trace) {
    const { steps, counters } = trace({ input: "41 38 31 12 19 8" });
    const leaf = (key, red) => [key, red, null, null];
    const left = [19, true, [12, false, leaf(8, true), null], leaf(31, false)];
    assert.deepEqual(coloured(steps.at(-1).views.tree), [38, false, left, leaf(41, false)]);
    assert.equal(counters.rotations, 3);
  },
};
