// A recording's panels as SVG trees, for the stage and for the build's figures.

import { h } from "./node.js";

/** @import { Language, Layout, Recording, View, ViewState } from "../../types" */

/** A widget's inner width in an article. */
const USUAL_WIDTH = 714;
const CAPTION = 24;
const GAP = 12;
/** Heading, input, controls and the head of the table; the sentence; and one line of a listing. */
const CHROME = 350;
const SENTENCE = 70;
const LINE = 22;
/** Picture and listing keep to the height of a laptop's screen. */
const MAX_DESK = 490;
/** A listing with more lines is shown in part, until the reader unfolds it. */
export const MAX_UNFOLDED_LINES = 28;

/**
 * Each panel's states, in the order in which the panels first appear.
 * @param {Pick<Recording, "steps">} recording
 */
export function panelsOf({ steps }) {
  /** @type {Map<string, ViewState[]>} */
  const panels = new Map();
  for (const { views } of steps) {
    for (const name in views) {
      const states = panels.get(name);
      if (!states) panels.set(name, [views[name]]);
      else if (states[states.length - 1] !== views[name]) states.push(views[name]);
    }
  }
  return [...panels]
    .map(([name, states]) => ({ name, states, kind: states[0].view }))
    .sort((a, b) => Number(!!a.states[0].isLast) - Number(!!b.states[0].isLast));
}

/**
 * @param {View} view
 * @param {ViewState | undefined} state None leaves the panel's room empty.
 * @param {Layout} layout
 * @param {Record<string, any>} [attrs]
 */
export function drawPanel(view, state, layout, attrs) {
  const { width, height } = layout;
  return h(
    "svg",
    {
      class: `view ${state?.view ?? ""}`,
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      ...attrs,
    },
    state && view.draw(state, layout),
  );
}

/**
 * One step's panels, one above the other, as a single drawing.
 * @param {Record<string, View>} views
 * @param {Recording} recording
 * @param {number} index
 * @param {Language} language
 */
export function figures(views, recording, index, language) {
  let y = GAP;
  const children = panelsOf(recording).map(({ name, states, kind }) => {
    const state = recording.steps[index].views[name];
    if (!state) return null;
    const layout = views[kind].layout(states, { width: USUAL_WIDTH, language });
    const width = Math.min(layout.width, USUAL_WIDTH);
    const height = Math.ceil((layout.height * width) / layout.width);
    const caption =
      state.label &&
      h("g", { class: "view" }, h("text", { x: GAP + USUAL_WIDTH / 2, y: y + GAP }, state.label));
    const top = y + (caption ? CAPTION : 0);
    y = top + height + GAP;
    const box = { x: GAP + (USUAL_WIDTH - width) / 2, y: top, width, height, overflow: "visible" };
    return [caption, drawPanel(views[kind], state, layout, box)];
  });
  const width = USUAL_WIDTH + 2 * GAP;
  const xmlns = "http://www.w3.org/2000/svg";
  return h("svg", { xmlns, viewBox: `0 0 ${width} ${y}`, width, height: y }, children);
}

/**
 * About how high the widget is in an article, so that the page barely moves when it loads.
 * @param {Record<string, View>} views
 * @param {Recording} recording
 * @param {number} listingLines
 * @param {number} claims How many there are.
 */
export function estimateHeight(views, recording, listingLines, claims) {
  let picture = 0;
  for (const state of Object.values(recording.steps.at(-1)?.views ?? {})) {
    const view = views[state.view];
    if (!view.side) picture += view.layout([state], { width: USUAL_WIDTH, language: "en" }).height;
  }
  const desk = Math.min(MAX_DESK, Math.max(picture + SENTENCE, LINE * listingLines));
  return Math.round(CHROME + desk + LINE * (claims && 2 + claims / 2));
}
