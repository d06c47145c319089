// The trace table, in the style of Sedgewick and Wayne, for every form in which it appears.

import { catalogue, translate } from "../recorder/text.js";
import { h } from "./node.js";

/** @import { Language, Node, Shown, Row } from "../../types" */

/** A column with a longer entry holds prose, which wraps and is set flush left. */
const MAX_SHORT = 12;
const TEXTS = catalogue("runtime.player");

/** @type {(value: unknown) => string} */
const textOf = (value) => `${value ?? ""}`;

/**
 * What the reader sees in place of the name of a counter or a column.
 * @type {(recording: Pick<Shown, "labels">, name: string, language: Language) => string}
 */
export function labelOf({ labels }, name, language) {
  const source = [labels ?? {}, TEXTS.labels].find((known) => Object.hasOwn(known, name));
  return translate(source?.[name] ?? name, language);
}

/**
 * Measures the whole table, so that its first rows already have their final size.
 * @param {Shown} recording With its rows.
 * @param {Language} language
 */
export function tableOf(recording, language) {
  const { rows, columns = [], headings, steps, title } = recording;
  const labels = columns.map((name) => labelOf(recording, name, language));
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
  /** Of the columns before the values. */
  let characters = 0;
  const roles = columns.map((name, k) => {
    const length = most((row) => textOf(row[name]).length);
    characters += Math.min(Math.max(length, labels[k].length), MAX_SHORT) + 1;
    return length > MAX_SHORT ? "prose" : "var";
  });

  /** @type {Record<string, Node>} A table has few different cells, so each is made only once. */
  const cells = {};
  /** @type {(tag: string, role: string | undefined, text: string) => Node} */
  const cell = (tag, role, text) =>
    (cells[`${tag} ${role} ${text}`] ??= { ...h(tag, { class: role }, text), isRepeated: true });

  /**
   * @param {number} from The first row.
   * @param {number} to
   * @param {number[]} shown Which of the values.
   */
  function draw(from = 0, to = rows.length, shown = [...places.keys()]) {
    /** @type {(tag: string, row: Partial<Row>) => Node} */
    const line = (tag, row) =>
      h(
        "tr",
        { key: row.step },
        columns.map((name, k) => cell(tag, roles[k], tag === "th" ? labels[k] : textOf(row[name]))),
        shown.map((k) => cell(tag, row.marks?.[k], textOf(row.values?.[k]))),
      );
    const all = characters + shown.length * (widest + 0.5);
    return h(
      "table",
      { class: "trace", style: `--characters:${all};--widest:${widest}` },
      h("caption", {}, title ?? translate(TEXTS.caption, language)),
      h("thead", {}, line("th", { values: places })),
      h(
        "tbody",
        {},
        !from && opening && line("td", { values: opening.values }),
        rows.slice(from, to).map((row) => line("td", row)),
      ),
    );
  }

  /**
   * The whole table in as many parts as a page of this width needs. Each has some of the values.
   * @param {number} room In characters.
   */
  function split(room) {
    const count = Math.ceil((width * (widest + 1)) / Math.max(room - characters, room / 2)) || 1;
    const each = Math.ceil(width / count);
    return Array.from({ length: each ? Math.ceil(width / each) : 1 }, (_, k) =>
      draw(0, rows.length, [...places.keys()].slice(k * each, (k + 1) * each)),
    );
  }

  return { width, draw, split };
}
