// Retells a search that the Rust engine has made. Every move, bound, score and cut-off is its own.

import { catalogue, count, row, say, step } from "kreide";
import { checkerboard } from "kreide/checkerboard";
import { tree } from "kreide/tree";
import { engineOptions } from "../checkers/options.js";

/**
 * @typedef {object} Visit A position of the search. Numbers are as the root's side sees them.
 * @property {string} move The move that leads here; empty at the root.
 * @property {number[]} path
 * @property {import("../../views/checkerboard/squares.js").Words} words
 * @property {"black" | "white"} turn
 * @property {"over" | "capture" | "quiet"} kind
 * @property {number | null} alpha Null is infinite.
 * @property {number | null} beta
 * @property {number} score
 * @property {Visit[]} children
 * @property {[string, number][]} skipped Moves that were cut off, and the positions that this saved.
 */

export const { title, labels, texts } = catalogue("types.alpha-beta");
export const counters = ["nodes", "saved", "cutoffs"];
export const options = engineOptions("fen", "rules", "depth");
Object.assign(options.fen, { label: "FEN" });
export const example = "";
export const inputKind = { read: String, write: String };

const ROOT = "0";

/** @type {(value: number) => string} */
const show = (value) => `${value}`.replace("-", "−").replace("Infinity", "∞");

/** @type {(cut: boolean) => import("../../types").Question} */
const question = (cut) => ({
  text: say("ask"),
  choices: [say("ask.on"), say("ask.cut")],
  answer: [Number(cut)],
});

/** @type {import("../../types").Algorithm["run"]} */
export function run(_, { data }) {
  /** @type {Visit} */
  const root = data;
  const start = {
    root: ROOT,
    labels: { [ROOT]: "" },
    paint: { [ROOT]: /** @type {const} */ ("idle") },
  };
  const nodes = tree(start, { label: say("tree", { side: say(root.turn) }) });
  const board = checkerboard(root.words, { label: "α = −∞, β = ∞" });

  /**
   * @param {Visit} visit
   * @param {string} id
   * @param {string[]} line The moves that lead here.
   * @param {import("../../types").Question} [ask]
   */
  function tell(visit, id, line, ask) {
    const { move, score, children, skipped } = visit;
    const max = visit.turn === root.turn;
    let [alpha, beta] = [visit.alpha ?? -Infinity, visit.beta ?? Infinity];
    const [floor, ceiling] = [alpha, beta];

    /** @type {(cue: string, values?: object, ask?: import("../../types").Question) => void} */
    function here(cue, values, ask) {
      const bounds = { alpha: show(alpha), beta: show(beta) };
      board.show(visit.words, visit.path);
      board.panel.set({ label: `α = ${bounds.alpha}, β = ${bounds.beta}` });
      nodes.mark(id);
      if (children.length) nodes.note(id, max ? `α=${bounds.alpha}` : `β=${bounds.beta}`);
      const text = say(cue, { move, side: say(visit.turn), ...bounds, ...values });
      step({ line: cue.split(".")[0], text, ask });
    }

    count("nodes");
    nodes.paint(id, "");
    if (!children.length) {
      nodes.enter("labels", id, show(score));
      return here(`leaf.${visit.kind}`, { score: show(score) }, ask);
    }
    // The tree grows with the search, and moves that will be cut off look like all others.
    [...children.map((child) => child.move), ...skipped.map(([text]) => text)].forEach(
      (edge, k) => {
        nodes.add(`${id}.${k}`, id, { label: "", edge });
        nodes.paint(`${id}.${k}`, "idle");
      },
    );
    here(move ? `enter.${max ? "max" : "min"}` : "start.root", {}, ask);
    children.forEach((child, k) => {
      tell(child, `${id}.${k}`, [...line, child.move], k ? question(false) : undefined);
      const better = max ? child.score > alpha : child.score < beta;
      if (better) [alpha, beta] = max ? [child.score, beta] : [alpha, child.score];
      nodes.mark(`${id}.${k}`, "partner");
      here(`${max ? "max" : "min"}.${better ? "yes" : "no"}`, {
        move: child.move,
        score: show(child.score),
      });
    });

    // Outside the bounds with which the search came here, a score is only a bound itself.
    const value = (score <= floor ? "≤" : score >= ceiling ? "≥" : "") + show(score);
    nodes.enter("labels", id, value);
    const saved = skipped.reduce((sum, [, positions]) => sum + positions, 0);
    if (saved) {
      skipped.forEach((_, k) => nodes.enter("labels", `${id}.${children.length + k}`, "×"));
      count("cutoffs");
      count("saved", saved);
      here("cut", { saved }, question(true));
    }
    row({
      line: line.join(" ") || say("root"),
      alpha: show(alpha),
      beta: show(beta),
      value,
      spared: saved || "",
    });
  }

  tell(root, ROOT, []);
  // Later moves with this score have only been shown to be no better.
  const index = root.children.findIndex(({ score }) => score === root.score);
  const best = root.children[index];
  nodes.paint(`${ROOT}.${index}`, "swap");
  nodes.paintEdge(ROOT, `${ROOT}.${index}`, "swap");
  board.show(best.words, best.path);
  return best.move;
}
