import { catalogue, count, order, say, step } from "kreide";
import { array } from "kreide/array";
import { stack } from "kreide/stack";
import { key } from "./input.js";

/** @import { Value } from "../../types" */

export { inputKind } from "./input.js";
const TEXTS = catalogue("types.binary-search");

export const { title, labels, texts } = TEXTS;
export const example = [10, 11, 12, 16, 18, 23, 29, 33, 48, 54, 57, 68, 77, 84, 98];
export const options = { key };
export const counters = ["probes", "calls"];

const WAYS = ["left", "hit", "right"];

/**
 * @param {Value[]} input
 * @param {Record<string, Value>} options
 */
export function run(input, { key }) {
  const a = array(input, { cells: true });
  const calls = stack();

  /** @type {(lo: number, hi: number) => number} */
  function search(lo, hi) {
    count("calls");
    a.range(lo, hi);
    a.point({ lo, hi, mid: null });
    calls.call(`${say(TEXTS.code.search)}(${lo}, ${hi})`, lo > hi ? "call.empty" : "call", {
      lo,
      hi,
      key,
    });
    if (lo > hi) {
      a.row({ lo, mid: null, hi }, () => "idle");
      return calls.leave(-1, "miss");
    }
    const mid = lo + Math.floor((hi - lo) / 2);
    const value = a.get(mid);
    a.point({ mid });
    a.mark(mid);
    step("middle", { mid, value });

    const way = WAYS[order(key, value) + 1];
    const choices = WAYS.map((name) => say(`choice.${name}`));
    const ask = { text: say("question", { key }), choices, answer: [WAYS.indexOf(way)] };
    count("probes");
    if (way === "hit") a.paint(mid, "swap");
    else a.mark(mid, "partner");
    step({ kind: "compare", line: way, text: way, ask }, { key, value, mid });
    a.row({ lo, mid, hi }, (k) => (k === mid ? "focus" : k < lo || k > hi ? "idle" : ""));

    if (way === "hit") return calls.leave(mid, "hit.back");
    const found = way === "left" ? search(lo, mid - 1) : search(mid + 1, hi);
    a.point({ lo, mid, hi });
    return calls.leave(found, `${way}.back`);
  }

  const found = search(0, a.length - 1);
  a.point({ lo: null, mid: null, hi: null });
  return found;
}
