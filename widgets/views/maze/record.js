// The module "kreide/maze": a grid with walls, a start and a goal, in which a search spreads.

import { ColouredView } from "../parts/coloured.js";
import { WALL, nameOf, placeOf } from "./cells.js";

export { placeOf } from "./cells.js";
export { mazes } from "./input.js";

/** @import { Role, Value } from "../../types" */
/** @import { Look } from "../parts/coloured.js" */
/** @import { MazeState } from "../states" */

/** Up, left, right and down, which is the order of reading. */
// prettier-ignore
const WAYS = [[-1, 0], [0, -1], [0, 1], [1, 0]];

/** @extends {ColouredView<MazeState>} */
class RecordedMaze extends ColouredView {
  /**
   * The cells that are one move away and no walls.
   * @param {string} cell
   */
  neighbours(cell) {
    const [i, j] = placeOf(cell);
    const { rows } = this.panel.state;
    const open = WAYS.filter(([down, right]) => (rows[i + down]?.[j + right] ?? WALL) !== WALL);
    return open.map(([down, right]) => nameOf(i + down, j + right));
  }

  /**
   * Colours a cell from now on, and writes in it. Without a text it keeps the one that it has.
   * @param {Value} cell
   * @param {Role} [role]
   * @param {Value} [text]
   */
  paint(cell, role = "done", text) {
    const [i, j] = placeOf(`${cell}`);
    const { cells } = this.panel.state;
    if (!cells[i]?.[j]) throw new RangeError(`the maze has no cell ${cell}`);
    /** @type {[Role, Value]} */
    const entry = [role, text ?? cells[i][j][1] ?? ""];
    this.panel.set({ cells: cells.with(i, cells[i].with(j, entry)) });
  }

  /**
   * Draws a line along these cells from now on.
   * @param {string[]} path
   */
  trace(path) {
    this.panel.set({ path: [...path] });
  }
}

/**
 * Shows a maze. If it is the widget's input, `drawable` lets the reader change it in the picture.
 * @param {{rows: string[]}} shape
 * @param {Look & {drawable?: boolean}} [look]
 */
export function maze({ rows }, look = {}) {
  /** @type {MazeState["cells"]} */
  const cells = rows.map((row) => Array(row.length).fill([""]));
  return new RecordedMaze({ view: "maze", rows, cells, drawable: look.drawable }, look);
}
