// Tasks as Markdown or as plain text.

import { markdownTable, markdownText, plainTable } from "../build/tables.js";
import { catalogue, translate } from "../recorder/text.js";

/** @import { Language } from "../../types" */
/** @import { TraceFlags } from "../build/types" */
/** @import { Table, Task } from "./types" */

const BLANK = "______";
const TEXTS = catalogue("runtime.exercise");

/** @type {(table: Table, isSolved: boolean) => import("../build/tables.js").Table} */
function cellsOf({ head, given, fields, rows, room }, isSolved) {
  const shown = rows.filter((row) => isSolved || row.given || !room);
  const body = shown.map((row) =>
    row.cells.map((text, k) => ({
      text: isSolved || row.given || given[k] ? text : "",
      role: (isSolved && row.roles[k - fields]) || "",
    })),
  );
  const empty = Array(isSolved ? 0 : room).fill(head.map(() => ({ text: "", role: "" })));
  return { head: head.map((text) => ({ text, role: "" })), body: [...body, ...empty] };
}

/** @type {(title: string, tasks: Task[], flags: TraceFlags, language: Language) => string} */
export function sheetText(title, tasks, { format, solution }, language) {
  const isMarkdown = format === "markdown";
  /** @type {(mark: string, text: string) => string} */
  const line = (mark, text) => (isMarkdown ? mark + markdownText(text) : text);
  /** @type {(lines: string[]) => string} */
  const list = (lines) => lines.map((text) => line("- ", text)).join("\n");
  /** @type {(label: string, answer: string, hint?: string) => string} */
  const blank = (label, answer, hint) =>
    `${label}: ${solution ? answer : BLANK}${hint ? ` (${hint})` : ""}`;
  const parts = tasks.flatMap(({ facts, table, states, blanks }, k) => [
    line("## ", translate(TEXTS.task, language, { number: k + 1 })),
    list(facts.map((fact) => fact.join(": "))),
    table && (isMarkdown ? markdownTable : plainTable)(cellsOf(table, solution)),
    states && line("", states.notation),
    states && list(states.lines.map(({ label, answer }) => blank(label, answer))),
    list(blanks.map(({ label, answer, hint }) => blank(label, answer, hint))),
  ]);
  return [line("# ", title), !solution && line("", tasks[0].brief), ...parts]
    .filter(Boolean)
    .join("\n\n");
}
