// What the tests of data structures share.

/**
 * A case of 1 to 40 operations, as `input` and as `calls`. Every fifth starts with ascending keys,
 * and every other one ends by deleting much of what it has inserted.
 */
export function keyOperations(random, index, rare = []) {
  const range = [8, 30, 100][index % 3];
  const length = 1 + random(40);
  const calls = [];
  for (let k = 0; k < length; k++) {
    const isLate = index % 2 && k > 0.6 * length;
    const draw = random(10);
    const known = calls.filter(([name]) => name === "insert");
    const old = known.length && random(6) ? known[random(known.length)][1] : random(range) - 2;
    if (draw < (isLate ? 1 : 7)) calls.push(["insert", index % 5 ? random(range) - 2 : k]);
    else if (draw < 9) calls.push(["delete", old]);
    else calls.push(rare.length && random(2) ? [rare[random(rare.length)]] : ["find", old]);
  }
  return { input: calls.map((call) => call.join(" ")).join(", "), calls };
}

/** For a driver: an operation's name is `words[2 * k]`, and its key `numbers[k]`. */
export const wordsOfCalls = ({ calls }) => calls.flatMap(([name, x = 0]) => [name, x]);

/** A drawn tree as nested lists: `[label, ...children]`, with `mark(id)` after the label. */
export function drawn(tree, mark = () => [], id = tree.roots[0] ?? null) {
  if (id === null) return null;
  const children = tree.children[id] ?? (tree.binary ? [null, null] : []);
  return [tree.labels[id], ...mark(id), ...children.map((child) => drawn(tree, mark, child))];
}

/** The tree that each operation leaves behind. */
export const outcomes = ({ operations, steps }) =>
  operations.map(({ last }) => steps[last].views.tree);

/** The keys of a drawn tree, from left to right. */
export function keysIn(tree, id = tree.roots[0] ?? null) {
  if (id === null) return [];
  const keys = [tree.labels[id]].flat();
  const parts = (tree.children[id] ?? []).map((child) => keysIn(tree, child));
  return [...(parts[0] ?? []), ...keys.flatMap((key, k) => [key, ...(parts[k + 1] ?? [])])];
}

/** Whether every step shows a search tree. */
export const isAlwaysOrdered = ({ steps }) =>
  steps.every(({ views }) => keysIn(views.tree).every((key, k, all) => !k || all[k - 1] < key));

/** For a listing's driver: after each operation the tree, whether it holds the key, and a counter. */
export const afterEach = (recording, form, counter = "rotations") =>
  outcomes(recording).map((tree, k) => [
    form(tree),
    keysIn(tree).includes(recording.input[k][1]),
    recording.rows[k][counter],
  ]);

/** The keys that a search meets in a tree of the form `[key, left, right]`. */
export const pathIn = (tree, x) =>
  !tree ? [] : [tree[0], ...(x === tree[0] ? [] : pathIn(tree[x < tree[0] ? 1 : 2], x))];

export function resultOf(tree) {
  const preorder = [tree].flat(Infinity).filter(Number.isInteger);
  return { keys: preorder.toSorted((a, b) => a - b), preorder };
}
