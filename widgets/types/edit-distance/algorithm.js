import { catalogue, count, headings, say, step } from "kreide";
import { grid } from "kreide/grid";

export { inputKind } from "./input.js";
export const { title, labels, texts } = catalogue("types.edit-distance");
export const example = "KREIDE REISEN";
export const counters = ["compares", "writes"];

/** @param {string[]} words */
export function run(words) {
  // With the empty word in front, a letter's index is that of its row or column.
  const [s, t] = words.map((word) => ["ε", ...word]);
  const cells = s.map(() => t.map(() => null));
  const d = grid(cells, { rows: s, columns: t });

  /** @type {(i: number, j: number) => number} No way leads from outside the table. */
  const at = (i, j) => (i < 0 || j < 0 ? Infinity : d.get(i, j));

  /** The cheapest way into a cell. @param {number} i @param {number} j */
  function wayTo(i, j) {
    const price = s[i] === t[j] ? 0 : 1;
    const from = at(i - 1, j - 1);
    const above = at(i - 1, j);
    const left = at(i, j - 1);
    const sum = Math.min(from + price, above + 1, left + 1);
    const low = Math.min(from, above, left);
    if (sum === from + price) {
      return { name: price ? "replace" : "keep", i: i - 1, j: j - 1, price, from, sum, low };
    }
    return sum > above
      ? { name: "delete", i: i - 1, j, price: 1, from: above, sum, low }
      : { name: "insert", i, j: j - 1, price: 1, from: left, sum, low };
  }

  /** @type {(i: number, j: number) => void} */
  function border(i, j) {
    d.put(i, j, i + j);
    d.mark(d.cell(i, j));
    if (i + j) count("writes");
  }

  headings(t);
  t.forEach((_, j) => border(0, j));
  step("top");
  d.row(0, { i: 0, letter: s[0] });
  s.forEach((_, i) => border(i, 0));
  step("side");
  for (let i = 1; i < s.length; i++) {
    for (let j = 1; j < t.length; j++) {
      const best = wayTo(i, j);
      const letters = { x: s[i], y: t[j] };
      count("compares");
      d.mark(d.cell(i, j));
      d.mark(d.cell(i - 1, j - 1), "partner");
      d.mark(d.cell(i - 1, j), "partner");
      d.mark(d.cell(i, j - 1), "partner");
      step({ kind: "compare", line: "compare", text: s[i] === t[j] ? "same" : "other" }, letters);
      // A cell holds the least of its three neighbours, or one more.
      const choices = [`${best.low}`, `${best.low + 1}`];
      const ask = { text: say("question"), choices, answer: [best.sum - best.low] };
      d.mark(d.cell(best.i, best.j), "partner");
      const facts = {
        from: best.from,
        price: best.price,
        sum: best.sum,
        edit: say(best.name, letters),
      };
      d.set(i, j, best.sum, "write", facts, ask);
    }
    d.row(i, { i, letter: s[i] }, (j) => (j && s[i] === t[j] ? "focus" : ""));
  }

  let [i, j] = [s.length - 1, t.length - 1];
  const distance = d.get(i, j);
  d.paint(d.cell(i, j), "swap");
  while (i + j) {
    const best = wayTo(i, j);
    const edit = say(best.name, { x: s[i], y: t[j] });
    ({ i, j } = best);
    d.paint(d.cell(i, j), "swap");
    d.mark(d.cell(i, j));
    step({ line: "done", text: "back" }, { edit });
  }
  return distance;
}
