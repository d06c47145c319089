// What a type's exercise.js exports, and the tasks that are made from it.

import type { Recording, Role, Row, Text, Value, ViewState } from "../../types";

/** The exports of widgets/TYPE/exercise.js. All are optional, and so is the file. */
export interface Exercise {
  /** What the student is to do, and by which variant. Placeholders are the type's options. */
  brief?: Text | ((run: Recording) => Text);
  /** The `n` of a drawn input. */
  size?: number;
  /** The same for `kreide trace --exercise`, where its usual 8 is too much work. */
  tracedSize?: number;
  /** Whether a drawn input makes a good task. A block's `where` takes its place. */
  suits?(run: Recording): boolean;
  /** The rows to ask for. An empty list asks for no table. Default: the trace table's. */
  rows?(run: Recording): Row[];
  /** The columns before the rows' values. Default: the trace table's. */
  columns?: string[];
  /** Those among them that are filled in, which also tells how many rows there are. */
  given?: string[];
  /** Whether the first row is filled in as a model. Default: only without a `brief`. */
  model?: boolean;
  /** The panel to ask for after each operation. */
  after?: string;
  /** Which operations to ask about. */
  asksAfter?(name: string): boolean;
  /** That panel as the student types it, with `notation` to explain this. */
  write?(state: any): string;
  notation?: Text;
  /** Values that Moodle asks for in the place of that text, with `summaryNotation` to explain them. */
  summary?(state: any): [label: Text, answer: Value][];
  summaryNotation?: Text;
  /** Single answers. Default: the result, if it is a number or a word. */
  questions?(run: Recording): [label: Text, answer: Value | Value[]][];
  /** The counters to ask for, each with what it counts, or "" for a view's own. Default: all. */
  counters?: Record<string, Text>;
}

/** What is the same in all tasks of a block, and so gives no answer away. */
export interface Survey {
  /** The most rows that a table had, and whether all had as many. */
  rows: number;
  isEven: boolean;
  /** The columns that never differ. */
  given: string[];
  /** Whether all had the same input. */
  isAlike: boolean;
}

export interface Task {
  brief: string;
  /** The input and the options, each with its label. */
  facts: string[][];
  table?: Table;
  states?: States;
  blanks: Blank[];
  /** Whether two answers differ only in letter case. */
  isCased: boolean;
  /** Whether answers are strings of bits, in which a leading zero counts. */
  hasCodes: boolean;
}

export interface Table {
  head: string[];
  /** For each column, whether it is filled in. */
  given: boolean[];
  /** How many columns stand before the values. */
  fields: number;
  /** `step` is the first step of the work on a row. */
  rows: { cells: string[]; roles: Role[]; given: boolean; step: number }[];
  /** How many empty rows paper needs if their number is to stay secret, or else 0. */
  room: number;
  /** Of each column, in letters. */
  widths: number[];
}

export interface States {
  panel: string;
  notation: string;
  isTree: boolean;
  lines: { label: string; answer: string; step: number }[];
}

export interface Blank {
  label: string;
  hint: string;
  answer: string;
}

/** An input with its options, as the type has read them. */
export type Draw = Pick<Recording, "input" | "options">;

export type Panels = Record<string, ViewState>;
