// An exercise sheet and its solution: the same recordings, with and without their tables' values.

import { figures } from "../player/figure.js";
import { h, markup } from "../player/node.js";
import { labelOf } from "../player/table.js";
import { fieldsOf, generateOptions, kindOf } from "../recorder/input.js";
import { catalogue, translate } from "../recorder/text.js";
import { tableText } from "./page.js";
import { recordingsOf } from "./recordings.js";
import { markdownTable, markdownText, plainTable, widthsOf } from "./tables.js";

/** @import { Recording, View } from "../../types" */
/** @import { Table } from "./tables.js" */
/** @import { Answer, Recorded, TraceOrder } from "./types" */

/** Small enough to trace by hand. */
const SIZE = 8;
const USUAL_TASKS = 2;
const BLANK = "______";
const TEXTS = catalogue("runtime.build");

/**
 * @param {Recorded} type
 * @param {TraceOrder} order
 */
function recordTasks(type, order) {
  const kind = kindOf(type);
  const random = globalThis.seeded(order.wish.seed);
  const wanted = order.input?.random === undefined ? null : order.input;
  if ((order.input !== null && !wanted) || !kind.generate || order.supplied || type.runs) {
    return recordingsOf(type, order);
  }
  return Array.from({ length: order.wish.tasks ?? USUAL_TASKS }, () => {
    const seed = Math.floor(random() * 2 ** 32);
    const [{ input }] = recordingsOf(type, { ...order, input: { random: SIZE, ...wanted, seed } });
    const options = { ...generateOptions(type, input, random), ...order.options };
    return recordingsOf(type, { ...order, input, options })[0];
  });
}

/**
 * Keeps the start and, as a model, the first row, unless that is the only one.
 * @type {(table: Table, rows: number) => Table}
 */
function emptied({ head, body }, rows) {
  const kept = body.length - rows + (rows > 1 ? 1 : 0);
  const blank = head.map(({ role }) => ({ text: "", role }));
  return { head, body: body.map((line, k) => (k < kept ? line : blank)) };
}

/**
 * @param {Recorded} type
 * @param {TraceOrder} order
 * @param {Recording} recording
 */
function taskOf(type, { language, wish }, recording) {
  const table = tableText(recording, language);
  const given = Object.entries(fieldsOf(type, recording)).filter(([, text]) => text);
  const fields = given.map(([key, text]) => {
    const label = key === "input" ? TEXTS.input : (type.options?.[key]?.label ?? key);
    return `${translate(label, language)}: ${text}`;
  });
  const counters = Object.entries(recording.counters).map(([key, count]) => {
    return `${labelOf(recording, key, language)}: ${wish.solution ? count : BLANK}`;
  });
  const rows = recording.rows.length || table.body.length;
  const widths = widthsOf([table.head, ...table.body]);
  return { fields, counters, widths, table: wish.solution ? table : emptied(table, rows) };
}

/**
 * @param {Table} table
 * @param {number[]} widths Of the solution's columns, in letters: the room to write in.
 */
function tableNode({ head, body }, widths) {
  const heads = head.map(({ text }, k) => h("th", { style: `--letters:${widths[k]}` }, text));
  /** @type {(cells: Table["head"]) => import("../../types").Node} */
  const line = (cells) =>
    h(
      "tr",
      {},
      cells.map(({ text, role }) => h("td", { class: role }, text)),
    );
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, body.map(line)));
}

/**
 * Answers with the title if Rust is to put a page around the text.
 * @param {Recorded} type
 * @param {TraceOrder} order
 * @param {Record<string, View>} views
 * @param {string} title
 * @returns {Answer}
 */
export function sheet(type, order, views, title) {
  const { language, wish } = order;
  /** @type {(key: string, values?: object) => string} */
  const word = (key, values) => translate(TEXTS[key], language, values);
  const heading = word(wish.solution ? "solution" : "exercise", { title, seed: wish.seed });
  const tasks = recordTasks(type, order).map((recording, k) => ({
    ...taskOf(type, order, recording),
    name: word("task", { number: k + 1 }),
    // A list is plain from its text, a graph is not.
    figure: !Array.isArray(recording.input) && figures(views, recording, 0, language),
  }));
  if (wish.format === "html") {
    /** @type {(lines: string[]) => import("../../types").Node} */
    const facts = (lines) =>
      h(
        "ul",
        {},
        lines.map((line) => h("li", {}, line)),
      );
    const sections = tasks.map(({ name, fields, figure, table, widths, counters }) =>
      h(
        "section",
        {},
        h("h2", {}, name),
        facts(fields),
        figure,
        tableNode(table, widths),
        facts(counters),
      ),
    );
    return [heading, markup(h("div", {}, wish.exercise && h("p", {}, word("brief")), sections))];
  }
  const markdown = wish.format === "markdown";
  /** @type {(mark: string, text: string) => string} */
  const line = (mark, text) => (markdown ? `${mark} ${markdownText(text)}` : text);
  /** @type {(lines: string[]) => string} */
  const list = (lines) => lines.map((text) => line("-", text)).join("\n");
  const parts = tasks.flatMap(({ name, fields, table, counters }) => [
    line("##", name),
    list(fields),
    (markdown ? markdownTable : plainTable)(table),
    list(counters),
  ]);
  const all = [line("#", heading), wish.exercise && word("brief"), ...parts];
  return [null, all.filter(Boolean).join("\n\n")];
}
