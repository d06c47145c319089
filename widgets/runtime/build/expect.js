// Checks `expect:`, the claims about a block's own input.

import { isMap, matches, show } from "./compare.js";

/** @import { Claim, Recording, Row } from "../../types" */
/** @import { Problem } from "./types" */

/** What only the recording of a Java or Python listing has. */
const PROGRAM_FACTS = ["output", "exception"];

/** Collects what holds and what does not. */
class Checker {
  /** @param {Problem[]} problems */
  constructor(problems) {
    this.problems = problems;
    /** @type {Claim[]} */
    this.claims = [];
    /** Tells recordings apart, where there are several. */
    this.prefix = "";
  }

  /** @type {(path: string[], name: string, stated: unknown, actual: unknown, unordered?: boolean) => void} */
  value(path, name, stated, actual, unordered) {
    if (matches(stated, actual, unordered)) {
      this.claims.push({ text: `${this.prefix}${name} = ${show(stated)}` });
      return;
    }
    const isWord = typeof stated === "string" && !/[\s,]/.test(stated) && Array.isArray(actual);
    const isLetters = isWord && actual.length > 0 && actual.every((item) => item?.length === 1);
    const found = isLetters ? actual.join("") : show(actual);
    const message = `this claim is false: ${name} is ${found}, not ${show(stated)}`;
    this.problems.push({ message, path, label: `the recording has ${found}` });
  }

  /**
   * Checks each key of a map that must state something.
   * @param {string[]} path
   * @param {unknown} stated
   * @param {string[]} known
   * @param {(path: string[], key: string, stated: any) => void} check
   */
  each(path, stated, known, check) {
    const entries = isMap(stated) ? Object.entries(stated) : [];
    const choice = known.length > 20 ? `${known[0]} to ${known.at(-1)}` : known.join(", ");
    const hints = [`it can state ${choice}`];
    if (!entries.length) {
      this.problems.push({
        message: "this checks nothing: expected names with values",
        path,
        hints,
      });
    }
    for (const [typed, value] of entries) {
      const at = [...path, typed];
      const key = known.includes(typed) ? typed : typed.toLowerCase();
      if (known.includes(key)) check(at, key, value);
      else {
        const message = `the recording has nothing named \`${typed}\` here`;
        this.problems.push({ message, path: at, typed, known, hints });
      }
    }
  }

  /**
   * Checks what is stated of nested maps, and asks nothing of their other keys.
   * @type {(path: string[], stated: unknown, actual: any) => void}
   */
  some(path, stated, actual) {
    this.each(path, stated, Object.keys(actual), (at, key, value) =>
      isMap(actual[key]) && key !== "result"
        ? this.some(at, value, actual[key])
        : this.value(
            at,
            at
              .slice(1)
              .join(": ")
              .replace(/: (\d+)$/, "($1)"),
            value,
            actual[key],
          ),
    );
  }

  /** @type {(path: string[], number: number, stated: unknown, row: Row, columns: string[]) => void} */
  row(path, number, stated, row, columns) {
    if (isMap(stated)) {
      this.each(path, stated, Object.keys(row), (at, key, value) =>
        this.value(at, `rows[${number}].${key}`, value, row[key]),
      );
    } else {
      this.value(path, `rows[${number}]`, stated, row.values ?? columns.map((name) => row[name]));
    }
  }

  /** @type {(path: string[], stated: unknown, recording: Recording) => void} */
  rows(path, stated, { rows, columns = [] }) {
    /** @type {(at: string[], number: number, value: unknown) => void} */
    const check = (at, number, value) => this.row(at, number, value, rows[number - 1], columns);
    if (isMap(stated)) {
      const numbers = rows.map((_, k) => `${k + 1}`);
      this.each(path, stated, numbers, (at, key, value) => check(at, +key, value));
    } else if (Array.isArray(stated) && stated.length && stated.length === rows.length) {
      stated.forEach((value, k) => check([...path, `${k}`], k + 1, value));
    } else {
      this.value(path, "rows", Array.isArray(stated) ? stated.length : stated, rows.length);
    }
  }

  /** @type {(path: string[], stated: unknown, recording: Recording) => void} */
  recording(path, stated, recording) {
    const { counters, result, steps } = recording;
    /** @type {Record<string, unknown>} */
    const facts = { steps: steps.length, ...counters, result };
    for (const [name, value] of Object.entries(recording)) {
      if (PROGRAM_FACTS.includes(name)) facts[name] = value;
    }
    this.each(path, stated, [...Object.keys(facts), "rows"], (at, key, value) =>
      key === "rows"
        ? this.rows(at, value, recording)
        : this.value(at, key, value, facts[key], key === "result" && recording.unordered),
    );
  }
}

/**
 * A map is about the first recording; a list has one map for each.
 * @param {unknown} stated
 * @param {Recording[]} recordings
 * @param {Problem[]} problems Gets the false claims.
 */
export function checkExpect(stated, recordings, problems) {
  const checker = new Checker(problems);
  const several = recordings.length > 1;
  if (!Array.isArray(stated) || !stated.length) {
    checker.recording(["expect"], stated, recordings[0]);
  } else if (several && stated.length !== recordings.length) {
    const message = `expected one entry for each of the ${recordings.length} recordings`;
    problems.push({ message, path: ["expect"] });
  } else {
    stated.forEach((one, k) => {
      if (several) checker.prefix = `${recordings[k].title}: `;
      checker.recording(["expect", `${k}`], one, recordings[several ? k : 0]);
    });
  }
  return checker.claims;
}

/**
 * For a type that is made of others, as in `{shell-sort: {compares: 59}}`.
 * @type {typeof checkExpect}
 */
export function checkParts(stated, [{ result }], problems) {
  const checker = new Checker(problems);
  checker.some(["expect"], stated, result);
  return checker.claims;
}
