// The client's state machine: the same rules as in listing.c, and their places in the diagram.

/** @typedef {[name: string, from: string, start: string, answer: string, to: string]} Rule */

export const CLIENT_VERSION = "1.0";

/** @type {Rule[]} The first that fits a line is followed. */
export const RULES = [
  ["greeting", "GREETING", "+ MNM", `VERSION ${CLIENT_VERSION}`, "VERSION"],
  ["version", "VERSION", "+ Client", "ID 0123456789abc", "GAME"],
  ["game", "GAME", "+ PLAYING Dame", "", "NAME"],
  ["name", "NAME", "+ ", "PLAYER", "PLAYERS"],
  ["ready", "PLAYERS", "+ ENDPLAYERS", "", "IDLE"],
  ["player", "PLAYERS", "+ ", "", "PLAYERS"],
  ["wait", "IDLE", "+ WAIT", "OKWAIT", "IDLE"],
  ["status", "IDLE", "+ STATUS", "", "IDLE"],
  ["move", "IDLE", "+ MOVE ", "", "BOARD"],
  ["board", "BOARD", "+ ", "THINKING", "THINKING"],
  ["think", "THINKING", "+ OKTHINK", "PLAY A3:B4", "MOVED"],
  ["moved", "MOVED", "+ MOVEOK", "", "IDLE"],
  ["over", "IDLE", "+ GAMEOVER", "", "OVER"],
  ["quit", "OVER", "+ QUIT", "", "DONE"],
];

export const PLACES = [
  ["GREETING", "VERSION", "GAME"],
  ["FAILED", "PLAYERS", "NAME"],
  ["OVER", "IDLE", "BOARD"],
  ["DONE", "MOVED", "THINKING"],
];

/** @type {(line: string, start: string) => boolean} In whole words: `+ WAITING` is no `+ WAIT`. */
const begins = (line, start) =>
  line.startsWith(start) && `${line} `.startsWith(`${start.trimEnd()} `);

/** @type {(state: string, line: string) => Rule} */
export const ruleFor = (state, line) =>
  RULES.find(([, from, start]) => from === state && begins(line, start)) ?? [
    line.startsWith("-") ? "fail" : "fail.unexpected",
    state,
    "",
    "",
    "FAILED",
  ];
