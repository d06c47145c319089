// The author's curves. They are read and computed as laws are.

import { show } from "../../runtime/build/compare.js";
import { HELPERS } from "../../runtime/build/laws/helpers.js";
import { judge } from "../../runtime/build/laws/index.js";
import { Problems } from "../../runtime/build/sandbox.js";

/** @import { Law, Recorded } from "../../runtime/build/types" */
/** @import { Line } from "../../views/plot/state.js" */

const MAX_CURVES = 6;
/** So many points on each kind of axis make a curve look smooth. */
const SAMPLES = 24;
/** Far above any count, and a number that JSON keeps. */
const HIGHEST = 1e300;
/** A curve has no run. Its "input" is n itself. */
const NO_TYPE = /** @type {Recorded} */ (/** @type {unknown} */ ({ inputKind: { size: Number } }));

/** @param {number[]} sizes */
function placesFor(sizes) {
  const [from, to] = [sizes[0], sizes[sizes.length - 1]];
  const parts = Array.from({ length: SAMPLES }, (_, k) => k / SAMPLES);
  const places = parts.flatMap((part) => [from + part * (to - from), from * (to / from) ** part]);
  return [...new Set([...places.map(Math.round), ...sizes])].sort((a, b) => a - b);
}

/** @type {(curves: Law[], sizes: number[]) => Line[]} */
export function curvesAt(curves, sizes) {
  if (curves.length > MAX_CURVES) {
    throw new Problems({ message: `a plot has ${MAX_CURVES} curves at most`, path: ["curves"] });
  }
  return curves.map((curve, dash) => {
    const { text, path, names } = curve;
    const known = ["n", "Math", ...Object.keys(HELPERS)];
    const typed = names.find((name) => !known.includes(name));
    const hints = [
      "a curve is a formula of n with `**`, lg, ln, sqrt, floor, ceil, min, max and Math",
    ];
    if (typed)
      throw new Problems({
        message: `a curve has nothing named \`${typed}\``,
        path,
        typed,
        known,
        hints,
      });
    const valueAt = judge(
      NO_TYPE,
      curve,
      names.filter((name) => name === "n"),
    );
    const points = placesFor(sizes).map((n) => {
      const value = valueAt({ input: n, result: null, counters: {} });
      if (typeof value !== "number" && typeof value !== "bigint") {
        const reason = value instanceof Error ? value.message : `it gives ${show(value)}`;
        throw new Problems({
          message: `this curve has no number for n = ${n}: ${reason}`,
          path,
          hints,
        });
      }
      return [n, Math.max(-HIGHEST, Math.min(Number(value), HIGHEST))];
    });
    return { label: text, dash, points };
  });
}
