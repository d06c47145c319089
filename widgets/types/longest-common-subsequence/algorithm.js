import { catalogue, count, headings, say, step } from "kreide";
import { grid } from "kreide/grid";

export { inputKind } from "../edit-distance/input.js";
export const { title, labels, texts } = catalogue("types.longest-common-subsequence");
export const example = "SCHULE SUCHE";
export const counters = ["compares", "writes"];

/** @param {string[]} words */
export function run(words) {
  // With the empty word in front, a letter's index is that of its row or column.
  const [s, t] = words.map((word) => ["ε", ...word]);
  const cells = s.map((_, i) => t.map((_, j) => (i && j ? null : 0)));
  const c = grid(cells, { rows: s, columns: t });

  /** The neighbour from which a cell has its value. @type {(i: number, j: number) => ["diagonal" | "up" | "left", number, number]} */
  function sourceOf(i, j) {
    if (s[i] === t[j]) return ["diagonal", i - 1, j - 1];
    return c.get(i - 1, j) >= c.get(i, j - 1) ? ["up", i - 1, j] : ["left", i, j - 1];
  }

  /** @type {(i: number, j: number) => void} */
  function fill(i, j) {
    const isSame = s[i] === t[j];
    const [, row, column] = sourceOf(i, j);
    const [from, low] = [c.get(row, column), c.get(i - 1, j - 1)];
    const facts = { x: s[i], y: t[j], from, above: c.get(i - 1, j), left: c.get(i, j - 1) };
    count("compares");
    c.mark(c.cell(i, j));
    for (const id of isSame ? [c.cell(row, column)] : [c.cell(i - 1, j), c.cell(i, j - 1)]) {
      c.mark(id, "partner");
    }
    step({ kind: "compare", line: "compare", text: isSame ? "same" : "other" }, facts);
    const value = from + +isSame;
    const ask = { text: say("question"), choices: [`${low}`, `${low + 1}`], answer: [value - low] };
    c.mark(c.cell(row, column), "partner");
    c.set(i, j, value, isSame ? "extend" : "keep", facts, ask);
  }

  headings(t);
  c.row(0, { i: 0, letter: s[0] });
  for (let i = 1; i < s.length; i++) {
    for (let j = 1; j < t.length; j++) fill(i, j);
    c.row(i, { i, letter: s[i] }, (j) => (j && s[i] === t[j] ? "focus" : ""));
  }

  let [i, j, common] = [s.length - 1, t.length - 1, ""];
  while (i && j) {
    const [way, row, column] = sourceOf(i, j);
    if (way === "diagonal") common = s[i] + common;
    c.paint(c.cell(i, j), way === "diagonal" ? "swap" : "done");
    c.mark(c.cell(row, column));
    step(way, { x: s[i], y: t[j], common });
    [i, j] = [row, column];
  }
  return common;
}
