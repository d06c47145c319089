// What a line of the server tells. The rules look only at its first words, so the rest is read here.

import { CLIENT_VERSION } from "./machine.js";

/**
 * A rule's sentences that quote the line, each with what the line must look like for it.
 * @type {Record<string, Record<string, RegExp>>}
 */
const QUOTING = {
  greeting: { "greeting.version": / (?:v|(?=\d+\.\d))(?<version>\d+(?:\.\d+)*)\b/i },
  game: { game: /^\+ PLAYING +(?<game>.+)/ },
  name: { name: /^\+ +(?<name>.+)/ },
  player: {
    "player.own": /^\+ YOU +(?<number>\d+) +(?<colour>.+)/,
    "player.total": /^\+ TOTAL +(?<total>\d+)$/,
    "player.other": /^\+ +(?<number>\d+) +(?<colour>.+)/,
  },
  move: { "move.timed": /^\+ MOVE +(?<time>\d+)$/ },
};
const OTHER_GAME = { "fail.game": QUOTING.game.game };

/**
 * The key of the sentence for the last of these lines, and the sentence's values.
 * @param {string[]} heard The server's lines so far.
 * @param {string} rule The one that the last line follows.
 * @param {string} state
 * @returns {[string, Record<string, string> | undefined]}
 */
export function meaningOf(heard, rule, state) {
  if (rule === "version") return versions(heard[0]);
  const sentences = state === "GAME" && rule === "fail.unexpected" ? OTHER_GAME : QUOTING[rule];
  for (const [key, pattern] of Object.entries(sentences ?? {})) {
    const quoted = pattern.exec(heard[heard.length - 1])?.groups;
    if (quoted) return [key, { ...quoted }];
  }
  return [rule, { state }];
}

/** @type {(greeting: string) => [string, Record<string, string>]} */
function versions(greeting) {
  const server = QUOTING.greeting["greeting.version"].exec(greeting)?.groups?.version;
  const client = CLIENT_VERSION;
  if (!server) return ["version.unknown", { client }];
  return [parseInt(server) === parseInt(client) ? "version" : "version.other", { server, client }];
}
