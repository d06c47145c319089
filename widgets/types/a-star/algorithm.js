import { catalogue, conclude, count, refuse, row, say, step } from "kreide";
import { maze, mazes, placeOf } from "kreide/maze";

/** @typedef {{cell: string, g: number, h: number, f: number, rank: number, before?: Entry}} Entry */

const MAX_FACTOR = 9;
const TEXTS = catalogue("types.a-star");

export const { title, labels, texts } = TEXTS;
export const inputKind = mazes();
export const example = "........../....###.../......#.../.S....#.G./......#.../..........";
export const counters = ["visits", "updates"];
export const options = {
  factor: {
    label: TEXTS.factor,
    default: 1,
    read: (/** @type {unknown} */ raw) =>
      /^\s*\d+\s*$/.test(`${raw}`) && Number(raw) <= MAX_FACTOR
        ? Number(raw)
        : refuse(TEXTS.badFactor, { max: MAX_FACTOR }),
  },
};

/** @type {(a: Entry, b: Entry) => number} Of two that look equally good, the nearer to the goal wins. */
const byPromise = (a, b) => a.f - b.f || a.h - b.h;

/** @type {(entry?: Entry) => string[]} */
const pathTo = (entry) => (entry ? [...pathTo(entry.before), entry.cell] : []);

/**
 * @param {import("../../views/maze/input.js").Maze} input
 * @param {{factor: number}} options
 */
export function run(input, { factor }) {
  const board = maze(input, { drawable: true });
  const [goalRow, goalColumn] = placeOf(input.goal);
  /** @type {Map<string, Entry>} */
  const open = new Map();
  const closed = new Set();

  /** @type {(cell: string, before?: Entry) => Entry} */
  function reach(cell, before) {
    const [i, j] = placeOf(cell);
    const g = before ? before.g + 1 : 0;
    const h = factor * (Math.abs(i - goalRow) + Math.abs(j - goalColumn));
    const entry = { cell, g, h, f: g + h, rank: i * input.rows[0].length + j, before };
    open.set(cell, entry);
    board.paint(cell, "partner", entry.f);
    board.mark(cell, "swap");
    return entry;
  }

  /** The best open cell; in the end, the order of reading decides. */
  function take() {
    const all = [...open.values()];
    const best = all.reduce((a, b) => ((byPromise(a, b) || a.rank - b.rank) < 0 ? a : b));
    const { cell, g, h, f } = best;
    open.delete(cell);
    closed.add(cell);
    count("visits");
    board.paint(cell);
    board.mark(cell);
    const isClear =
      all.length > 1 && all.every((other) => other === best || byPromise(other, best));
    const ask = isClear ? { text: say("question"), view: "maze", answer: [cell] } : undefined;
    step({ line: "visit", text: "visit", ask }, { cell, g, h, f });
    row({ cell, g, h, f });
    return best;
  }

  step("first", reach(input.start));
  while (open.size) {
    const best = take();
    if (best.cell === input.goal) {
      board.trace(pathTo(best));
      conclude(factor > 1 ? "found.any" : "found");
      return best.g;
    }
    const better = board
      .neighbours(best.cell)
      .filter((cell) => !closed.has(cell) && best.g + 1 < (open.get(cell)?.g ?? Infinity))
      .map((cell) => reach(cell, best));
    if (!better.length) continue;
    count("updates", better.length);
    board.mark(best.cell);
    step("update", { cells: better.map(({ cell, g, h }) => `${cell} (${g} + ${h})`).join(", ") });
  }
  conclude("blocked");
  return null;
}
