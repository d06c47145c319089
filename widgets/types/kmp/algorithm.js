import { catalogue, count, headings, operation, row, say, step } from "kreide";
import { grid } from "kreide/grid";
import { pattern, visible } from "kreide/pattern";
import { pattern as patternOption, textAndPattern } from "./input.js";

/** @import { Role } from "../../types" */

export { inputKind } from "./input.js";
export const { title, labels, texts } = catalogue("types.kmp");
export const example = "ABABCABABABCABD ABABCABD";
export const options = { pattern: patternOption };
export const counters = ["preparing", "compares", "shifts"];

/**
 * @param {string[]} input
 * @param {Record<string, any>} options
 */
export function run(input, options) {
  const [t, p] = textAndPattern(input, options).map((part) => [...part]);
  const view = pattern(t, p, { label: "searching" });
  const table = grid([p.map(visible), p.map(() => null)], { rows: ["p", say("border")] });
  const start = (/** @type {number} */ length) => p.slice(0, length).map(visible).join("");

  /**
   * After a mismatch at i, slides the pattern on, and returns how many of its letters still match.
   * @type {(i: number, j: number, line: string) => number}
   */
  function fallBack(i, j, line) {
    const kept = table.get(1, j - 1);
    const choices = Array.from({ length: j }, (_, k) => `${k + 1}`);
    const ask = j > 1 ? { text: say("howFar"), choices, answer: [j - kept - 1] } : undefined;
    view.slide(i - kept);
    view.matched(0, kept);
    table.mark(table.cell(1, j - 1), "partner");
    step(
      { line, text: kept ? "slide" : "slide.all", ask },
      { seen: start(j), kept: start(kept), by: j - kept },
    );
    return kept;
  }

  /** @type {(i: number, length: number, line: string) => void} */
  function enter(i, length, line) {
    table.put(1, i, length);
    table.mark(table.cell(1, i));
    const text = length ? "entry" : i ? "entry.none" : "entry.first";
    step({ line, text }, { seen: start(i + 1), kept: start(length), length });
  }

  /** The same search, with the pattern as its own text. */
  function prepare() {
    view.panel.set({ text: p, label: say("preparing") });
    view.slide(1);
    enter(0, 0, "first");
    for (let i = 1, j = 0; i < p.length;) {
      if (view.equal(i, j, "own", {}, "preparing")) enter(i++, ++j, "longer");
      else if (j) j = fallBack(i, j, "shorter");
      else enter(i++, 0, "none");
    }
  }

  /** A row shows the pattern in one place. @type {(shift: number, known: number, j: number, hasFailed: boolean) => void} */
  function tabulate(shift, known, j, hasFailed) {
    /** @type {(k: number) => Role} */
    const roleOf = (k) =>
      k < known ? "" : k < j ? "swap" : k === j && hasFailed ? "focus" : "idle";
    const values = t.map((_, i) =>
      i < shift || i - shift >= p.length ? null : visible(p[i - shift]),
    );
    row(
      { shift },
      values,
      values.map((value, i) => (value ? roleOf(i - shift) : "")),
    );
  }

  function search() {
    view.panel.set({ text: t, label: say("searching"), shift: 0, paint: {} });
    step("search");
    let [i, j, known] = [0, 0, 0];
    while (i < t.length && j < p.length) {
      if (view.equal(i, j, "compare")) {
        [i, j] = [i + 1, j + 1];
        continue;
      }
      tabulate(i - j, known, j, true);
      count("shifts");
      if (j) j = fallBack(i, j, "fall");
      else {
        view.slide(++i);
        step("next");
      }
      known = j;
    }
    const isFound = j === p.length;
    step("end", { outcome: isFound, shift: i - j });
    if (j > known || isFound) tabulate(i - j, known, j, false);
    return isFound ? i - j : -1;
  }

  headings(t.map(visible));
  if (p.length) operation("table", prepare);
  return operation("search", search);
}
