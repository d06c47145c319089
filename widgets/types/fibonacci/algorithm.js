import { catalogue, count, row, say } from "kreide";
import { array } from "kreide/array";
import { callTree } from "kreide/tree";
import { memo } from "./input.js";

export { inputKind } from "./input.js";
export const { title, labels, texts } = catalogue("types.fibonacci");
export const example = 5;
export const options = { memo };
export const counters = ["calls", "additions"];

/** @type {(n: number) => string} Short, so that a wide tree fits. */
const nameOf = (n) => `F${`${n}`.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[+digit])}`;

/**
 * @param {number} input
 * @param {Record<string, any>} options
 */
export function run(input, options) {
  const calls = callTree();
  const memo =
    options.memo &&
    array(Array(input + 1).fill(null), { name: "memo", label: "memo", cells: true });
  /** @type {Set<number>} */
  const computed = new Set();

  const ways = memo ? ["base", "sum", "hit"] : ["base", "sum"];
  const choices = ways.map((way) => say(`way.${way}`));
  /** @type {(n: number, way: string) => import("../../types").Question} */
  const askWay = (n, way) => ({
    text: say("question", { n }),
    choices,
    answer: [ways.indexOf(way)],
  });

  /** @type {(n: number, value: number, how: string, facts?: object) => number} */
  function leave(n, value, how, facts) {
    const cue = how === "sum" && memo ? "store" : how;
    calls.leave(value, cue, { n, ...facts }, how === "sum" ? undefined : askWay(n, how));
    row({ n, value, how: say(`how.${how}`) });
    return value;
  }

  /** @type {(n: number, cue: string, ask?: import("../../types").Question) => number} */
  function fib(n, cue, ask) {
    count("calls");
    const isRepeat = computed.has(n);
    if (memo) memo.mark(n);
    calls.call(
      nameOf(n),
      { line: "call", text: isRepeat && !memo ? "call.again" : cue, ask },
      { n },
    );
    if (n < 2) return leave(n, n, "base");
    if (memo && isRepeat) {
      calls.paint(calls.current, "partner");
      memo.mark(n, "partner");
      return leave(n, memo.get(n), "hit");
    }
    const first = fib(n - 1, "call.first", askWay(n, "sum"));
    const second = fib(n - 2, "call.second");
    count("additions");
    computed.add(n);
    if (memo) {
      memo.put(n, first + second);
      memo.mark(n, "swap");
    }
    return leave(n, first + second, "sum", { first, second });
  }

  return fib(input, "call");
}
