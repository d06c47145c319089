import { catalogue, choice, count, headings, measure, order, say, step, structure } from "kreide";
import { heap } from "kreide/heap";

/** @import { Value } from "../../types" */

const TEXTS = catalogue("types.binary-heap");

export const { title, labels, texts } = TEXTS;
export const example = "insert 42 17 58 23 31 9 64 12, extract, extract";
export const counters = ["compares", "swaps", "size"];
export const { inputKind, options, run } = structure(["insert x", "extract"], create, {
  options: {
    order: choice(TEXTS.order, ["min", texts.minimum], ["max", texts.maximum]),
  },
});

/** @param {Record<string, any>} options */
function create(options) {
  const a = heap([]);
  /** @type {Value[]} */
  const removed = [];
  /** @type {number[]} The table counts from 1, as the heap does. */
  let places = [];
  const isMax = options.order === "max";
  const words = {
    less: say(isMax ? "greater" : "less"),
    least: say(isMax ? "maximum" : "minimum"),
  };

  /** @type {(i: number, j: number) => boolean} Whether a[i] belongs above a[j]. */
  const beats = (i, j) => order(a.get(i), a.get(j)) === (isMax ? 1 : -1);

  /**
   * @param {number} k The node of the value on its way.
   * @param {number} goal
   * @param {number} lead How many steps would give the answer away.
   */
  function whereNext(k, goal, lead) {
    return { text: say("question", { x: a.get(k) }), view: "tree", answer: [goal - 1], lead };
  }

  /** @type {(i: number, j: number, cue: {line: string, text: string, ask?: any}) => void} */
  function compare(i, j, cue) {
    count("compares");
    a.mark(j, "partner");
    a.mark(i);
    step({ kind: "compare", ...cue }, { a: a.get(i), b: a.get(j), ...words });
  }

  /**
   * Compares the value in k with its parent or child, and swaps them if they are out of order.
   * @type {(k: number, other: number, line: string, earlier: number) => boolean}
   */
  function mend(k, other, line, earlier) {
    const isWrong = beats(Math.max(k, other), Math.min(k, other));
    if (!isWrong)
      compare(k, other, { line, text: `${line}.no`, ask: whereNext(k, k, earlier + 1) });
    else {
      compare(k, other, { line, text: `${line}.yes` });
      const ask = whereNext(k, other, earlier + 2);
      const way = other < k ? "rise" : "sink";
      a.swap(k, other, { line: way, text: way, ask });
    }
    return isWrong;
  }

  return {
    /** @param {Value} x */
    insert(x) {
      a.push(x);
      let k = a.length;
      a.mark(k, "swap");
      measure("size", k);
      if (k > places.length) headings((places = [...places, k]));
      step("append", { x, k });
      while (k > 1 && mend(k, k >> 1, "parent", 0)) k >>= 1;
      a.row({ call: `insert ${x}` });
    },

    extract() {
      if (!a.length) {
        step("empty");
        return a.row({ call: "extract" });
      }
      a.mark(1);
      step("extract", { x: a.get(1), ...words });
      const ask = { text: say("askLast"), view: "tree", answer: [a.length - 1] };
      a.swap(1, a.length, { line: "last", text: a.length > 1 ? "last" : "last.alone", ask });
      removed.push(a.pop());
      measure("size", a.length);
      if (a.length) a.mark(1);
      step(a.length > 1 ? "remove.sink" : "remove", { x: removed.at(-1), top: a.values[0] });
      for (let k = 1, j = 2; j <= a.length; k = j, j *= 2) {
        const hasTwo = j < a.length;
        if (hasTwo) {
          const right = +beats(j + 1, j);
          compare(j + right, j + 1 - right, { line: "children", text: "children" });
          j += right;
        }
        if (!mend(k, j, "child", +hasTwo)) break;
      }
      a.row({ call: "extract" });
    },

    result: () => ({ keys: a.values.sort(order), values: a.values, removed }),
  };
}
