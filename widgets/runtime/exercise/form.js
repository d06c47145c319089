// A task as fields for the reader to fill in.

import { nodesOf } from "../../views/tree/notation.js";
import { el, language, say } from "../frame/dom.js";
import { describePanels, framesOf } from "../figure/frames.js";
import { h } from "../player/node.js";
import { patch } from "../player/patch.js";
import { catalogue } from "../recorder/text.js";
import { matches, matchesTree, treeIn } from "./check.js";

/** @import { Step, View } from "../../types" */
/** @import { Panels, States, Table, Task } from "./types" */
/**
 * One field, in the order in which the work is done.
 * @typedef {object} Field
 * @property {HTMLInputElement} input
 * @property {string} name
 * @property {string} answer
 * @property {() => boolean} isRight
 * @property {number} [step] Where the work on it starts. Absent for the run as a whole.
 * @property {boolean} [isSurplus] It is in a row that the solution does not have.
 * @property {HTMLInputElement[]} [row] The fields that are typed in one go with it.
 */

const TEXTS = catalogue("runtime.exercise");
const PREVIEW_ROOM = 320;

/** @type {(name: string, letters?: number) => HTMLInputElement} */
const createInput = (name, letters) =>
  el("input", {
    "aria-label": name,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    style: letters && `width:${letters + 1.6}ch`,
  });

/** @type {(home: Element, views: Record<string, View>, panels: Panels | undefined, width: number, whole?: Step[]) => void} */
export function drawInto(home, views, panels, width, whole = []) {
  if (!panels) return patch(home, []);
  const frames = framesOf(views, [panels], { width, language }, whole);
  const label = describePanels(views, panels, language);
  const size = { viewBox: `0 0 ${frames.width} ${frames.height}`, width: frames.width };
  patch(home, [h("svg", { ...size, role: "img", "aria-label": label }, frames.drawings)]);
}

/**
 * A space or a comma moves on to the next cell, so a row can be typed or pasted in one go.
 * @type {(inputs: HTMLInputElement[], k: number, reveal: () => void) => void}
 */
function spread(inputs, k, reveal) {
  const words = inputs[k].value.trimStart().split(/[\s;]+|,\s+|,(?=\D)/);
  if (words.length < 2) return;
  words.forEach((word, offset) => {
    const input = inputs[k + offset];
    if (input && (word || !offset)) input.value = word;
  });
  reveal();
  const next = inputs[Math.min(k + words.length - 1, inputs.length - 1)];
  next.focus();
  if (!words.at(-1)) next.select();
}

/** @type {(table: Table, task: Task, fields: Field[]) => HTMLElement} */
function createTable({ head, given, rows, room, widths }, task, fields) {
  const asked = rows.filter((row) => !row.given);
  const surplus = { cells: head.map(() => ""), given: false, step: rows[rows.length - 1].step };
  const all = [...rows, ...Array(Math.max(0, room - asked.length)).fill(surplus)];
  const hasWords = head.map((_, k) => rows.some(({ cells }) => cells[k].includes(" ")));
  /** @type {HTMLInputElement[]} */
  const inputs = [];
  let number = 0;
  const lines = all.map((line) => {
    if (!line.given) number++;
    const isNamed = line.given || given[0];
    /** @type {HTMLInputElement[]} */
    const row = [];
    const cells = head.map((column, k) => {
      const answer = line.cells[k];
      if (line.given || given[k]) return el("td", { class: "given" }, answer);
      const name = say(TEXTS.cell, {
        row: given[0] ? `${head[0]} = ${line.cells[0]}` : number,
        column,
      });
      const input = createInput(name, Math.min(24, Math.max(2, widths[k])));
      const index = inputs.push(input) - 1;
      if (!hasWords[k]) input.addEventListener("input", () => spread(inputs, index, reveal));
      const isRight = () => matches(input.value, answer, task);
      fields.push({
        input,
        name,
        answer,
        isRight,
        step: line.step,
        isSurplus: line === surplus,
        row,
      });
      row.push(input);
      return el("td", {}, input);
    });
    const element = el(
      "tr",
      {},
      isNamed ? el("td") : el("th", { scope: "row" }, `${number}`),
      ...cells,
    );
    return { element, row };
  });

  /** Where the number of rows is part of the answer, one empty row follows the last that is begun. */
  function reveal() {
    const last = lines.findLastIndex(({ row }) => !row.length || row.some((input) => input.value));
    lines.forEach(({ element }, k) => (element.hidden = room > 0 && k > last + 1));
  }
  reveal();
  const headings = head.map((text) => el(text ? "th" : "td", { scope: !!text && "col" }, text));
  const table = el(
    "table",
    { oninput: reveal },
    el("thead", {}, el("tr", {}, el("td"), ...headings)),
    el("tbody", {}, ...lines.map(({ element }) => element)),
  );
  return el("div", { class: "sheet" }, table);
}

/** @type {(typed: string, views: Record<string, View>) => Panels | undefined} */
function treePanel(typed, views) {
  const nodes = nodesOf(treeIn(typed) ?? null);
  if (!nodes.length) return;
  const labels = nodes.map(({ label }) => label);
  const children = nodes.map((node) => node.children.map((child) => child && nodes.indexOf(child)));
  if (!views.nodes) return { tree: { view: "tree", root: 0, labels, children } };
  const colours = typed.includes("*") && labels.map((key) => (/\*/.test(key) ? "red" : "black"));
  const binary = children.every(({ length }) => !length || length === 2);
  const keys = labels.map((label) => label.replace("*", ""));
  return { tree: { view: "nodes", roots: [0], labels: keys, children, colours, binary } };
}

/** @type {(states: States, task: Task, fields: Field[], views: Record<string, View>) => HTMLElement} */
function createStates({ lines, notation, isTree }, task, fields, views) {
  const preview = el("div", { class: "picture" });
  /** @type {HTMLInputElement | undefined} */
  let previous;
  const rows = lines.map(({ label, answer, step }) => {
    const name = say(TEXTS.after, { name: label });
    const [input, before] = [createInput(name), previous];
    const row = el("div", {}, el("label", {}, el("span", {}, name), input));
    const show = () =>
      isTree && drawInto(preview, views, treePanel(input.value, views), PREVIEW_ROOM);
    input.addEventListener("input", show);
    input.addEventListener("focus", () => {
      // An operation changes little, so its field starts with the state before it.
      if (before && !input.value) input.setRangeText(before.value, 0, 0, "select");
      show();
    });
    const isRight = () => (isTree ? matchesTree : matches)(input.value, answer, task);
    fields.push({ input, name, answer, isRight, step });
    previous = input;
    return row;
  });
  const list = el("div", { class: "lines" }, el("p", { class: "muted" }, notation), ...rows);
  return el("div", { class: "states" }, list, isTree && preview);
}

/** @type {(task: Task, views: Record<string, View>) => {elements: HTMLElement[], fields: Field[]}} */
export function createForm(task, views) {
  const { table, states, blanks } = task;
  /** @type {Field[]} */
  const fields = [];
  const elements = [];
  if (table) elements.push(createTable(table, task, fields));
  if (states) elements.push(createStates(states, task, fields, views));
  for (const { label, hint, answer } of blanks) {
    const input = createInput(label, answer.includes(" ") ? 26 : 6);
    fields.push({
      input,
      name: label,
      answer,
      isRight: () => matches(input.value, answer, task),
    });
    const note = el("small", { class: "muted" }, hint);
    elements.push(el("label", { class: "blank" }, el("span", {}, label), input, note));
  }
  return { elements, fields };
}
