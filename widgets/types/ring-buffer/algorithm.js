import { catalogue, count, measure, order, row, say, step, structure } from "kreide";
import { slots } from "kreide/slots";
import { capacity } from "../../runtime/structures/options.js";

/** @import { Value } from "../../types" */

const TEXTS = catalogue("types.ring-buffer");

export const { title, labels, texts } = TEXTS;
export const example = "enqueue 3 14 15 92, dequeue, dequeue, enqueue 65 35 89 79 32, dequeue";
export const counters = ["writes", "copies", "resizes", "size", "slots"];
export const { inputKind, options, run } = structure(["enqueue x", "dequeue"], create, {
  options: { capacity: capacity(6, 1) },
});

/** @param {Record<string, any>} options */
function create({ capacity }) {
  const a = slots(capacity, { name: "ring", ring: true });
  /** @type {Value[]} */
  const removed = [];
  const at = { head: 0, tail: 0 };
  let n = 0;
  const point = () => a.point({ [say(TEXTS.code.head)]: at.head, [say(TEXTS.code.tail)]: at.tail });
  point();
  measure("slots", capacity);

  /** @type {(text: string, facts: object, i: number) => import("../../types").Question} */
  const whichSlot = (text, facts, i) => ({ text: say(text, facts), view: "ring", answer: [i] });

  /** @param {"head" | "tail"} end */
  function advance(end) {
    const facts = { name: say(TEXTS.code[end]), from: at[end], m: a.length };
    const i = (at[end] = (at[end] + 1) % a.length);
    point();
    a.mark(i);
    const ask = whichSlot("askMarker", facts, i);
    step({ line: end, text: i ? "advance" : "wrap", ask }, { ...facts, i });
  }

  function resize() {
    step("full", { n });
    a.renew(2 * n);
    a.point({});
    count("resizes");
    measure("slots", 2 * n);
    step("allocate", { m: 2 * n });
    for (let i = 0; i < n; i++) {
      const from = (at.head + i) % n;
      a.copy(from, i);
      count("copies");
      step("copy", { x: a.get(i), from, i });
    }
    Object.assign(at, { head: 0, tail: n });
    point();
    a.dropOld();
    step("replace", { n });
  }

  /** @type {(call: string, changed?: number) => void} */
  function tabulate(call, changed) {
    const values = a.values.map((value) => value ?? "-");
    row(
      { call, ...at },
      values,
      values.map((_, i) => (i === changed ? "focus" : "")),
    );
  }

  return {
    /** @param {Value} x */
    enqueue(x) {
      step("enqueue", { x });
      if (n === a.length) resize();
      const i = at.tail;
      a.put(i, x);
      count("writes");
      measure("size", ++n);
      step({ line: "write", text: "write", ask: whichSlot("askSlot", { x }, i) }, { x, i });
      advance("tail");
      tabulate(`enqueue ${x}`, i);
    },

    dequeue() {
      if (!n) {
        step("empty");
        return tabulate("dequeue");
      }
      const [i, x] = [at.head, a.get(at.head)];
      removed.push(x);
      a.mark(i);
      step("dequeue", { x });
      a.put(i, null);
      measure("size", --n);
      step("clear", { x, i });
      advance("head");
      tabulate("dequeue", i);
    },

    result() {
      const values = Array.from({ length: n }, (_, k) => a.get((at.head + k) % a.length));
      return { keys: values.toSorted(order), values, removed };
    },
  };
}
