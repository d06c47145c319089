// What goes into a recorded type's page: the player's data, and the fallback.

import { h } from "../player/node.js";
import { factsOf } from "../player/paper.js";
import { tableOf } from "../player/table.js";
import { writer } from "../player/writer.js";
import { arrangementsOf, fieldsOf, kindOf } from "../recorder/input.js";
import { defaultTable } from "../recorder/rows.js";
import { catalogue, translate } from "../recorder/text.js";

/** @import { Algorithm, Claim, Editor, Language, Node, PageData, Recording, Row } from "../../types" */
/** @typedef {{text: string, role: string}} Cell */

const TEXTS = catalogue("runtime.build");
/** @type {Record<string, import("../../types").Text>} */
const USUAL_BUTTONS = { insert: TEXTS.insert, delete: TEXTS.delete, find: TEXTS.find };

/** @type {(recording: Recording) => Recording} */
const withTable = (recording) =>
  recording.rows.length ? recording : { ...recording, ...defaultTable(recording.steps) };

/** @type {(algorithm: Algorithm, name: string, language: Language) => string} */
const fieldLabel = ({ options }, name, language) =>
  translate(name === "input" ? TEXTS.input : (options?.[name]?.label ?? name), language);

/**
 * What print shows after the listing and the picture, and a reader without scripts.
 * @param {import("./types").Recorded} algorithm
 * @param {Recording[]} recordings
 * @param {Language} language
 */
export function fallbackOf(algorithm, recordings, language) {
  const papers = recordings.map((recording) => {
    const fields = Object.entries(algorithm.replay ? {} : fieldsOf(algorithm, recording));
    const labelled = fields.map(([name, text]) => [
      fieldLabel(algorithm, name, language),
      translate(algorithm.options?.[name]?.choices?.[text] ?? text, language),
    ]);
    return factsOf(withTable(recording), labelled, language);
  });
  return [h("noscript", {}, translate(TEXTS.noScript, language)), ...papers].map(writer()).join("");
}

/**
 * The whole trace table as cells of text and role, for Markdown and the terminal.
 * @param {Recording} recording
 * @param {Language} language
 * @returns {{head: Cell[], body: Cell[][]}}
 */
export function tableText(recording, language) {
  /** @type {(node: Node) => Node[]} */
  const inside = (node) => node.children.filter((child) => typeof child !== "string");
  const [head, ...body] = inside(tableOf(withTable(recording), language).draw())
    .flatMap(inside)
    .map((row) =>
      inside(row).map((c) => ({ text: c.children.join(""), role: c.attrs.class ?? "" })),
    );
  return { head, body };
}

/**
 * Only what the player shows. A row leaves out values that are those of its step's array.
 * @param {Recording} recording
 * @param {boolean} isOperated Only the controls of a data structure need its operations.
 * @returns {import("../../types").Shown}
 */
function trimmed(
  { steps, rows, columns = [], labels, headings, title, listing, operations },
  isOperated,
) {
  const shown = rows.map((row) => {
    const { step, values = [], marks } = row;
    const drawn = steps[step].views.array?.values ?? [];
    const known = values.length === drawn.length && values.every((value, k) => value === drawn[k]);
    /** @type {Row} */
    const kept = { step, values: known ? undefined : values, marks };
    for (const name of columns) kept[name] = row[name];
    return kept;
  });
  if (!isOperated) operations = undefined;
  return { columns, labels, headings, title, listing, operations, rows: shown, steps };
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
  /** @type {(texts: Record<string, import("../../types").Text>) => Record<string, string>} */
  const worded = (texts) =>
    Object.fromEntries(
      Object.entries(texts).map(([key, text]) => [key, translate(text, language)]),
    );
  const menus = Object.entries(algorithm.options ?? {}).flatMap(([name, { choices }]) =>
    choices ? [[name, worded(choices)]] : [],
  );
  return {
    lines,
    fields,
    labels: Object.keys(fields).map((name) => fieldLabel(algorithm, name, language)),
    menus: Object.fromEntries(menus),
    arrangements: worded(arrangementsOf(kind)),
    hint: translate(kind.hint ?? "", language),
    multiline: kind.multiline,
    operations:
      kind.operations &&
      Object.entries(kind.operations).map(([name, arity]) => {
        const label = algorithm.labels?.[name] ?? USUAL_BUTTONS[name] ?? name;
        return [name, translate(label, language), arity];
      }),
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
    recordings: recordings.map((one) => trimmed(withTable(one), !!editor?.operations)),
    editor,
    claims: claims.map(({ text, inputs, arrangement }) => {
      const only = arrangement ? ` (${arrangement})` : "";
      return [
        text,
        ` ${translate(inputs ? TEXTS.law : TEXTS.expect, language, { inputs })}${only}`,
      ];
    }),
  };
}
