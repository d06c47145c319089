// Places a graph's nodes so that their distances on the page match those along its edges. The
// numbers are seeded and use only arithmetic and the square root, which all engines round alike.

/** @typedef {[number, number]} Point */
/** @typedef {{x: number, y: number}} Moving */

const ATTEMPTS = 3;
const ROUNDS = 30;
const COOLING = 0.8;
/** Nodes that are closer than this, in edge lengths, push each other away with full force. */
const NEAR = 0.9;

const { sqrt } = Math;

/** @type {(x: number, y: number) => number} */
export const length = (x, y) => sqrt(x * x + y * y);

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
    return all.slice(0, a).map((_, b) => ({ a, b, wanted: hops.get(b) ?? sqrt(all.length) }));
  });

/**
 * Moves one pair after another towards its right distance, and gives the stress that it met.
 * The build's interpreter spends most of a layout here, so this calls as little as it can.
 * @type {(springs: {p: Moving, q: Moving, wanted: number}[], heat: number) => number}
 */
function relax(springs, heat) {
  let stress = 0;
  for (let k = 0, count = springs.length; k < count; k++) {
    const { p, q, wanted } = springs[k];
    const x = p.x - q.x;
    const y = p.y - q.y;
    const apart = sqrt(x * x + y * y) || 1;
    const weight = 1 / (wanted * wanted);
    const excess = apart - wanted;
    const pull = heat * weight < 1 ? heat * weight * excess : excess;
    const move = (pull < apart - NEAR ? pull : apart - NEAR) / apart / 2;
    stress += weight * excess * excess;
    p.x -= move * x;
    p.y -= move * y;
    q.x += move * x;
    q.y += move * y;
  }
  return stress;
}

/**
 * Stochastic descent on the stress.
 * @param {number[][]} neighbours For each node.
 * @returns {Point[]} Lying lengthwise, from the first node; an edge is about 1 long.
 */
function descend(neighbours) {
  const pairs = pairsOf(neighbours);
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  let [best, lowest] = [/** @type {Point[]} */ ([]), Infinity];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const points = neighbours.map(() => ({ x: random(), y: random() }));
    const springs = pairs.map(({ a, b, wanted }) => ({ p: points[a], q: points[b], wanted }));
    let stress = 0;
    for (let round = 0, heat = 2 * points.length; round < ROUNDS; round++, heat *= COOLING) {
      stress = relax(springs, heat);
    }
    if (stress < lowest) [best, lowest] = [points.map(({ x, y }) => [x, y]), stress];
  }
  // Turn the line from the first node to the one that is furthest from it level.
  const end = best.reduce((a, b) => (distance(a, best[0]) < distance(b, best[0]) ? b : a), best[0]);
  const [cos, sin] = end ? direction(best[0], end) : [1, 0];
  return best.map(([x, y]) => [x * cos + y * sin, y * cos - x * sin]);
}

/** @type {Map<string, Point[]>} A graph is laid out for several rooms, and small ones recur. */
const known = new Map();
const MAX_KNOWN = 1000;

/** @type {typeof descend} */
export function spread(neighbours) {
  const key = JSON.stringify(neighbours.map((ends) => ends.toSorted()));
  const points = known.get(key) ?? descend(neighbours);
  if (known.size > MAX_KNOWN) known.clear();
  known.set(key, points);
  return points;
}
