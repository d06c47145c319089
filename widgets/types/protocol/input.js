// The input is what the server says: one of the named runs, or any lines.

import { refuse } from "kreide";

const MAX_LINES = 100;
const MAX_LENGTH = 80;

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
    good: { de: "guter Verlauf", en: "good run" },
    error: { de: "ungültiger Zug", en: "illegal move" },
    version: { de: "falsche Version", en: "wrong version" },
  },
  hint: "+ MNM; + Client version accepted",
  generate: (_n, _random, arrangement) => RUNS[arrangement],
  write: (lines) => lines.join("; "),
  read(raw) {
    const name = `${raw}`.trim();
    if (Object.hasOwn(RUNS, name)) return RUNS[name];
    const given = Array.isArray(raw) ? raw : name.split(/[;\n]/);
    const lines = given.map((line) => `${line}`.trim()).filter(Boolean);
    if (!lines.length || lines.some((line) => !/^[+-] /.test(line))) {
      refuse({
        de: "Erwartet wird good, error, version oder Zeilen des Servers wie „+ WAIT; - Fehler“.",
        en: "Expected good, error, version, or lines from the server such as “+ WAIT; - Error”.",
      });
    }
    if (lines.length > MAX_LINES || lines.some((line) => line.length > MAX_LENGTH)) {
      refuse(
        {
          de: "Höchstens {lines} Zeilen mit je {length} Zeichen.",
          en: "At most {lines} lines of {length} characters each.",
        },
        { lines: MAX_LINES, length: MAX_LENGTH },
      );
    }
    return lines;
  },
};
