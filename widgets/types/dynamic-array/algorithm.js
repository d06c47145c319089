import { catalogue, count, measure, order, row, say, step, structure } from "kreide";
import { slots } from "kreide/slots";
import { capacity } from "../../runtime/structures/options.js";

/** @import { Value } from "../../types" */

export const { title, labels, texts } = catalogue("types.dynamic-array");
export const example = "push 4 8 15 16 23, pop, pop, pop, push 42";
export const counters = ["writes", "copies", "resizes", "size", "slots"];
export const { inputKind, options, run } = structure(["push x", "pop"], create, {
  options: { capacity: capacity(1, 1) },
});

const FATES = ["halved", "kept", "doubled"];

/** @param {Record<string, any>} options */
function create({ capacity }) {
  const a = slots(capacity, { name: "array" });
  /** @type {Value[]} */
  const removed = [];
  let n = 0;
  a.point({ n });
  measure("slots", capacity);

  /** @type {(line: string, fate: string) => void} A step that decides about the array. */
  function decide(line, fate) {
    const choices = FATES.map((one) => say(one));
    const ask = { text: say("question"), choices, answer: [FATES.indexOf(fate)] };
    step({ line, text: `${line}.${fate}`, ask }, { n, m: a.length });
  }

  /** @param {number} m */
  function resize(m) {
    a.renew(m);
    count("resizes");
    measure("slots", m);
    step("allocate", { m });
    for (let i = 0; i < n; i++) {
      a.copy(i, i);
      count("copies");
      step("copy", { x: a.get(i), i });
    }
    a.dropOld();
    step("replace", { n });
  }

  /** @param {number} size */
  function setSize(size) {
    a.point({ n: (n = size) });
    measure("size", n);
  }

  /** @type {(call: string, copied: boolean, fresh?: number) => void} */
  function tabulate(call, copied, fresh) {
    const values = a.values.map((value) => value ?? "-");
    const roles = values.map((_, i) => (i === fresh ? "focus" : copied && i < n ? "" : "idle"));
    row({ call, n, m: a.length, copied: copied ? (fresh ?? n) : 0 }, values, roles);
  }

  return {
    /** @param {Value} x */
    push(x) {
      const isFull = n === a.length;
      step("push", { x });
      decide("full", isFull ? "doubled" : "kept");
      if (isFull) resize(2 * n);
      a.put(n, x);
      count("writes");
      setSize(n + 1);
      step("write", { x, i: n - 1 });
      tabulate(`push ${x}`, isFull, n - 1);
    },

    pop() {
      if (!n) {
        step("empty");
        return tabulate("pop", false);
      }
      const x = a.get(n - 1);
      removed.push(x);
      a.mark(n - 1);
      step("pop", { x });
      a.put(n - 1, null);
      setSize(n - 1);
      step("clear", { x, i: n });
      const isSparse = n > 0 && 4 * n <= a.length;
      if (n) decide("sparse", isSparse ? "halved" : "kept");
      if (isSparse) resize(a.length >> 1);
      tabulate("pop", isSparse);
    },

    result() {
      const values = a.values.slice(0, n);
      return { keys: values.toSorted(order), values, removed };
    },
  };
}
