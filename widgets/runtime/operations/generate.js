// Random operations, for laws, exercises and the reader.

import { below } from "../recorder/random.js";
import { values } from "../recorder/values.js";

/** @import { Call, Random, Value } from "../../types" */

/** How often an operation is the first one, which adds a value, and how often the second. */
const [ADDS, REMOVES] = [0.64, 0.26];
/** How often any other operation is about a value that is not there. */
const MISSES = 0.12;

/**
 * The first operation is taken to add a value, and the second to remove one. Sorted and reversed
 * values are only added.
 * @param {import("./notation.js").Arities} arities
 * @param {number} n
 * @param {Random} random
 * @param {string} arrangement
 * @param {Call[]} [like]
 * @returns {Call[]}
 */
export function generateCalls(arities, n, random, arrangement, like) {
  const [adds, removes = adds, ...others] = Object.keys(arities);
  const fresh = values.generate(
    n,
    random,
    arrangement,
    like?.flatMap((call) => call.slice(1)),
  );
  /** Their places in `fresh`. A typed array closes a gap fast enough for the longest inputs. */
  const present = new Int32Array(n);
  /** @type {Map<Value, number>} How often each is present, which spares long inputs a search. */
  const copies = new Map();
  let [size, drawn] = [0, 0];
  return fresh.map((value, k) => {
    const isAdding = !size || k < n / 4 || /sorted|reversed/.test(arrangement);
    const draw = isAdding ? 0 : random();
    const other =
      draw < ADDS + REMOVES ? removes : (others[below(others.length, random)] ?? removes);
    const name = draw < ADDS ? adds : other;
    const any = () => ((drawn = below(size, random)) < size ? fresh[present[drawn]] : value);
    const first = name === adds || random() < MISSES ? value : any();
    const [had, at] = [copies.get(first) ?? 0, drawn];
    const given = Array.from({ length: arities[name] }, (_, place) => (place ? any() : first));
    if (name === adds) {
      present[size++] = k;
      copies.set(value, had + 1);
    } else if (name === removes && had) {
      const isFirst = (/** @type {number} */ place) => fresh[place] === first;
      const gap = had === 1 && at < size && isFirst(present[at]) ? at : present.findIndex(isFirst);
      present.copyWithin(gap, gap + 1, size--);
      copies.set(first, had - 1);
    }
    return [name, ...given];
  });
}
