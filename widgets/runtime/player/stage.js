// Shows the panels of a step.

import { el, language } from "../frame/dom.js";
import { drawPanel, panelsOf } from "./figure.js";
import { patch } from "./patch.js";

/** @import { View, ViewState } from "../../types" */

/** A frame in a closed tab has no width yet. */
const FALLBACK_WIDTH = 300;

/**
 * @param {import("./player.js").Player} player
 * @param {Record<string, View>} views
 */
export function createStage(player, views) {
  const stage = el("div", { class: "stage" });
  /** For the small panels beside the listing. */
  const side = el("div", { class: "side" });
  /** @type {Map<string | undefined, HTMLElement>} Each panel's element, by name. */
  const canvases = new Map();

  /** @param {ReturnType<typeof panelsOf>[number]} panel */
  function addPanel({ name, states, kind }) {
    const view = views[kind];
    const home = view.side ? side : stage;
    const caption = el("figcaption");
    const canvas = el("div");
    home.append(el("figure", {}, states.some((state) => state.label) && caption, canvas));
    canvases.set(name, canvas);
    /** @type {import("../../types").Layout} */
    let layout;
    /** @type {ViewState | null} */
    let drawn;
    return {
      fit() {
        const tall = !!stage.closest(".projector") && stage.children.length < 2;
        layout = view.layout(states, { width: home.clientWidth || FALLBACK_WIDTH, language, tall });
        drawn = null;
      },
      /** @param {Record<string, ViewState>} shown */
      draw({ [name]: state }) {
        if (state === drawn) return;
        drawn = state;
        caption.textContent = state?.label ?? "";
        const label = (state && view.describe?.(state, language)) || name;
        patch(canvas, [drawPanel(view, state, layout, { role: "img", "aria-label": label })]);
      },
    };
  }

  /** @type {ReturnType<typeof addPanel>[]} */
  let panels;
  player.onLoad.push(() => {
    stage.replaceChildren();
    side.replaceChildren();
    panels = panelsOf(player.recording).map(addPanel);
  });
  player.onFit.push(() => panels.forEach((panel) => panel.fit()));
  player.onShow.push((step) => panels.forEach((panel) => panel.draw(step.views)));
  return { stage, side, canvases };
}
