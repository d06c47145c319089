// Draws the panels of some steps as pictures of one size, cropped to what they show.

import { h } from "../player/node.js";
import { extentOf } from "./extent.js";

/** @import { Language, Node, Step, View, ViewState } from "../../types" */
/** @typedef {Record<string, ViewState>} Panels */
/**
 * @typedef {object} Frames
 * @property {number} width
 * @property {number} height
 * @property {Node[]} drawings One for each step.
 * @property {number} texts How many pieces of text they have in all.
 */

const GAP = 10;
const MARGIN = 4;
const CAPTION = 20;
const CAPTION_LETTER = 7;
/** For variables and calls: the room that a line of so many letters needs. */
const SIDE_LETTER = 8;
const SIDE_PADDING = 24;
const SIDE_ROOM = 340;

/**
 * One panel in every step, laid out for these steps alone.
 * @param {View} view
 * @param {(ViewState | undefined)[]} states
 * @param {{width: number, language: Language}} room
 * @param {ViewState[]} [history] All its states, for a view that remembers earlier ones.
 */
function drawPanel(view, states, room, history) {
  const present = states.filter((state) => state !== undefined);
  /** @param {number} width */
  function drawIn(width) {
    const layout = view.layout(history ?? present, { ...room, width });
    const drawings = states.map((state) => h("g", {}, state && view.draw(state, layout)));
    return { layout, drawings, extent: extentOf(drawings, layout.width) };
  }
  let { layout, drawings, extent } = drawIn(view.side ? SIDE_ROOM : room.width);
  // A side panel fills any room, so it gets no more than its lines need.
  if (view.side && !drawings.some((drawing) => isScaled(drawing))) {
    const letters = Math.max(0, ...extent.texts.map((text) => text.length));
    ({ layout, drawings, extent } = drawIn(letters * SIDE_LETTER + SIDE_PADDING));
  }
  const caption = Math.max(...present.map(({ label = "" }) => label.length)) * CAPTION_LETTER;
  const [width, top] = [Math.max(extent.width, caption), caption && CAPTION];
  const left = Math.round((width - extent.width) / 2) - extent.left;
  return {
    side: view.side,
    width,
    height: Math.ceil(top + layout.height),
    texts: extent.texts.length,
    /** @type {(k: number, at: [number, number]) => Node} */
    draw: (k, at) =>
      h(
        "g",
        { at, class: `view ${present[0].view}` },
        states[k]?.label && h("text", { class: "caption", x: width / 2, y: 8 }, states[k].label),
        h("g", { at: [left, top] }, drawings[k].children),
      ),
  };
}

/** @type {(drawing: Node) => boolean} Whether it is a picture, such as a board, and no text. */
const isScaled = ({ children }) =>
  children.some((child) => typeof child !== "string" && child.attrs.transform);

/**
 * Each large panel has a row of its own. The small ones share rows below them.
 * @param {ReturnType<typeof drawPanel>[]} panels
 * @param {number} room
 */
function rowsOf(panels, room) {
  /** @type {{panels: typeof panels, width: number, height: number}[]} */
  const rows = [];
  for (const panel of panels.toSorted((a, b) => Number(!!a.side) - Number(!!b.side))) {
    const row = rows.at(-1);
    if (row?.panels[0].side && row.width + GAP + panel.width <= room) {
      row.panels.push(panel);
      row.width += GAP + panel.width;
      row.height = Math.max(row.height, panel.height);
    } else rows.push({ panels: [panel], width: panel.width, height: panel.height });
  }
  return rows;
}

/**
 * @param {Record<string, View>} views
 * @param {Panels[]} steps
 * @param {{width: number, language: Language}} room
 * @param {Step[]} whole The run that the steps are from.
 * @returns {Frames}
 */
export function framesOf(views, steps, room, whole) {
  const kinds = Object.assign({}, ...steps);
  const all = Object.keys(kinds).map((name) => {
    const states = steps.map((panels) => panels[name]);
    const view = views[kinds[name].view];
    const history = view.remembers ? whole.flatMap((step) => step.views[name] ?? []) : undefined;
    return drawPanel(view, states, room, history);
  });
  // An empty queue or stack says nothing in a still picture.
  const filled = all.filter((panel) => panel.texts);
  const rows = rowsOf(filled.length ? filled : all, room.width);
  const width = Math.max(0, ...rows.map((row) => row.width)) + 2 * MARGIN;
  /** @type {((k: number) => Node)[]} */
  const placed = [];
  let y = MARGIN;
  for (const row of rows) {
    let x = Math.round((width - row.width) / 2);
    for (const panel of row.panels) {
      /** @type {[number, number]} */
      const at = [x, y];
      placed.push((k) => panel.draw(k, at));
      x += panel.width + GAP;
    }
    y += row.height + GAP;
  }
  return {
    width,
    height: Math.max(y - GAP, 0) + MARGIN,
    drawings: steps.map((_, k) => h("g", {}, ...placed.map((draw) => draw(k)))),
    texts: all.reduce((sum, panel) => sum + panel.texts, 0),
  };
}

/**
 * The panels in words, for those who cannot see them.
 * @type {(views: Record<string, View>, panels: Panels, language: Language) => string}
 */
export const describePanels = (views, panels, language) =>
  Object.values(panels)
    .map((state) => views[state.view].describe?.(state, language) ?? "")
    .filter(Boolean)
    .map((text) => (text.endsWith(".") ? text : `${text}.`))
    .join(" ");
