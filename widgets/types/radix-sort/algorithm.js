import { catalogue, count, operation, say, step } from "kreide";
import { array } from "kreide/array";
import { grid } from "kreide/grid";
import { digitOf } from "./input.js";

/** @import { Value } from "../../types" */

export { inputKind } from "./input.js";
export const { title, labels, texts } = catalogue("types.radix-sort");
export const example = [582, 47, 913, 240, 517, 83, 742, 509, 215, 6];
export const counters = ["compares", "writes"];

/** @type {(input: Value[], digits: string[], passes: number) => number} Of the fullest bucket. */
function depthOf(input, digits, passes) {
  let depth = 1;
  for (let pass = 1; pass <= passes; pass++) {
    const sizes = digits.map(() => 0);
    for (const value of input) sizes[digits.indexOf(digitOf(value, pass))]++;
    depth = Math.max(depth, ...sizes);
  }
  return depth;
}

/**
 * A question, if there is more than one thing to choose from.
 * @type {(text: string, among: Value[], right: Value) => import("../../types").Question | undefined}
 */
function choice(text, among, right) {
  const choices = [...new Set(among.map(String))].sort();
  return choices[1] ? { text, choices, answer: [choices.indexOf(`${right}`)] } : undefined;
}

/** @param {Value[]} input */
export function run(input) {
  const passes = input.reduce(
    (/** @type {number} */ most, value) => Math.max(most, `${value}`.length),
    0,
  );
  const digits = [...new Set(typeof input[0] === "string" ? input.join("") : "0123456789")].sort();
  const a = array(input, { cells: true });
  const cells = Array.from({ length: depthOf(input, digits, passes) }, () =>
    digits.map(() => null),
  );
  const buckets = grid(cells, { name: "buckets", label: "buckets", columns: digits });

  /** @type {(pass: number) => number[]} Gives the number of values in each bucket. */
  function distribute(pass) {
    const sizes = digits.map(() => 0);
    for (let i = 0; i < a.length; i++) {
      const value = a.get(i);
      const digit = digitOf(value, pass);
      const column = digits.indexOf(digit);
      buckets.put(sizes[column], column, value);
      buckets.mark(buckets.cell(sizes[column]++, column));
      a.put(i, null);
      count("writes");
      const ask = i
        ? undefined
        : choice(say("where", { value }), [...`${value}`.padStart(passes, "0")], digit);
      const text =
        `${value}`.length < pass ? "drop.short" : sizes[column] > 1 ? "drop.behind" : "drop";
      step({ kind: "write", line: "drop", text, ask }, { value, digit, pass });
    }
    return sizes;
  }

  /** @param {number[]} sizes */
  function collect(sizes) {
    let i = 0;
    sizes.forEach((size, column) => {
      if (!size) return;
      const [from, digit] = [i, digits[column]];
      const taken = Array.from({ length: size }, (_, k) => buckets.get(k, column));
      taken.forEach((value, k) => {
        buckets.put(k, column, null);
        a.put(i, value);
        a.mark(i++, "swap");
      });
      count("writes", size);
      const ask = choice(say("first", { digit }), taken.slice(0, 4), a.get(from));
      step(
        { kind: "write", line: "collect", text: size > 1 ? "collect" : "collect.one", ask },
        { digit, value: taken[0] },
      );
    });
  }

  for (let pass = 1; pass <= passes; pass++) {
    operation(say("name", { pass }), () => {
      step(pass > 1 ? "pass" : "pass.first", { pass, before: pass - 1 });
      collect(distribute(pass));
      a.row({ pass }, () => "");
    });
  }
  a.settle();
  return a.values;
}
