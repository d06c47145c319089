// What the build needs from the player: a page's data and its table. Runs in QuickJS.

import { arrangementsOf, fieldsOf, kindOf } from "../recorder/input.js";
import { defaultTable } from "../recorder/rows.js";
import { fill, translate } from "../recorder/text.js";
import { tableOf } from "./table.js";
import { wordsIn } from "./words.js";

/** @import { Algorithm, Claim, Editor, Language, Node, PageData, Recording, Row } from "../../types" */
/** @typedef {{text: string, role: string}} Cell */

const INPUT = { de: "Eingabe", en: "Input" };
const EXPECT = { de: " für das Beispiel", en: " for the example" };
const LAW = { de: " für {inputs} Eingaben", en: " for {inputs} inputs" };

/**
 * With a table, and a label for each usual counter and column that it has.
 * @param {Recording} recording
 * @param {Language} language
 * @returns {Recording}
 */
function completed(recording, language) {
  const whole = { ...recording, ...(!recording.rows.length && defaultTable(recording.steps)) };
  const labels = { ...whole.labels };
  const words = wordsIn(language);
  for (const name in whole.counters) labels[name] ??= words[`counter.${name}`];
  for (const name of whole.columns ?? []) labels[name] ??= words[`column.${name}`];
  return { ...whole, labels };
}

/**
 * The whole trace table as a tree for `markup`.
 * @type {(recording: Recording, language: Language) => Node}
 */
export const tableNode = (recording, language) =>
  tableOf(completed(recording, language), language).draw();

/**
 * The whole trace table as cells of text and role, for Markdown and the terminal.
 * @param {Recording} recording
 * @param {Language} language
 * @returns {{head: Cell[], body: Cell[][]}}
 */
export function tableText(recording, language) {
  /** @type {(node: Node) => Node[]} */
  const inside = (node) => node.children.filter((child) => typeof child !== "string");
  const [head, ...body] = inside(tableNode(recording, language))
    .flatMap(inside)
    .map((row) =>
      inside(row).map((c) => ({ text: c.children.join(""), role: c.attrs.class ?? "" })),
    );
  return { head, body };
}

/**
 * Only what the player shows. A row leaves out values that are those of its step's array.
 * @param {Recording} recording
 * @returns {import("../../types").Shown}
 */
function trimmed({ steps, rows, columns = [], labels, headings, title, listing }) {
  const shown = rows.map((row) => {
    const { step, values = [], marks } = row;
    const known = JSON.stringify(values) === JSON.stringify(steps[step].views.array?.values ?? []);
    /** @type {Row} */
    const kept = { step, values: known ? undefined : values, marks };
    for (const name of columns) kept[name] = row[name];
    return kept;
  });
  return { columns, labels, headings, title, listing, rows: shown, steps };
}

/**
 * @param {Algorithm} algorithm
 * @param {Recording} recording
 * @param {Language} language
 * @param {Editor["lines"]} lines
 * @returns {Editor}
 */
function editorOf(algorithm, recording, language, lines) {
  const kind = kindOf(algorithm);
  const fields = fieldsOf(algorithm, recording);
  /** @type {(name: string) => string} */
  const labelOf = (name) =>
    translate(name === "input" ? INPUT : (algorithm.options?.[name].label ?? name), language);
  const arrangements = Object.entries(arrangementsOf(kind));
  return {
    lines,
    fields,
    labels: Object.keys(fields).map(labelOf),
    arrangements: Object.fromEntries(
      arrangements.map(([key, name]) => [key, translate(name, language)]),
    ),
    hint: translate(kind.hint ?? "", language),
  };
}

/**
 * @param {object} page
 * @param {Recording[]} page.recordings
 * @param {Language} page.language
 * @param {Claim[]} [page.claims]
 * @param {Algorithm} [page.algorithm] Given if the page has a worker for the reader's input.
 * @param {Editor["lines"]} [page.lines]
 * @returns {PageData<import("../../types").Shown>} The build then packs its steps and rows.
 */
export function pageData({ recordings, language, claims = [], algorithm, lines = null }) {
  const editor = algorithm && editorOf(algorithm, recordings[0], language, lines);
  return {
    recordings: recordings.map((one) => trimmed(completed(one, language))),
    editor,
    claims: claims.map(({ text, inputs, arrangement }) => {
      const only = arrangement ? ` (${arrangement})` : "";
      return [text, fill(translate(inputs ? LAW : EXPECT, language), { inputs }) + only];
    }),
  };
}
