// What stands around the board: the list of moves, and the computer's account of its last move.

import { catalogue, h } from "kreide";
import { el, language, patch, say } from "kreide/app";
import { SQUARES, cellOf, has, hex } from "../../views/checkerboard/squares.js";

/** @import { Thought } from "./engine.js" */
/** @import { Ply } from "./match.js" */
/** @import { Side } from "../../views/checkerboard/squares.js" */

const TEXTS = catalogue("types.checkers");

/**
 * Black's and White's plies for each numbered move. Under the house rules a turn may have several.
 * @param {Ply[]} plies
 */
function turns(plies) {
  /** @type {Record<Side, string[]>[]} */
  const rows = [];
  plies.forEach(({ move, by }, k) => {
    if (!move || !by) return;
    if (!rows.length || (by === "black" && plies[k - 1].by === "white"))
      rows.push({ black: [], white: [] });
    rows[rows.length - 1][by].push(move.text);
  });
  return rows;
}

export function moveList() {
  const element = el("div", {
    class: "moves",
    role: "region",
    tabindex: 0,
    "aria-label": say(TEXTS.moves),
  });
  /** @param {Ply[]} plies */
  function show(plies) {
    const heads = [TEXTS.number, TEXTS.black, TEXTS.white].map((text) => h("th", {}, say(text)));
    const rows = turns(plies).map(({ black, white }, k) =>
      h(
        "tr",
        {},
        [k + 1, black.join(" "), white.join(" ")].map((text) => h("td", {}, text)),
      ),
    );
    patch(element, [h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows))]);
    element.scrollTop = element.scrollHeight;
  }
  return { element, show };
}

/** @param {Thought} thought */
function verdict({ score, end }) {
  if (end !== null) return say(score > 0 ? TEXTS.winIn : TEXTS.lossIn, { end });
  const men = (score / 100).toLocaleString(language, {
    minimumFractionDigits: 2,
    signDisplay: "exceptZero",
  });
  return say(TEXTS.men, { men });
}

/** @type {(word: number, flipped: boolean) => import("../../types").Node} */
function miniature(word, flipped) {
  const cells = SQUARES.map((square) => {
    const [x, y] = cellOf(square, flipped);
    return h("rect", { x, y, width: 1, height: 1, rx: 0.2, class: has(word, square) && "set" });
  });
  return h("svg", { viewBox: "0 0 8 8", "aria-hidden": "true" }, cells);
}

export function insight() {
  const element = el("section", { class: "insight" });
  /**
   * @param {Ply[]} plies
   * @param {boolean} flipped
   */
  function show(plies, flipped) {
    const { state } = plies[plies.length - 1];
    const { thought, by } = plies.findLast((ply) => ply.thought) ?? {};
    /** @type {Record<string, import("../../types").Text>} */
    const labels = { ...TEXTS, ...(by && { score: TEXTS.scoreFor[by] }) };
    const facts = {
      depth: thought?.depth,
      nodes: thought?.nodes.toLocaleString(language),
      score: thought && verdict(thought),
      line: thought?.line.map((move) => h("span", {}, move, " ")),
    };
    const entries = /** @type {const} */ (["depth", "nodes", "score", "line"]).map((name) =>
      h("div", { class: name }, h("dt", {}, say(labels[name])), h("dd", {}, facts[name] ?? "–")),
    );
    const words = /** @type {const} */ (["black", "white", "kings"]).map((name) =>
      h(
        "div",
        {},
        h("dt", {}, say(TEXTS[name])),
        h("dd", {}, miniature(state[name], flipped), h("code", {}, hex(state[name]))),
      ),
    );
    patch(element, [
      h("div", {}, h("h2", {}, say(TEXTS.insight)), h("dl", { class: "facts" }, entries)),
      h("div", {}, h("h2", {}, say(TEXTS.words)), h("dl", { class: "words" }, words)),
    ]);
  }
  return { element, show };
}
