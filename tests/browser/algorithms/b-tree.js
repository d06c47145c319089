import assert from "node:assert/strict";
import {
  afterEach,
  drawn,
  isAlwaysOrdered,
  keyOperations,
  outcomes,
  wordsOfCalls,
} from "./support/operations.js";

/**
 * Needs no nodes: each key has a level, with 0 in the leaves. A node is a run of keys of one level
 * with no higher key between them, so a split only raises a key, and a merge only lowers one.
 */
function levelled(order, counters) {
  const least = Math.ceil(order / 2) - 1;
  const all = [];
  const top = () => Math.max(0, ...all.map(({ level }) => level));
  /** The node of this level around a point, and the keys that bound it. */
  function around(point, level) {
    const before = all.findLast((one) => one.key < point && one.level > level);
    const after = all.find((one) => one.key > point && one.level > level);
    const isInside = ({ key }) =>
      key > (before?.key ?? -Infinity) && key < (after?.key ?? Infinity);
    const [left, right] = [before, after].map((one) => one?.level === level + 1 && one);
    return { own: all.filter((one) => one.level === level && isInside(one)), left, right };
  }
  function search(x) {
    const path = [];
    for (let level = top(); all.length && level >= 0; level--) {
      const keys = around(x, level).own.map(({ key }) => key);
      path.push(`[${keys.join(" ")}]`);
      counters.reads++;
      counters.compares += Math.min(keys.length, keys.filter((key) => key < x).length + 1);
      if (keys.includes(x)) break;
    }
    return path.join(" ");
  }
  function insert(x) {
    all.splice(all.filter(({ key }) => key < x).length, 0, { key: x, level: 0 });
    for (let level = 0; around(x, level).own.length === order; level++) {
      const middle = around(x, level).own[order >> 1];
      middle.level++;
      x = middle.key;
      counters.splits++;
    }
  }
  function remove(x) {
    const at = all.findIndex(({ key }) => key === x);
    const [{ level: was }] = all.splice(at, 1);
    counters.reads += was;
    if (was) all[at].level = was;
    const point = was ? all[at].key + 0.5 : x;
    for (let level = 0; level < top(); level++) {
      const { own, left, right } = around(point, level);
      if (own.length >= least) return;
      const [before, after] = [
        left && around(left.key - 0.5, level).own,
        right && around(right.key + 0.5, level).own,
      ];
      const [down, up] =
        before.length > least
          ? [left, before.at(-1)]
          : after.length > least
            ? [right, after[0]]
            : [left || right];
      down.level--;
      if (up) return up.level++;
      counters.merges++;
    }
  }
  return { all, top, search, insert, remove };
}

const shape = (tree) => drawn(tree) ?? [[]];

export default {
  generate: (random, index) => ({
    ...keyOperations(random, index),
    options: { order: [3, 4, 3, 5, 3, 4, 6][index % 7] },
  }),
  listings: {
    words: (one) => [...wordsOfCalls(one), one.options.order],
    expected: (recording) => afterEach(recording, shape, "splits"),
    java: {
      members: `
        static int order, splits;
        static Object form(Node k) {
          List<Object> all = new ArrayList<>(List.of(List.copyOf(k.keys)));
          for (Node child : k.children) all.add(form(child));
          return all;
        }`,
      before: { split: "splits++;" },
      run: `
        root = new Node();
        order = numbers[numbers.length - 1];
        splits = 0;
        List<Object> out = new ArrayList<>();
        for (int k = 0; k < numbers.length - 1; k++) {
          if (words[2 * k].equals("insert")) insertInto(root, numbers[k], null);
          if (words[2 * k].equals("delete")) delete(root, numbers[k]);
          out.add(List.of(form(root), find(root, numbers[k]), splits));
        }
        return out;`,
    },
    python: {
      members: `
        splits = []
        def form(k): return [k.keys[:], *map(form, k.children)]`,
      before: { split: "splits.append(node)" },
      run: `
        global root, order
        root, order, out = Node([], []), numbers.pop(), []
        splits.clear()
        for name, x in zip(words[::2], numbers):
            if name == "insert": insert_into(root, x, None)
            if name == "delete": delete(root, x)
            out.append([form(root), find(root, x), len(splits)])
        return out`,
    },
  },
  reference({ calls, options }) {
    const counters = { compares: 0, reads: 0, splits: 0, merges: 0, height: 0 };
    const { all, top, search, insert, remove } = levelled(options.order, counters);
    const rows = calls.map(([name, x]) => {
      const [path, isKnown] = [search(x), all.some(({ key }) => key === x)];
      if (name === "insert" && !isKnown) insert(x);
      if (name === "delete" && isKnown) remove(x);
      counters.height = top();
      return { path, ...counters };
    });
    return { result: { keys: all.map(({ key }) => key) }, counters, rows };
  },
  invariants(recording) {
    const { order } = recording.options;
    function depthOf([keys, ...children], least) {
      assert.ok(keys.length >= least && keys.length < order);
      if (!children.length) return 0;
      const depths = new Set(children.map((child) => depthOf(child, Math.ceil(order / 2) - 1)));
      assert.deepEqual([depths.size, children.length], [1, keys.length + 1]);
      return [...depths][0] + 1;
    }
    assert.ok(isAlwaysOrdered(recording));
    for (const tree of outcomes(recording)) depthOf(shape(tree), 0);
  },
  golden(trace) {
    const { steps, counters } = trace({ input: "1 2 3 4 5 6 7" });
    assert.deepEqual(shape(steps.at(-1).views.tree), [
      [4],
      [[2], [[1]], [[3]]],
      [[6], [[5]], [[7]]],
    ]);
    assert.equal(counters.splits, 4);
  },
};
