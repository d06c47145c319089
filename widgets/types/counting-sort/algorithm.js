import { catalogue, count, operation, say, step } from "kreide";
import { array } from "kreide/array";
import { keyOf, rangeOf } from "./input.js";

export { inputKind } from "./input.js";
export const { title, labels, texts } = catalogue("types.counting-sort");
export const example = [4, 1, 3, 0, 4, 6, 1, 4, 3, 5];
export const counters = ["compares", "additions", "writes"];

/** @param {import("../../types").Value[]} input */
export function run(input) {
  const [n, [min, max]] = [input.length, rangeOf(input)];
  const a = array(input, { cells: true, label: "input" });
  const c = array(Array(max - min + 1).fill(0), {
    name: "c",
    label: "counters",
    cells: true,
    base: min,
  });
  const b = array(Array(n).fill(null), { name: "b", label: "output", cells: true });

  function tally() {
    for (let i = 0; i < n; i++) {
      const [value, key] = [a.get(i), keyOf(a.get(i))];
      c.put(key, c.get(key) + 1);
      a.point({ i });
      a.mark(i);
      c.mark(key, "swap");
      count("additions");
      step(value === key ? "count" : "count.letter", { value, key, sum: c.get(key) });
    }
    a.point({ i: null });
  }

  function accumulate() {
    for (let key = min + 1; key <= max; key++) {
      const [before, own] = [c.get(key - 1), c.get(key)];
      c.put(key, before + own);
      c.mark(key - 1, "partner");
      c.mark(key, "swap");
      count("additions");
      step("sum", { key, before, own, sum: before + own });
    }
  }

  function distribute() {
    for (let i = n - 1; i >= 0; i--) {
      const [value, key] = [a.get(i), keyOf(a.get(i))];
      const place = c.get(key) - 1;
      const isRepeat = place + 1 < n && b.get(place + 1) === value;
      a.point({ i });
      a.mark(i);
      c.mark(key, "partner");
      step(isRepeat ? "look.again" : "look", { value, key, sum: place + 1 });
      c.put(key, place);
      a.put(i, null);
      b.put(place, value);
      c.mark(key);
      b.mark(place, "swap");
      count("writes");
      const ask = { text: say("question", { value }), view: "b", answer: [place] };
      step({ kind: "write", line: "place", text: "place", ask }, { value, place });
      b.row({ i, value, place }, (k) => (k === place ? "focus" : ""));
    }
  }

  operation(say("phase.count"), tally);
  operation(say("phase.sum"), accumulate);
  operation(say("phase.place"), distribute);
  for (let i = 0; i < n; i++) a.put(i, b.get(i));
  count("writes", n);
  a.settle();
  b.range(n);
  c.range(max + 1);
  step("copy");
  return a.values;
}
