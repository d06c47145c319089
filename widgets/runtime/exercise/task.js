// Turns one run into a task: what the student is given, and what is asked. Every form shows this.

import { labelOf } from "../player/table.js";
import { fieldsOf } from "../recorder/input.js";
import { catalogue, frozen, translate } from "../recorder/text.js";
import { statesOf } from "./states.js";
import { rowsOf, tableOf } from "./table.js";

/** @import { Algorithm, Language, Recording, Text } from "../../types" */
/** @import { Blank, Exercise, Panels, Survey, Task } from "./types" */

/** These views show the work, and not the input. */
const ASIDES = ["stack", "variables", "output"];
const TEXTS = catalogue("runtime.exercise");

/** @type {(value: unknown) => boolean} */
const isCode = (value) => typeof value === "string" && /^[01]+$/.test(value);

/** @type {(value: any, language: Language) => string} */
function answerOf(value, language) {
  if (typeof value === "boolean") return translate(value ? TEXTS.yes : TEXTS.no, language);
  if (!Array.isArray(value)) return `${frozen(value) ?? "-"}`;
  return value.map((item) => answerOf(item, language)).join(" ") || "-";
}

/**
 * The result, unless a table or the states already say what a list or a map holds.
 * @type {(run: Recording, isAlone: boolean) => [Text, any][]}
 */
function resultOf({ result, unordered }, isAlone) {
  if (result === undefined || result === null) return [];
  if (typeof result !== "object") return [[TEXTS.result, result]];
  if (!isAlone || unordered) return [];
  const parts = Array.isArray(result) ? [[TEXTS.result, result]] : Object.entries(result);
  const isPlain = (/** @type {unknown} */ item) => typeof item !== "object" || !item;
  return /** @type {[Text, any][]} */ (parts.filter(([, value]) => [value].flat().every(isPlain)));
}

/**
 * @param {Algorithm} type
 * @param {Exercise} exercise
 * @param {Recording} run
 * @param {Survey} survey
 * @param {Language} language
 * @returns {Task}
 */
export function taskOf(type, exercise, run, survey, language) {
  const say = (/** @type {Text} */ text) => translate(text, language, run.options);
  const states = statesOf(exercise, run, language);
  const table = states && !exercise.rows ? undefined : tableOf(exercise, run, survey, language);
  const questions = exercise.questions?.(run) ?? resultOf(run, !table && !states);
  const usual = Object.keys(run.counters).map((name) => [name, TEXTS.counts[name] ?? ""]);
  /** @type {Blank[]} */
  const blanks = [
    ...questions.map(([label, value]) => ({
      label: say(label),
      hint: "",
      answer: answerOf(value, language),
    })),
    ...(exercise.counters ? Object.entries(exercise.counters) : usual).map(([name, hint]) => ({
      label: labelOf(run, name, language),
      hint: say(hint || (TEXTS.counts[name] ?? "")),
      answer: `${run.counters[name] ?? 0}`,
    })),
  ];
  const fields = "run" in type ? Object.entries(fieldsOf(type, run)) : [];
  const facts = fields
    .filter(([, text]) => text)
    .map(([key, text]) => [
      say(key === "input" ? TEXTS.input : (type.options?.[key].label ?? key)),
      translate(type.options?.[key]?.choices?.[text] ?? text, language),
    ]);
  if (!("run" in type) && run.input) facts.push([say(TEXTS.call), run.input]);
  const given = new Set([run.input].flat().filter((value) => typeof value === "string"));
  const isCased = new Set([...given].map((word) => word.toLowerCase())).size < given.size;
  const { rows, columns } = rowsOf(exercise, run);
  const hasCodes =
    questions.some(([, value]) => isCode(value)) ||
    (rows.length > 0 && columns.some((name) => rows.every((row) => isCode(row[name]))));
  const own = typeof exercise.brief === "function" ? exercise.brief(run) : exercise.brief;
  const brief = own ?? (states ? TEXTS.statesBrief : table ? TEXTS.tableBrief : TEXTS.brief);
  return { brief: say(brief), facts, table, states, blanks, isCased, hasCodes };
}

/**
 * The picture that a task starts from, if its input is no plain list.
 * @type {(task: Task, run: Recording) => Panels | undefined}
 */
export function startOf({ states }, run) {
  const { views } = run.steps[0];
  const name =
    states?.panel ?? Object.keys(views).find((name) => !ASIDES.includes(views[name].view));
  const state = name && views[name];
  if (
    !state ||
    state.root === null ||
    (state.roots ?? state.values)?.length === 0 ||
    (!states && (Array.isArray(run.input) || !run.input))
  )
    return;
  // The first marks on a graph are already part of the work.
  return { [name]: state.view === "graph" ? { ...state, paint: {}, notes: {} } : state };
}
