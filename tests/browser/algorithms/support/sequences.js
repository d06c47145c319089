// What the tests of arrays, lists, heaps and hash tables share.

/** A case of 1 to 40 operations that add a value or take one. Every other one ends by taking many. */
export function addsAndTakes(random, index, add, take) {
  const length = 1 + random(40);
  const calls = Array.from({ length }, (_, k) =>
    random(10) < (index % 2 && k > length / 2 ? 2 : 7)
      ? [add, random(index % 3 ? 100 : 6) - 2]
      : [take],
  );
  return { input: calls.map((call) => call.join(" ")).join(", "), calls };
}

/** The panel that each operation leaves behind. */
export const statesAfter = ({ operations, steps }, panel) =>
  operations.map(({ last }) => steps[last].views[panel]);

/** Whether each operation has its answer in a sentence that matches. */
export const saidAfter = ({ operations, steps }, pattern) =>
  operations.map(({ last }) => pattern.test(steps[last].text));

/** By trial division, from the top down. */
export function primeFrom(n) {
  const isPrime = (k) => Array.from({ length: k - 2 }, (_, d) => k % (k - 1 - d)).every(Boolean);
  while (!isPrime(n)) n++;
  return n;
}

/** Puts a listing's methods into a class `Structure`. */
export const asClass = (listing) => `class Structure:\n${listing.replace(/^/gm, "    ")}`;

export const NEXT_PRIME = {
  java: "static int nextPrime(int k) { return java.math.BigInteger.valueOf(k - 1).nextProbablePrime().intValue(); }",
  python:
    "def next_prime(k): return next(p for p in range(k, 2 * k) if all(p % d for d in range(2, p)))",
};

export const NODE = {
  java: "static class Node { int key; Node next; Node(int k, Node n) { key = k; next = n; } }",
  python: "Node = lambda key, next: __import__('types').SimpleNamespace(key=key, next=next)",
};
