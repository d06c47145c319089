// The table of a task: which rows and columns are asked for, and which are filled in.

import { labelOf } from "../player/table.js";

/** @import { Language, Recording, Row } from "../../types" */
/** @import { Exercise, Survey, Table } from "./types" */

/** The columns of the default table that no student can know. */
const UNKNOWABLE = ["step", "text"];
/** Where no other run tells how many rows are usual, their number is rounded up to this. */
const ROUND = 5;

/** @type {(value: unknown) => string} */
const textOf = (value) => `${value ?? ""}`;

/** @type {(exercise: Exercise, run: Recording) => {rows: Row[], columns: string[]}} */
export function rowsOf(exercise, run) {
  const rows = exercise.rows?.(run) ?? run.rows;
  const columns =
    exercise.columns ?? (run.columns ?? []).filter((name) => !UNKNOWABLE.includes(name));
  return { rows: columns.length || rows.some((row) => row.values) ? rows : [], columns };
}

/**
 * Compares runs of one size.
 * @type {(exercise: Exercise, runs: Recording[]) => Survey}
 */
export function surveyOf(exercise, runs) {
  const tables = runs.map((run) => rowsOf(exercise, run));
  /** @type {(valueOf: (rows: Row[], k: number) => unknown) => boolean} */
  const isConstant = (valueOf) =>
    runs.length > 1 && new Set(tables.map(({ rows }, k) => valueOf(rows, k))).size === 1;
  const isEven = isConstant((rows) => rows.length);
  const isFixed = (/** @type {string} */ name) =>
    isEven && isConstant((rows) => rows.map((row) => row[name]).join());
  return {
    rows: Math.max(0, ...tables.map(({ rows }) => rows.length)),
    isEven,
    // Runs that never differ say nothing about what a student could know.
    given: isConstant((rows) => JSON.stringify(rows))
      ? []
      : (tables[0]?.columns.filter(isFixed) ?? []),
    isAlike: isConstant((_, k) => JSON.stringify([runs[k].input, runs[k].options])),
  };
}

/** @type {(exercise: Exercise, run: Recording, survey: Survey, language: Language) => Table | undefined} */
export function tableOf(exercise, run, survey, language) {
  const { rows, columns } = rowsOf(exercise, run);
  if (!rows.length) return;
  const width = rows.reduce((most, row) => Math.max(most, row.values?.length ?? 0), 0);
  const opening = Object.values(run.steps[0].views).find(
    (state) => width && state.view === "array" && state.values.length === width,
  );
  const places = Array.from({ length: width }, (_, k) => k);
  const isUsual = survey.isEven && survey.rows === rows.length;
  // A row for each operation starts with that operation, which is part of the task.
  const isByOperation = run.operations?.length === rows.length;
  const named = exercise.given ?? (isByOperation ? columns.slice(0, 1) : undefined);
  // Without a column that is filled in, only a number of rows that never differs may show.
  const known = named?.length ? named : isUsual && (named ?? survey.given);
  const hasModel = (exercise.model ?? !exercise.brief) && rows.length > 2;

  /** @type {(row: Partial<Row>, given: boolean, step: number) => Table["rows"][number]} */
  const line = (row, given, step) => ({
    cells: [
      ...columns.map((name) => textOf(row[name])),
      ...places.map((k) => textOf(row.values?.[k])),
    ],
    roles: row.marks ?? [],
    given,
    step,
  });
  const lines = rows.map((row, k) => line(row, hasModel && !k, (rows[k - 1]?.step ?? 0) + 1));
  if (opening) lines.unshift(line({ values: opening.values }, true, 0));
  const head = [
    ...columns.map((name) => labelOf(run, name, language)),
    ...places.map((k) => textOf(run.headings?.[k] ?? k + (opening?.base ?? 0))),
  ];
  const longest = head.map((_, k) =>
    lines.reduce((most, { cells }) => Math.max(most, cells[k].length), 1),
  );
  const forValues = Math.max(...longest.slice(columns.length));
  const room =
    rows.length <= survey.rows ? survey.rows + 1 : Math.ceil((rows.length + 1) / ROUND) * ROUND;
  return {
    head,
    given: head.map((_, k) => !!known && known.includes(columns[k])),
    fields: columns.length,
    rows: lines,
    room: known ? 0 : room - Number(hasModel),
    widths: longest.map((letters, k) => (k < columns.length ? letters : forValues)),
  };
}
