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

/** @type {import("../../types").InputKind} */
export const inputKind = {
  arrangements: {
    good: TEXTS.good,
    error: TEXTS.error,
    version: TEXTS.version,
  },
  hint: "+ MNM; + Client version accepted",
  generate: (_n, _random, arrangement) => RUNS[arrangement],
  write: (lines) => lines.join("; "),
  read(raw) {
    const name = unquote(tidy(`${raw}`));
    if (Object.hasOwn(RUNS, name)) return RUNS[name];
    const given = Array.isArray(raw) ? raw : name.split(/[;\n]/);
    const lines = given.map((line) => tidy(`${line}`)).filter(Boolean);
    if (!lines.length || lines.some((line) => !/^[+-] /.test(line))) {
      refuse(TEXTS.notLines);
    }
    if (lines.length > MAX_LINES || lines.some((line) => line.length > MAX_LENGTH)) {
      refuse(TEXTS.tooLong, { lines: MAX_LINES, length: MAX_LENGTH });
    }
    return lines;
  },
};
