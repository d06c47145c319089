import { catalogue, count, headings, say, step } from "kreide";
import { grid } from "kreide/grid";

export { inputKind } from "./input.js";
export const { title, labels, texts } = catalogue("types.edit-distance");
export const example = "KREIDE REISEN";
export const counters = ["compares", "writes"];

/** A cell holds the least of its three neighbours, or one more. */
const CHOICES = 2;

/** @param {string[]} words */
export function run(words) {
  // With the empty word in front, a letter's index is that of its row or column.
  const [s, t] = words.map((word) => ["ε", ...word]);
  const cells = s.map(() => t.map(() => null));
  const d = grid(cells, { rows: s, columns: t });

  /** The ways into a cell, the cheapest first. @param {number} i @param {number} j */
  function waysTo(i, j) {
    const price = s[i] === t[j] ? 0 : 1;
    return [
      { name: price ? "replace" : "keep", i: i - 1, j: j - 1, price },
      { name: "delete", i: i - 1, j, price: 1 },
      { name: "insert", i, j: j - 1, price: 1 },
    ]
      .filter((way) => way.i >= 0 && way.j >= 0)
      .map((way) => ({ ...way, from: d.get(way.i, way.j), sum: d.get(way.i, way.j) + way.price }))
      .sort((a, b) => a.sum - b.sum);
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
      const ways = waysTo(i, j);
      const [best] = ways;
      const letters = { x: s[i], y: t[j] };
      count("compares");
      d.mark(d.cell(i, j));
      for (const way of ways) d.mark(d.cell(way.i, way.j), "partner");
      step({ kind: "compare", line: "compare", text: s[i] === t[j] ? "same" : "other" }, letters);
      const low = Math.min(...ways.map((way) => way.from));
      const choices = Array.from({ length: CHOICES }, (_, k) => `${low + k}`);
      const ask = { text: say("question"), choices, answer: [best.sum - low] };
      d.mark(d.cell(best.i, best.j), "partner");
      d.set(i, j, best.sum, "write", { ...best, edit: say(best.name, letters) }, ask);
    }
    d.row(i, { i, letter: s[i] }, (j) => (j && s[i] === t[j] ? "focus" : ""));
  }

  let [i, j] = [s.length - 1, t.length - 1];
  const distance = d.get(i, j);
  d.paint(d.cell(i, j), "swap");
  while (i + j) {
    const [best] = waysTo(i, j);
    const edit = say(best.name, { x: s[i], y: t[j] });
    ({ i, j } = best);
    d.paint(d.cell(i, j), "swap");
    d.mark(d.cell(i, j));
    step({ line: "done", text: "back" }, { edit });
  }
  return distance;
}
