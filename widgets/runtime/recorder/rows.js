// The trace table of an algorithm that makes no rows of its own.

/** @import { Role, Row, Step, Value } from "../../types" */

/**
 * A row for each change of the first array or, if none changes, for each sentence.
 * @param {Step[]} steps
 * @returns {{rows: Row[], columns: string[]}}
 */
export function defaultTable(steps) {
  /** @type {Row[]} */
  const rows = [];
  /** @type {string | undefined} */
  let name;
  /** @type {(Value | null)[] | undefined} */
  let before;
  steps.forEach(({ views, counters }, step) => {
    name ??= Object.keys(views).find((key) => views[key].view === "array");
    /** @type {typeof before} */
    const values = views[name ?? ""]?.values;
    const old = before;
    before = values ?? before;
    if (!values || !old || values === old) return;
    /** @type {Role[]} */
    const marks = values.map((value, k) => (value === old[k] ? "" : "focus"));
    if (marks.includes("focus")) rows.push({ ...counters, step, values, marks });
  });
  if (rows.length) return { rows, columns: ["step"] };
  return {
    rows: steps.map(({ text, counters }, step) => ({ ...counters, step, text })),
    columns: ["step", "text"],
  };
}
