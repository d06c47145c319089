// The two engines behind one interface. Both are limited by the process's CPU time.

import { readFile } from "node:fs/promises";
import { DraughtsPlayer } from "rapid-draughts";
import { EnglishDraughts, EnglishDraughtsComputerFactory } from "rapid-draughts/english";
import { loadEngine } from "../../widgets/types/checkers/engine.js";

export const START = { rules: "english", fen: "B:W21-32:B1-12", moves: [] };
const STRONGEST = 4;
const MAX_DEPTH = 60;
/** Reading the clock at every node would slow rapid-draughts down. */
const NODES_BETWEEN_CLOCK_READS = 128;

/** CPU time in milliseconds. Unlike the wall clock, it does not count other programs' work. */
export function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const wasm = await readFile(new URL("../../widgets/types/checkers/engine.wasm", import.meta.url));
export const referee = await loadEngine(wasm, cpuTime);

export const kreide = {
  perft: (depth) => referee.perft(START, depth),
  async think(game, time) {
    const { line, depth } = referee.think(game, { level: STRONGEST, time, seed: 0 });
    return { move: line[0], depth };
  },
};

/** Like ours, this counts the last ply's moves without playing them. */
function rivalPerft(engine, depth) {
  if (depth === 1) return engine.moves.length;
  let leaves = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    leaves += rivalPerft(next, depth - 1);
  }
  return leaves;
}

class OutOfTime extends Error {}

/** A rapid-draughts game whose move generator throws at the deadline, as its search has no clock. */
function timedGame({ turn, black, white, kings }, deadline) {
  const game = EnglishDraughts.setup({
    player: turn === "black" ? DraughtsPlayer.DARK : DraughtsPlayer.LIGHT,
    board: { dark: black, light: white, king: kings },
  });
  const { strategy } = game.engine;
  let nodes = 0;
  game.engine.strategy = {
    ...strategy,
    moves(engine) {
      if (++nodes % NODES_BETWEEN_CLOCK_READS === 0 && cpuTime() >= deadline) throw new OutOfTime();
      return strategy.moves(engine);
    },
  };
  return game;
}

/** The legal move that rapid-draughts means. It ends a ring capture one jump early. */
function legalMove(moves, { origin, destination, captures }) {
  const fitting = moves.filter(
    ({ path, captured }) =>
      path[0] === origin + 1 && captures.every((square) => captured.includes(square + 1)),
  );
  const move = fitting.find(({ path }) => path.at(-1) === destination + 1) ?? fitting[0];
  return move.text;
}

export const rival = {
  perft: (depth) => rivalPerft(EnglishDraughts.setup().engine, depth),
  /** Deepens its fixed-depth search until the time is up, and takes the last finished one. */
  async think(game, time) {
    const state = referee.state(game);
    const timed = timedGame(state, cpuTime() + time);
    let [best, depth] = [timed.moves[0], 0];
    try {
      while (depth < MAX_DEPTH && timed.moves.length > 1) {
        best = await EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: depth + 1 })(timed);
        depth += 1;
      }
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    }
    return { move: legalMove(state.moves, best), depth };
  },
};
