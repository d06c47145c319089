// A task as fields that Moodle grades. Each takes one value, so spacing cannot matter, and their
// number is the same for all variants, so it gives nothing away.

import { branchOfNodes, depthsOf, hasCells } from "../../views/nodes/notation.js";
import { branchOf, nodesOf } from "../../views/tree/notation.js";
import { catalogue, translate } from "../recorder/text.js";
import { outcomesOf, wordsIn } from "./states.js";

/** @import { Language, Recording, Text } from "../../types" */
/** @import { Exercise, States, Table, Task } from "./types" */
/**
 * @typedef {object} Gap
 * @property {string[]} answers The right one, and other ways to spell it.
 * @property {number} width In letters. Moodle would size the field by its answer.
 * @property {number} weight
 * @property {string} [label]
 */

const NOTHING = "-";
/** That of `inf`. */
const MIN_WIDTH = 3;
const TEXTS = catalogue("runtime.exercise");

/** @type {(answer: string) => string[]} */
const valuesIn = (answer) => answer.match(/\s/.test(answer) ? /[^\s,;[\]]+/g : /.+/g) ?? [NOTHING];

/** @type {(word: string, digits: number) => string[]} A number may be filled up to so many digits. */
function spellingsOf(word, digits) {
  const others = /^-?∞$/.test(word)
    ? ["inf", "oo"].map((name) => word.replace("∞", name))
    : /^\d+$/.test(word)
      ? [word.padStart(digits, "0")]
      : [
          /^-?\d+\.\d+$/.test(word) ? word.replace(".", ",") : word.replace(/[−–]/g, "-"),
          word.replace(/(?<=\d)\*$/, " *"),
        ];
  return [...new Set([word, ...others])];
}

/**
 * Gives what makes the fields for one of these answers, which are of one kind.
 * Of the surplus fields only the first counts, as it says where the answer ends.
 * @param {string[][]} answers
 * @param {Task} task
 * @param {number} [room] How many fields each gets at least.
 * @returns {(words: string[]) => Gap[]}
 */
function gapsFor(answers, { hasCodes }, room = 0) {
  const longest = answers.flat().reduce((most, word) => Math.max(most, word.length), 0);
  const width = Math.max(MIN_WIDTH, longest);
  return (words) =>
    Array.from({ length: Math.max(room, words.length) }, (_, k) =>
      k < words.length
        ? { answers: spellingsOf(words[k], hasCodes ? 0 : longest), width, weight: 1 }
        : { answers: [NOTHING], width, weight: +(k === words.length && words[0] !== NOTHING) },
    );
}

/** @type {(answers: string[], task: Task) => (answer?: string) => Gap[]} With room for the longest. */
function paddedGapsFor(answers, task) {
  const all = answers.map(valuesIn);
  const room = all.reduce((most, words) => Math.max(most, words.length), 0);
  const gaps = gapsFor(all, task, room);
  return (answer) => gaps(answer === undefined ? [] : valuesIn(answer));
}

/**
 * For each row, also a surplus one, the fields of each cell.
 * @type {(table: Table, task: Task, others: Task[]) => Gap[][][]}
 */
function tableGaps({ head, rows, room }, task, others) {
  const all = [task, ...others].flatMap(({ table }) => table?.rows ?? []);
  const columns = head.map((_, k) =>
    paddedGapsFor(
      all.map(({ cells }) => cells[k] ?? ""),
      task,
    ),
  );
  const count = Math.max(0, room - rows.filter((row) => !row.given).length);
  const surplus = Array.from({ length: count }, (_, row) =>
    columns.map((gaps, k) => gaps().map((gap) => (row || k ? { ...gap, weight: 0 } : gap))),
  );
  return [...rows.map(({ cells }) => columns.map((gaps, k) => gaps(cells[k]))), ...surplus];
}

/**
 * A field for each bracket would draw the answer. So a state is asked for by values that tell its shape.
 * @type {(states: States, exercise: Exercise, all: any[]) => [Text, [Text, unknown][][]]}
 */
function valuesOf({ isTree, lines, notation }, { summary, summaryNotation, write }, all) {
  if (summary) return [summaryNotation ?? "", all.map(summary)];
  /** @type {(word: string) => [Text, string]} */
  const unlabelled = (word) => ["", word];
  if (isTree) {
    const branches = all.map((state) => (state.view === "nodes" ? branchOfNodes : branchOf)(state));
    return [
      TEXTS.moodleTree,
      branches.map((top) => nodesOf(top).map(({ label }) => unlabelled(label))),
    ];
  }
  if (!write && all.some((state) => state.view === "nodes" && hasCells(state))) {
    return [TEXTS.moodleDepths, all.map(depthsOf)];
  }
  return [notation, lines.map(({ answer }) => wordsIn(answer).map(unlabelled))];
}

/** @type {(states: States, task: Task, exercise: Exercise, run: Recording, language: Language) => {notation: string, lines: Gap[][]}} */
function stateGaps(states, task, exercise, run, language) {
  const all = outcomesOf(exercise, run).map(({ panels }) => panels[states.panel]);
  const [notation, values] = valuesOf(states, exercise, all);
  const words = values.map((line) =>
    line.length ? line.map(([, value]) => `${value}`) : [NOTHING],
  );
  const gaps = gapsFor(words, task);
  const lines = words.map((line, k) =>
    gaps(line).map((gap, n) => ({ ...gap, label: translate(values[k][n]?.[0] ?? "", language) })),
  );
  return { notation: translate(notation, language), lines };
}

/**
 * @param {Task} task
 * @param {Task[]} others The same few for all variants.
 * @param {Exercise} exercise
 * @param {Recording} run
 * @param {Language} language
 */
export function gapsOf(task, others, exercise, run, language) {
  const { table, states, blanks } = task;
  const answersTo = (/** @type {number} */ k) =>
    [task, ...others].map((one) => one.blanks[k]?.answer ?? "");
  return {
    rows: table && tableGaps(table, task, others),
    states: states && stateGaps(states, task, exercise, run, language),
    blanks: blanks.map(({ answer }, k) => paddedGapsFor(answersTo(k), task)(answer)),
  };
}
