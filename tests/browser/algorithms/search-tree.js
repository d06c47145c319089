import assert from "node:assert/strict";
import { ascending, numbers } from "./support/sorts.js";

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

/** The drawn tree as nested lists: left, value, right. */
function shape(tree, id = tree.root) {
  if (id === null) return null;
  const [left, right] = tree.children[id] ?? [null, null];
  return [shape(tree, left), tree.labels[id], shape(tree, right)];
}

const lastShape = ({ steps }) => shape(steps.at(-1).views.tree);

export default {
  type: "search-tree",
  generate(random, index) {
    const { input } = numbers(random, index);
    return { input, options: { key: input[random(input.length)] + random(3) - 1 } };
  },
  java: {
    members: `
      static int compares;
      static Object[] form(Node k) {
        return k == null ? null : new Object[] { form(k.left), k.value, form(k.right) };
      }`,
    instrument: (listing) => listing.replaceAll(/\/\/ @\w+End/g, "compares++;"),
    numbers: ({ input, options }) => [options.key, ...input],
    run: `
      compares = 0;
      Node root = null;
      for (int k = 1; k < numbers.length; k++) root = insert(root, numbers[k]);
      return new Object[] { form(root), compares, find(root, numbers[0]), compares };`,
    expected(recording) {
      const { compares, probes } = recording.counters;
      return [lastShape(recording), compares, recording.result.found, compares + probes];
    },
  },
  reference({ input, options: { key } }) {
    const counters = { compares: 0, probes: 0, height: 0 };
    const rows = input.map((x, k) => {
      const path = pathTo(x, input.slice(0, k));
      const known = path.includes(x);
      counters.compares += path.length;
      if (!known) counters.height = Math.max(counters.height, path.length);
      return { path: path.join(" "), outcome: known ? "found" : "new", ...counters };
    });
    const path = pathTo(key, input);
    const found = input.includes(key);
    counters.probes = path.length;
    rows.push({ path: path.join(" "), outcome: found ? "found" : "missing", ...counters });
    return { result: { found, keys: ascending([...new Set(input)]) }, counters, rows };
  },
  invariants({ result, counters, steps }) {
    assert.ok(counters.probes <= counters.height + 1);
    assert.ok(result.keys.length < 2 ** (counters.height + 1));
    for (const { views } of steps) {
      const keys = [shape(views.tree)].flat(Infinity).filter((key) => key !== null);
      assert.deepEqual(keys, ascending([...new Set(keys)]));
    }
  },
  golden(trace) {
    const recording = trace({ input: [5, 2, 8, 4, 2, 9, 3], options: { key: 7 } });
    assert.deepEqual(lastShape(recording), [
      [null, 2, [[null, 3, null], 4, null]],
      5,
      [null, 8, [null, 9, null]],
    ]);
    assert.deepEqual(
      recording.rows.map((row) => row.path),
      ["", "5", "5", "5 2", "5 2", "5 8", "5 2 4", "5 8"],
    );
    assert.deepEqual(recording.counters, { compares: 11, probes: 2, height: 3 });
  },
};
