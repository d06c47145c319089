// Shows the panels of a step, and shares a height out among them.

import { el } from "../frame/dom.js";
import { panelsOf } from "./figure.js";
import { createPanel } from "./panel.js";

/** @import { View } from "../../types" */
/** @typedef {ReturnType<typeof createStage>} Stage */

/** A frame in a closed tab has no width yet. */
const FALLBACK_WIDTH = 300;
/** A lower window would show too little to follow. */
const MIN_HEIGHT = 80;
/** Between two panels, as in style.css. */
const [GAP, COLUMN_GAP] = [8, 24];
/** Small panels stand side by side if each gets this width. */
const MIN_COLUMN = 210;

/**
 * @param {import("./player.js").Player} player
 * @param {Record<string, View>} views
 */
export function createStage(player, views) {
  const main = el("div", { class: "stage" });
  /** For the small panels beside the listing. */
  const side = el("div", { class: "side" });
  /** @type {Map<string | undefined, HTMLElement>} Each panel's element, by name. */
  const canvases = new Map();
  /** @type {ReturnType<typeof createPanel>[]} */
  let panels;

  player.onLoad.push(() => {
    main.replaceChildren();
    side.replaceChildren();
    panels = panelsOf(player.recording).map(({ name, states, kind }) => {
      const panel = createPanel(views[kind], name, states, player.page.root);
      (views[kind].side ? side : main).append(panel.element);
      canvases.set(name, panel.canvas);
      return panel;
    });
  });
  player.onShow.push((step) => panels.forEach((panel) => panel.show(step.views)));

  /**
   * Lays out the panels of one of the two, and returns the height that they take.
   * @param {HTMLElement} home `main` or `side`.
   * @param {number} height
   * @param {number} type The least size of text.
   */
  function fit(home, height, type) {
    const own = panels.filter((panel) => panel.element.parentNode === home);
    const width = home.clientWidth || FALLBACK_WIDTH;
    // A comparison asks for columns.
    const across = home === side ? own.length : +(home.dataset.across ?? 0);
    const column = Math.floor((width + COLUMN_GAP) / across - COLUMN_GAP);
    if (across && column >= MIN_COLUMN) {
      const rows = Math.ceil(own.length / across);
      return rows * Math.max(...own.map((panel) => share([panel], column, height / rows, type)));
    }
    return share(own, width, height, type);
  }

  return { main, side, canvases, fit };
}

/**
 * Low panels get what they want, and high ones equal parts of the rest.
 * @type {(panels: ReturnType<typeof createPanel>[], width: number, height: number, type: number) => number}
 */
function share(panels, width, height, type) {
  const wishes = panels
    .map((panel) => ({ panel, wanted: panel.plan(width, height, type) }))
    .sort((a, b) => a.wanted - b.wanted);
  let used = 0;
  wishes.forEach(({ panel, wanted }, k) => {
    const part = Math.max(MIN_HEIGHT, (height + GAP - used) / (wishes.length - k) - GAP);
    if (wanted > part) wanted = panel.plan(width, part, type);
    panel.fit(width, part, type);
    used += Math.min(wanted, part) + GAP;
  });
  return used;
}
