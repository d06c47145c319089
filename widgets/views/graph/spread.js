// Places a graph's nodes so that their distances on the page match those along its edges. The
// numbers are seeded and use only arithmetic and the square root, which all engines round alike.

/** @typedef {[number, number]} Point */

const ATTEMPTS = 3;
const ROUNDS = 30;
const COOLING = 0.8;
/** Nodes that are closer than this, in edge lengths, push each other away with full force. */
const NEAR = 0.9;

/** @type {(x: number, y: number) => number} */
export const length = (x, y) => Math.sqrt(x * x + y * y);

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => length(a[0] - b[0], a[1] - b[1]);

/** @type {(from: Point, to: Point) => Point} */
export function direction(from, to) {
  const far = distance(from, to);
  return far ? [(to[0] - from[0]) / far, (to[1] - from[1]) / far] : [1, 0];
}

/**
 * Every two nodes with the number of edges between them.
 * @param {number[][]} neighbours
 */
const pairsOf = (neighbours) =>
  neighbours.flatMap((_, a, all) => {
    const hops = new Map([[a, 0]]);
    for (const [node, far] of hops) {
      for (const next of neighbours[node]) if (!hops.has(next)) hops.set(next, far + 1);
    }
    return all.slice(0, a).map((_, b) => ({ a, b, wanted: hops.get(b) ?? Math.sqrt(all.length) }));
  });

/**
 * Stochastic descent on the stress: one pair after another moves towards its right distance.
 * @param {number[][]} neighbours For each node.
 * @returns {Point[]} Lying lengthwise, from the first node; an edge is about 1 long.
 */
export function spread(neighbours) {
  const pairs = pairsOf(neighbours);
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  let [best, lowest] = [/** @type {Point[]} */ ([]), Infinity];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    /** @type {Point[]} */
    const points = neighbours.map(() => [random(), random()]);
    let stress = 0;
    for (let round = 0, heat = 2 * points.length; round < ROUNDS; round++, heat *= COOLING) {
      stress = 0;
      for (const { a, b, wanted } of pairs) {
        const p = points[a];
        const q = points[b];
        const x = p[0] - q[0];
        const y = p[1] - q[1];
        const apart = Math.sqrt(x * x + y * y) || 1;
        const weight = 1 / (wanted * wanted);
        const pull = Math.min(1, heat * weight) * (apart - wanted);
        const move = Math.min(pull, apart - NEAR) / apart / 2;
        stress += weight * (apart - wanted) * (apart - wanted);
        p[0] -= move * x;
        p[1] -= move * y;
        q[0] += move * x;
        q[1] += move * y;
      }
    }
    if (stress < lowest) [best, lowest] = [points, stress];
  }
  // Turn the line from the first node to the one that is furthest from it level.
  const end = best.reduce((a, b) => (distance(a, best[0]) < distance(b, best[0]) ? b : a), best[0]);
  return best.map(([x, y]) => {
    const [cos, sin] = direction(best[0], end);
    return [x * cos + y * sin, y * cos - x * sin];
  });
}
