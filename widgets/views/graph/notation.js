// Splits text such as `A-B 4, "Bad Homburg">C 2, D` into nodes and edges.

import { catalogue, refuse } from "kreide";
import { QUOTED, listed, quote, tidy, unquote } from "../../runtime/recorder/typed.js";

/**
 * A node `u` or an edge. Text that is neither has only `part`.
 * @typedef {{part: string, u?: string, arrow?: string, v?: string, weight?: string}} Part
 */

const MAX_NAME = 32;
const PLAIN = "[\\p{L}\\p{M}\\d]+";
const ALL_PLAIN = RegExp(`^${PLAIN}$`, "u");
const NAME = `(${QUOTED}|${PLAIN})`;
/** A number in front of a dash starts the next edge, and is no part of the weight. */
const WEIGHT = "(-?[\\d.]+(?:,\\d+(?![^\\s,;]| *[->]))?)(?! *[->])";
const PART = RegExp(
  `[,;\\n]|${NAME}(?: *(-?>|-) *${NAME}(?:[ :]+${WEIGHT})?)?(?![^\\s,;])|[^\\s,;][^,;\\n]*`,
  "gu",
);
/** Names that are no words: only these can stand alone without a comma beside them. */
const SYMBOLS = [/^\p{Lu}\d*$/u, /^\p{Ll}\d*$/u, /^\d+$/];

const TEXTS = catalogue("views.graph");

/** @type {(name: unknown) => string} */
export function writeName(name) {
  if (ALL_PLAIN.test(`${name}`)) return `${name}`;
  const quoted = quote(`${name}`);
  return quoted === name ? `"${name}"` : quoted;
}

/** @type {(edge: unknown[], directed: boolean) => string} */
export const writeEdge = ([u, v = "", ...weight], directed) =>
  [writeName(u) + (directed ? ">" : "-") + writeName(v), ...weight].join(" ");

/**
 * Refuses what would make a node of half a name, of a unit or of a weight's decimals.
 * @param {Part[]} run The parts between two commas.
 */
function checkRun(run) {
  const names = run.flatMap(({ u, v }) => [u ?? [], v ?? []].flat());
  const symbol = SYMBOLS.find((shape) => names.every((name) => shape.test(name)));
  const text = run.map(({ part }) => part).join(" ");
  run.forEach(({ part, u, v, weight }, k) => {
    if (weight?.includes(",")) {
      refuse(TEXTS.decimalWeight, { part, weight, node: weight.split(",")[1] });
    }
    const isClear = symbol && !(symbol !== SYMBOLS[0] && run[k - 1]?.weight);
    if (u && !v && u === part && run.length > 1 && !isClear) {
      refuse(TEXTS.loneName, { text, u });
    }
  });
  const long = names.find((name) => name.length > MAX_NAME);
  if (long) {
    refuse(TEXTS.longName, { long, max: MAX_NAME });
  }
}

/** @param {string} typed */
export function partsOf(typed) {
  const bare = tidy(typed).replaceAll("→", ">");
  // Quotes around edges are those of the whole text, and not of a name.
  const whole = /[->]/.test(bare) ? unquote(bare) : bare;
  const text = listed(whole) ?? whole.replace(/^[({](.*)[)}]$/s, "$1");
  /** @type {Part[][]} */
  const runs = [[]];
  // In QuickJS, `matchAll` would compile the pattern anew.
  PART.lastIndex = 0;
  for (let found; (found = PART.exec(text));) {
    const [part, u, arrow, v, weight] = found;
    if (",;\n".includes(part)) runs.push([]);
    else {
      const names = [u, v].map((name) => name && unquote(name));
      const isNamed = !names.includes("");
      runs.at(-1)?.push(isNamed ? { part, u: names[0], arrow, v: names[1], weight } : { part });
    }
  }
  runs.forEach(checkRun);
  return runs.flat();
}
