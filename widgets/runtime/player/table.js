// The trace table, in the style of Sedgewick and Wayne, for every form in which it appears.

import { translate } from "../recorder/text.js";
import { h } from "./node.js";

/** @import { Language, Node, Shown, Row } from "../../types" */

/** A column with a longer entry holds prose, which wraps and is set flush left. */
const MAX_SHORT = 12;
const CAPTION = { de: "Ablauftabelle", en: "Trace table" };

/** @type {(value: unknown) => string} */
const textOf = (value) => `${value ?? ""}`;

/**
 * Measures the whole table, so that its first rows already have their final size.
 * @param {Shown} recording With its rows.
 * @param {Language} language
 */
export function tableOf({ rows, columns = [], labels, headings, steps, title }, language) {
  /** @type {(sizeOf: (row: Row) => number) => number} */
  const most = (sizeOf) => rows.reduce((size, row) => Math.max(size, sizeOf(row)), 0);
  const width = most((row) => row.values?.length ?? 0);
  // The array as it was at the start heads rows that have values.
  const opening = Object.values(steps[0].views).find(
    (state) => width && state.view === "array" && state.values.length === width,
  );
  const places = Array.from({ length: width }, (_, k) => headings?.[k] ?? k + (opening?.base ?? 0));
  /** @type {(values?: unknown[]) => number} */
  const longest = (values = []) => Math.max(0, ...values.map((value) => textOf(value).length));
  const widest = Math.max(
    longest(places),
    most((row) => longest(row.values)),
  );
  let characters = width * (widest + 0.5);
  const roles = columns.map((name) => {
    const length = most((row) => textOf(row[name]).length);
    characters += Math.min(Math.max(length, (labels?.[name] ?? name).length), MAX_SHORT) + 1;
    return length > MAX_SHORT ? "prose" : "var";
  });

  /** @type {(tag: string, row: Partial<Row>) => Node} */
  const line = (tag, row) =>
    h(
      "tr",
      { key: row.step },
      columns.map((name, k) =>
        h(tag, { class: roles[k] }, tag === "th" ? (labels?.[name] ?? name) : textOf(row[name])),
      ),
      places.map((_, k) => h(tag, { class: row.marks?.[k] }, textOf(row.values?.[k]))),
    );

  return {
    width,
    characters,
    draw: (from = 0, to = rows.length) =>
      h(
        "table",
        { class: "trace", style: `--characters:${characters};--widest:${widest}` },
        h("caption", {}, title ?? translate(CAPTION, language)),
        h("thead", {}, line("th", { values: places })),
        h(
          "tbody",
          {},
          !from && opening && line("td", { values: opening.values }),
          rows.slice(from, to).map((row) => line("td", row)),
        ),
      ),
  };
}
