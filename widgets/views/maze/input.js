// Mazes as an algorithm's input, written row by row: "S.#./..#./...G".

import { below, catalogue, refuse } from "kreide";
import { tidy, unquote } from "../../runtime/recorder/typed.js";
import { COLUMNS, FREE, GOAL, SEPARATOR, START, WALL, nameOf } from "./cells.js";

/** @import { InputKind, Random } from "../../types" */
/** @typedef {{rows: string[], start: string, goal: string}} Maze */

const MAX_SIDE = COLUMNS.length;
/** Of a generated maze: its height by its width, and the share of its cells that are walls. */
const [SHAPE, DENSITY] = [0.6, 0.27];
/** @type {Record<string, string>} Other ways to write each sign. */
const SPELLINGS = { [WALL]: "#X1█", [FREE]: "._-0·", [START]: "S", [GOAL]: "GZTE" };

const TEXTS = catalogue("views.maze");

/** @param {string} typed */
function signOf(typed) {
  const sign = Object.keys(SPELLINGS).find((sign) => SPELLINGS[sign].includes(typed.toUpperCase()));
  return sign ?? refuse(TEXTS.badSign, { sign: typed });
}

/** @type {(width: number, height: number) => void} */
function checkSize(width, height) {
  if (width > MAX_SIDE || height > MAX_SIDE) refuse(TEXTS.tooLarge, { max: MAX_SIDE });
}

/** @type {(rows: string[], sign: string) => string} */
function onlyCell(rows, sign) {
  const found = rows.flatMap((row, i) =>
    [...row].flatMap((own, j) => (own === sign ? nameOf(i, j) : [])),
  );
  return found.length === 1 ? found[0] : refuse(TEXTS.needsOne, { sign, count: found.length });
}

/** @type {(raw: any) => Maze} */
function read(raw) {
  const listed = [raw.rows ?? raw].flat().map((row) => [row].flat().join(""));
  // Editors turn three dots into one character.
  const text = unquote(tidy(listed.join("\n"))).replaceAll("…", "...");
  // Spaces part the rows only if nothing else does.
  const lines = text.split(/[\n/|,;]/.test(text) ? /[\n/|,;]/ : / /);
  const typed = lines.map((line) => [...line.replaceAll(" ", "")]).filter((line) => line.length);
  const width = typed[0]?.length ?? 0;
  checkSize(width, typed.length);
  const rows = typed.map((line, i) => {
    const signs = line.map(signOf).join("");
    if (line.length !== width) refuse(TEXTS.ragged, { row: i + 1, length: line.length, width });
    return signs;
  });
  return { rows, start: onlyCell(rows, START), goal: onlyCell(rows, GOAL) };
}

/**
 * `n` columns, with the start in the first and the goal in the last.
 * @type {(n: number, random: Random) => Maze}
 */
function generate(n, random) {
  const [width, height] = [Math.max(2, n), Math.ceil(n * SHAPE)];
  checkSize(width, height);
  const cells = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => (random() < DENSITY ? WALL : FREE)),
  );
  const [from, to] = [below(height, random), below(height, random)];
  [cells[from][0], cells[to][width - 1]] = [START, GOAL];
  const rows = cells.map((line) => line.join(""));
  return { rows, start: nameOf(from, 0), goal: nameOf(to, width - 1) };
}

/** Without a row, a column, or the first wall of a row. @param {Maze} maze */
const shrink = ({ rows }) =>
  [
    ...rows.map((_, i) => rows.toSpliced(i, 1)),
    ...[...rows[0]].map((_, j) => rows.map((row) => row.slice(0, j) + row.slice(j + 1))),
    ...rows.flatMap((row, i) =>
      row.includes(WALL) ? [rows.with(i, row.replace(WALL, FREE))] : [],
    ),
  ]
    .filter((rest) => [START, GOAL].every((sign) => rest.join("").includes(sign)))
    .map(read);

/**
 * The `inputKind` of a search in a maze. Its input is `{rows, start, goal}`.
 * @returns {InputKind}
 */
export const mazes = () => ({
  read,
  write: ({ rows }) => rows.join(SEPARATOR),
  generate,
  size: ({ rows }) => rows[0].length,
  shrink,
  hint: TEXTS.hint,
});
