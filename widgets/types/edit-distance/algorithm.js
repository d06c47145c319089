import { count, headings, say, step } from "kreide";
import { grid } from "kreide/grid";

export { inputKind } from "./input.js";
export const title = { de: "Editierdistanz", en: "Edit distance" };
export const example = "KREIDE REISEN";
export const counters = ["compares", "writes"];
export const labels = { letter: { de: "Zeichen", en: "Letter" } };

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

export const texts = {
  start: {
    de: "Wie viele Änderungen machen aus dem linken Wort das obere?",
    en: "How many edits turn the word on the left into the one on top?",
  },
  top: {
    de: "Aus dem leeren Wort ε entsteht jeder Wortanfang durch Einfügen.",
    en: "From the empty word ε, insertions make any prefix.",
  },
  side: {
    de: "Aus jedem Wortanfang wird ε durch Löschen.",
    en: "Deletions turn any prefix into ε.",
  },
  same: {
    de: "{x} und {y} sind gleich: Der schräge Schritt kostet nichts.",
    en: "{x} and {y} are equal: the diagonal step is free.",
  },
  other: {
    de: "{x} und {y} sind verschieden: Jeder Schritt kostet 1.",
    en: "{x} and {y} differ: each step costs 1.",
  },
  write: {
    de: "Am günstigsten: {edit}, also {from} + {price} = {sum}.",
    en: "The cheapest: {edit}, so {from} + {price} = {sum}.",
  },
  back: {
    de: "Rückwärts gelesen zeigt die Tabelle den Weg: {edit}.",
    en: "Read backwards, the table shows the way: {edit}.",
  },
  keep: { de: "{x} behalten", en: "keep {x}" },
  replace: { de: "{x} durch {y} ersetzen", en: "replace {x} with {y}" },
  delete: { de: "{x} löschen", en: "delete {x}" },
  insert: { de: "{y} einfügen", en: "insert {y}" },
  question: { de: "Was kommt in die markierte Zelle?", en: "What goes into the marked cell?" },
  done: {
    de: "Die Editierdistanz steht rechts unten: {result}.",
    en: "The edit distance is at the bottom right: {result}.",
  },
};
