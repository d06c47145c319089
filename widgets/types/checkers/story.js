// The state of a game in words, for the status line and for screen readers.

import { catalogue } from "kreide";
import { say } from "kreide/app";
import { has } from "../../views/checkerboard/squares.js";

/** @import { Ply } from "./match.js" */

const TEXTS = catalogue("types.checkers");

/**
 * @param {Ply} before
 * @param {Ply} ply
 */
function lastMove(before, { move, state }) {
  if (!move) return "";
  const { path, captured } = move;
  const [from, to] = [path[0], path[path.length - 1]];
  const values = { side: say(TEXTS[before.state.turn]), from, to, prey: captured.join(", ") };
  const sentences = [captured.length ? TEXTS.captured : TEXTS.played];
  if (has(state.kings, to) && !has(before.state.kings, from)) sentences.push(TEXTS.crowned);
  if (state.turn === before.state.turn) sentences.push(TEXTS.again);
  return sentences.map((text) => say(text, values)).join(" ");
}

/**
 * @param {Ply[]} plies
 * @param {string} play The reader's side, or "both".
 */
export function story(plies, play) {
  const ply = plies[plies.length - 1];
  const { outcome, turn } = ply.state;
  const side = say(TEXTS[turn]);
  const move = lastMove(plies[plies.length - 2], ply);
  if (outcome === "black" || outcome === "white") {
    const detail = play === "both" ? TEXTS.noMove : play === outcome ? TEXTS.youWon : TEXTS.youLost;
    return {
      move,
      headline: say(TEXTS.won, { side: say(TEXTS[outcome]) }),
      detail: say(detail, { side }),
    };
  }
  if (outcome) return { move, headline: say(TEXTS.draw), detail: say(TEXTS[outcome]) };
  const reader = play === "both" || play === turn;
  return { move, headline: say(reader ? TEXTS.toMove : TEXTS.thinking, { side }), detail: "" };
}
