// Finds the steps that `at:` names.

import { isMap, show } from "../build/compare.js";
import { Problems } from "../build/sandbox.js";
import { catalogue, translate } from "../recorder/text.js";
import { tidy } from "../recorder/typed.js";

/** @import { Language, Recording } from "../../types" */
/** @typedef {{recording: Recording, index: number, label: string}} Moment */

const MAX_FRAMES = 40;
const MAX_LISTED = 24;
const KEYS = ["after", "before", "nth", "step", "run"];
const TEXTS = catalogue("runtime.figure");

/** @type {(text: unknown) => string} `insert(5)` and `Insert  5` are one operation. */
const plain = (text) =>
  tidy(`${text}`.replace(/[(),]/g, " "))
    .replace(/ *= */, " = ")
    .replace(/ +/g, " ")
    .replace(/^\p{L}+/u, (verb) => verb.toLowerCase());

/** @type {(names: string[]) => string} */
const listOf = (names) =>
  names.slice(0, MAX_LISTED).join(", ") + (names.length > MAX_LISTED ? ", …" : "");

/**
 * The stretches of a run that have a name: its operations, and the rows of its table that have the
 * same value in a column, such as `h = 13`.
 * @param {Recording} recording
 */
function stretchesOf({ operations = [], rows, columns = [] }) {
  const stretches = [...operations];
  for (const column of columns.filter((name) => name !== "step" && name !== "text")) {
    rows.forEach((row, k) => {
      const name = `${column} = ${row[column]}`;
      if (k && rows[k - 1][column] === row[column]) stretches[stretches.length - 1].last = row.step;
      else stretches.push({ name, first: (rows[k - 1]?.step ?? 0) + 1, last: row.step });
    });
  }
  return stretches;
}

/**
 * What `at:` can say about this recording.
 * @param {Recording} recording
 */
function hintsFor(recording) {
  const { steps, operations = [], columns = [] } = recording;
  const hints = [`\`at\` takes start, end, a step from 0 to ${steps.length - 1}, or a list`];
  const byRows = stretchesOf({ ...recording, columns: columns.slice(0, 1) });
  const names = operations.length && !operations[0].name.includes("=") ? operations : byRows;
  if (!names.length) return hints;
  const known = [...new Set(names.map(({ name }) => name))];
  return [...hints, `\`{after: …}\` and \`{before: …}\` take ${listOf(known)}`];
}

/**
 * @param {Recording} recording
 * @param {Record<string, any>} wanted With `after` or `before`.
 * @param {string[]} path
 */
function stretchAt(recording, { after, before, nth }, path) {
  const typed = show(after ?? before);
  const all = stretchesOf(recording);
  /** @type {(stretch: {name: string}) => boolean} */
  const isMeant = ({ name }) => plain(name) === plain(typed);
  const found = (recording.operations?.some(isMeant) ? recording.operations : all).filter(isMeant);
  const key = after === undefined ? "before" : "after";
  if (!found.length) {
    const message = `this run has no moment \`${typed}\``;
    throw new Problems({ message, path: [...path, key], hints: hintsFor(recording) });
  }
  const stretch = nth === undefined ? found.length === 1 && found[0] : found[nth - 1];
  if (stretch) return stretch;
  const times = found.length === 1 ? "once" : `${found.length} times`;
  throw new Problems({
    message: `\`${typed}\` happens ${times} in this run`,
    path: [...path, nth === undefined ? key : "nth"],
    hints: [`say which one you mean, as in \`{${key}: ${typed}, nth: ${found.length}}\``],
  });
}

/** @type {(recordings: Recording[], raw: any, path: string[], language: Language) => Moment} */
function momentAt(recordings, raw, path, language) {
  const wanted = isMap(raw) ? raw : { step: raw ?? "" };
  const recording = recordings[(wanted.run ?? 1) - 1];
  if (!recording) {
    const message = `\`run\` must be a number from 1 to ${recordings.length}`;
    throw new Problems({ message, path: [...path, "run"] });
  }
  const typed = Object.keys(wanted).find((key) => !KEYS.includes(key));
  const places = ["after", "before", "step"].filter((key) => key in wanted);
  if (typed || places.length > 1) {
    const message = typed
      ? `\`at\` has no key \`${typed}\``
      : `this has both ${places.join(" and ")}`;
    const hints = hintsFor(recording);
    throw new Problems({ message, path: [...path, typed ?? places[1]], typed, known: KEYS, hints });
  }
  /** @type {(index: number, text: any, name?: string) => Moment} */
  const moment = (index, text, name) => {
    const label = translate(text, language, { name, index });
    return { recording, index, label: wanted.run ? `${recording.title}: ${label}` : label };
  };
  if ("after" in wanted || "before" in wanted) {
    const { name, first, last } = stretchAt(recording, wanted, path);
    return "after" in wanted
      ? moment(last, TEXTS.after, name)
      : moment(first - 1, TEXTS.before, name);
  }
  const [step, last] = [show(wanted.step ?? "end").toLowerCase(), recording.steps.length - 1];
  if (step === "start") return moment(0, TEXTS.start);
  if (step === "end") return moment(last, TEXTS.end);
  if (/^\d+$/.test(step) && +step <= last) return moment(+step, TEXTS.step);
  const message = `this run has no step \`${step}\``;
  throw new Problems({ message, path, hints: hintsFor(recording) });
}

/** @type {(recordings: Recording[], at: any, language: Language) => Moment[]} */
export function momentsAt(recordings, at, language) {
  if (!Array.isArray(at)) return [momentAt(recordings, at ?? "end", ["at"], language)];
  if (!at.length || at.length > MAX_FRAMES) {
    const message = `a strip has 1 to ${MAX_FRAMES} steps, and this one has ${at.length}`;
    throw new Problems({ message, path: ["at"] });
  }
  return at.map((raw, k) => momentAt(recordings, raw, ["at", `${k}`], language));
}
