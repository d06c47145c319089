// How large each built-in type's example may be, in gzipped bytes. docs/widgets.md states the same.

const TARGET = 30_000;
const CHECKERS = 60_000;
/** The types that miss the target, by the bound that keeps them from growing further. */
const OVER_TARGET = {
  31_000: "fibonacci heap-sort shell-sort",
  32_000: "breadth-first dijkstra kruskal linked-list radix-sort",
  33_000: `bellman-ford compare depth-first dynamic-array hash-chaining max-flow prim ring-buffer
    topological-sort`,
  34_000: "floyd-warshall",
  36_000: `avl-tree b-tree binary-heap hash-probing red-black-tree search-tree trie union-find`,
};

export function maxGzipped(type) {
  const over = Object.entries(OVER_TARGET).find(([, types]) => types.split(/\s+/).includes(type));
  return type === "checkers" ? CHECKERS : Number(over?.[0] ?? TARGET);
}
