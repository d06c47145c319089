// The input is what the server says: one of the named runs, or any lines.

import { catalogue, refuse } from "kreide";
import { tidy, unquote } from "../../runtime/recorder/typed.js";

const MAX_LINES = 100;
const MAX_LENGTH = 80;

const TEXTS = catalogue("types.protocol");

const UP_TO_A_MOVE = [
  "+ MNM Gameserver v1.0 accepting connections",
  "+ Client version accepted",
  "+ PLAYING Dame",
  "+ Demo",
  "+ YOU 0 White",
  "+ TOTAL 2",
  "+ 1 Black",
  "+ ENDPLAYERS",
  "+ WAIT",
  "+ MOVE 3000",
  "+ <board>",
  "+ OKTHINK",
];

/** @type {Record<string, string[]>} */
const RUNS = {
  good: [...UP_TO_A_MOVE, "+ MOVEOK", "+ STATUS piece lost", "+ GAMEOVER", "+ QUIT"],
  error: [...UP_TO_A_MOVE, "- Target occupied"],
  version: ["+ MNM Gameserver v2.0 accepting connections", "- Major version does not match"],
};

/**
 * Among several lines, a semicolon ends one only where it cannot be part of its text.
 * @param {string} text
 */
const split = (text) => text.split(text.includes("\n") ? /\n|;(?= *(?:[+-] |$))/m : ";");

/**
 * A pasted transcript marks the speakers with `S:` and `C:`, and the client's part is not input.
 * @param {unknown[]} given
 */
const serverLines = (given) =>
  given
    .map((line) => tidy(`${line}`).replace(/^S: */, ""))
    .filter((line) => line && !line.startsWith("C:"));

/** @type {import("../../types").InputKind} */
export const inputKind = {
  arrangements: {
    good: TEXTS.good,
    error: TEXTS.error,
    version: TEXTS.version,
  },
  multiline: true,
  hint: UP_TO_A_MOVE.slice(0, 2).join("\n"),
  generate: (_n, _random, arrangement) => RUNS[arrangement],
  write: (lines) => lines.join("\n"),
  read(raw) {
    const name = unquote(tidy(`${raw}`));
    if (Object.hasOwn(RUNS, name)) return RUNS[name];
    const lines = serverLines(Array.isArray(raw) ? raw : split(name));
    if (!lines.length) refuse(TEXTS.notLines);
    const odd = lines.find((line) => !/^[+-] /.test(line));
    if (odd)
      refuse(lines.length > 1 ? TEXTS.notLine : TEXTS.notLines, { line: odd.slice(0, MAX_LENGTH) });
    if (lines.length > MAX_LINES || lines.some((line) => line.length > MAX_LENGTH)) {
      refuse(TEXTS.tooLong, { lines: MAX_LINES, length: MAX_LENGTH });
    }
    return lines;
  },
};
