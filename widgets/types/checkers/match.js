// A game as a list of positions that the engine has worked out. Pieces keep an identity, to glide.

import { has, piecesOf } from "../../views/checkerboard/squares.js";

/** @import { Engine, Move, State, Thought } from "./engine.js" */
/** @import { Piece, Side } from "../../views/checkerboard/squares.js" */

/**
 * @typedef {object} Ply
 * @property {State} state
 * @property {(Piece & { taken?: boolean })[]} pieces
 * @property {Move} [move] The move that led here.
 * @property {Side} [by]
 * @property {Thought} [thought] Why the computer chose it.
 */

export class Match {
  /**
   * @param {Engine} engine
   * @param {string} rules
   * @param {string} fen
   */
  constructor(engine, rules, fen) {
    this.engine = engine;
    this.game = { rules, fen, moves: /** @type {string[]} */ ([]) };
    const state = engine.state(this.game);
    /** @type {Ply[]} */
    this.plies = [{ state, pieces: piecesOf(state) }];
  }

  get now() {
    return this.plies[this.plies.length - 1];
  }

  /** @param {string} text */
  find(text) {
    return this.now.state.moves.find((move) => move.text === text);
  }

  /**
   * @param {Move} move
   * @param {Thought} [thought]
   */
  play(move, thought) {
    const { path, captured } = move;
    const to = path[path.length - 1];
    this.game.moves.push(move.text);
    const state = this.engine.state(this.game);
    const pieces = this.now.pieces.map((piece) => {
      if (piece.taken) return piece;
      if (piece.square === path[0]) return { ...piece, square: to, king: has(state.kings, to) };
      return { ...piece, taken: captured.includes(piece.square) };
    });
    this.plies.push({ state, pieces, move, by: this.now.state.turn, thought });
  }

  /**
   * Goes back to the position with this index.
   * @param {number} index
   */
  rewind(index) {
    this.plies.length = index + 1;
    this.game.moves.length = index;
  }

  /**
   * The position before the last move that one of these sides made, or -1.
   * @param {(side: Side) => boolean} chosen
   */
  beforeLast(chosen) {
    return this.plies.slice(1).findLastIndex(({ by }) => by && chosen(by));
  }
}
