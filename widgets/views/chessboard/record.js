// The module "kreide/chessboard": pieces on a square board.

import { ColouredView } from "../parts/coloured.js";

/** @import { Value } from "../../types" */
/** @import { Look } from "../parts/coloured.js" */
/** @import { ChessboardState } from "../states" */

/** @extends {ColouredView<ChessboardState>} */
class RecordedChessboard extends ColouredView {
  /**
   * The id of a square, which must exist: for `mark`, `paint` and the answer to a question.
   * @param {number} row
   * @param {number} column
   */
  cell(row, column) {
    const { size } = this.panel.state;
    if (![row, column].every((k) => Number.isInteger(k) && k >= 0 && k < size)) {
      throw new RangeError(`the board has no square in row ${row}, column ${column}`);
    }
    return `${row},${column}`;
  }

  /**
   * Puts a piece on a square, or empties it with null; no step.
   * @param {number} row
   * @param {number} column
   * @param {Value | null} piece
   */
  put(row, column, piece) {
    const id = this.cell(row, column);
    const others = Object.entries(this.panel.state.pieces).filter(([other]) => other !== id);
    this.panel.set({
      pieces: Object.fromEntries(piece === null ? others : [...others, [id, piece]]),
    });
  }

  /**
   * Draws a line between two squares, in the next step only.
   * @param {string} from
   * @param {string} to
   */
  connect(from, to) {
    this.panel.flash({ line: [from, to] });
  }
}

/**
 * Shows an empty board with `size` rows and as many columns.
 * @param {number} size
 * @param {Look} [look]
 */
export const chessboard = (size, look = {}) =>
  new RecordedChessboard({ view: "chessboard", size, pieces: {} }, look);
