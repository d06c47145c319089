// A maze: its cells under their headings, the numbers in them, and a path.

import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { entry, noted, tagWidth } from "../parts/shapes.js";
import { COLUMNS, FREE, GOAL, START, WALL, nameOf, placeOf } from "./cells.js";
import "./style.css";

export { edit } from "./edit.js";

/** @import { Language, Room } from "../../types" */
/** @import { MazeState } from "../states" */

const [MIN_PITCH, MAX_PITCH] = [12, 38];
const HEAD = 18;

const TEXTS = catalogue("views.maze");

/**
 * The cells shrink until the maze fits, as the reader must reach all of them to draw.
 * @param {MazeState[]} states
 * @param {Room} room
 */
export function layout([{ rows }], { width, height = Infinity }) {
  const [across, down] = [rows[0].length, rows.length];
  const fitting = Math.min((width - HEAD) / across, (height - HEAD) / down, MAX_PITCH);
  const pitch = Math.max(MIN_PITCH, Math.floor(fitting));
  return { width: HEAD + across * pitch, height: HEAD + down * pitch, pitch };
}

/**
 * @param {MazeState} state
 * @param {ReturnType<typeof layout>} layout
 */
export function draw({ rows, cells, marks, path = [] }, { pitch }) {
  const middle = (/** @type {number} */ k) => HEAD + (k + 0.5) * pitch;
  /** @type {(cell: string) => [number, number]} */
  function centre(cell) {
    const [i, j] = placeOf(cell);
    return [middle(j), middle(i)];
  }
  const half = pitch / 2 - 1;
  const all = rows.flatMap((row, i) =>
    [...row].map((sign, j) => {
      const [key, [painted, note = ""]] = [nameOf(i, j), cells[i][j]];
      const role = sign === WALL ? "wall" : (entry(marks, key) ?? (painted || "idle"));
      const isEnd = sign === START || sign === GOAL;
      const fits = tagWidth(note) < 2 * half && !path.includes(key);
      return {
        key,
        at: centre(key),
        role,
        painted,
        note,
        isEnd,
        text: isEnd ? sign : fits && note,
      };
    }),
  );
  return [
    [...rows[0]].map((_, j) => h("text", { class: "heading", x: middle(j), y: 8 }, COLUMNS[j])),
    rows.map((_, i) => h("text", { class: "heading", x: 8, y: middle(i) }, i + 1)),
    all.map(({ key, at, role, painted, note }) =>
      h(
        "g",
        // Only the cells that a search has reached but not finished can be next.
        {
          key,
          at,
          class: `cell ${role}`,
          pick: painted === "partner" ? key : undefined,
          name: noted(key, note),
        },
        h("rect", { class: "box", x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 3 }),
      ),
    ),
    path.length > 1 && h("path", { class: "route", d: `M${path.map(centre).join("L")}` }),
    all.map(
      ({ key, at, role, isEnd, text }) =>
        (text || text === 0) &&
        h(
          "g",
          { key: `text ${key}`, at, class: isEnd ? "sign end" : `sign ${role}` },
          isEnd && h("circle", { r: Math.max(6, half * 0.72) }),
          h("text", {}, text),
        ),
    ),
  ];
}

/** @type {(state: MazeState, language: Language) => string} */
export function describe({ rows, cells, path = [] }, language) {
  /** @type {(test: (sign: string, role: string) => boolean) => string} */
  const where = (test) =>
    rows
      .flatMap((row, i) =>
        [...row].flatMap((sign, j) =>
          test(sign, cells[i][j][0])
            ? noted(nameOf(i, j), sign === FREE ? cells[i][j][1] : "")
            : [],
        ),
      )
      .join(", ") || "–";
  const [start, goal, walls] = [START, GOAL, WALL].map((wanted) =>
    where((sign) => sign === wanted),
  );
  return translate(TEXTS.description, language, {
    columns: rows[0].length,
    rows: rows.length,
    start,
    goal,
    walls,
    open: where((_, role) => role === "partner"),
    path: path.join(", ") || "–",
  });
}
