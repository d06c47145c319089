import { catalogue, choice, count, refuse, row, say, step } from "kreide";
import { chessboard } from "kreide/chessboard";
import { tree } from "kreide/tree";

/** @import { InputKind } from "../../types" */

const TEXTS = catalogue("types.n-queens");

/** The largest boards whose search has few enough steps: up to the first solution, and for all. */
const [MAX_FIRST, MAX_ALL] = [12, 8];
/** Likewise for a search tree that still fits the page. */
const [MAX_TREE_FIRST, MAX_TREE_ALL] = [7, 5];

export const { title, labels, texts } = TEXTS;
export const example = 4;
export const counters = ["tries", "placements", "backtracks", "solutions"];

/** @type {InputKind} */
export const inputKind = {
  read(raw) {
    const n = Number(/^\s*(?:n\s*=\s*)?(\d+)\s*$/i.exec(`${raw?.n ?? raw}`)?.[1]);
    return n >= 1 && n <= MAX_FIRST ? n : refuse(TEXTS.badSize, { max: MAX_FIRST });
  },
  check(n, { all }) {
    if (all && n > MAX_ALL) refuse(TEXTS.badAll, { max: MAX_ALL });
  },
  write: String,
  generate: (n) => n,
  size: (n) => n,
  shrink: (n) => [...Array(n).keys()],
  hint: TEXTS.hint,
};

export const options = { all: choice(TEXTS.all, [false, TEXTS.no], [true, TEXTS.yes]) };

/**
 * @param {number} n
 * @param {Record<string, any>} options
 */
export function run(n, { all }) {
  const board = chessboard(n);
  const showsTree = n <= (all ? MAX_TREE_ALL : MAX_TREE_FIRST);
  const search = showsTree ? tree({ root: "", labels: { "": "·" } }, { label: "tree" }) : null;
  const columns = [...Array(n).keys()];
  const choices = [...columns.map(String), say("nowhere")];
  /** @type {number[]} The column of the queen in each row so far. */
  const queens = [];
  /** @type {number[] | null} */
  let first = null;
  const node = () => queens.join();

  /** @type {(r: number, c: number) => boolean} A step, if a queen attacks this square. */
  function isAttacked(r, c) {
    count("tries");
    const other = queens.findIndex((column, k) => column === c || Math.abs(column - c) === r - k);
    if (other < 0) return false;
    const [from, to] = [board.cell(other, queens[other]), board.cell(r, c)];
    board.mark(from, "partner");
    board.mark(to);
    board.connect(from, to);
    search?.mark(node());
    step(queens[other] === c ? "attacked.column" : "attacked.diagonal", { c, other });
    return true;
  }

  /** @param {"dead" | "solution"} outcome */
  function tabulate(outcome) {
    const marks = queens.map((_, r) =>
      outcome === "solution" ? "swap" : r === queens.length - 1 ? "focus" : "",
    );
    row(
      { outcome: say(outcome) },
      columns.map((r) => queens[r] ?? null),
      marks,
    );
  }

  /** @type {(r: number) => boolean} Whether the search is over. */
  function place(r) {
    if (r === n) {
      first ??= [...queens];
      count("solutions");
      queens.forEach((c, k) => board.mark(board.cell(k, c), "swap"));
      search?.paint(node(), "swap");
      step("solved");
      tabulate("solution");
      return !all;
    }
    // The question comes before the attacked squares that lead up to its answer.
    let lead = 1;
    const ask = (/** @type {number} */ c) => ({
      text: say("question", { r }),
      choices,
      answer: [c],
      lead,
    });
    for (const c of columns) {
      if (isAttacked(r, c)) {
        lead++;
        continue;
      }
      const parent = node();
      queens.push(c);
      count("placements");
      board.put(r, c, "♛");
      board.mark(board.cell(r, c), "swap");
      search?.add(node(), parent, { label: c });
      search?.paintEdge(parent, node());
      search?.mark(node());
      step({ line: "place", text: "place", ask: r ? ask(c) : undefined }, { r, c });
      if (place(r + 1)) return true;
      search?.paintEdge(parent, node(), "");
      if (!search?.panel.state.paint?.[node()]) search?.paint(node(), "idle");
      queens.pop();
      count("backtracks");
      board.put(r, c, null);
      board.mark(board.cell(r, c));
      search?.mark(parent);
      step("remove", { r, c });
      lead = 1;
    }
    const isDeadEnd = lead > n;
    search?.mark(node());
    step(
      { line: "fail", text: isDeadEnd ? "fail" : "exhausted", ask: lead > 1 ? ask(n) : undefined },
      { r },
    );
    if (isDeadEnd) tabulate("dead");
    return false;
  }

  place(0);
  return first;
}
