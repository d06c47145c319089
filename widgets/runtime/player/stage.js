// Shows the panels of a step.

import { el, language } from "../frame/dom.js";
import { html } from "../frame/page.js";
import { drawPanel, panelsOf } from "./figure.js";
import { patch } from "./patch.js";
import { onFit, onLoad, onShow, recording } from "./state.js";

/** @import { Layout, View, ViewState } from "../../types" */

export const stage = el("div", { class: "stage" });
/** For the small panels beside the listing. */
export const side = el("div", { class: "side" });

/** @type {Map<string | undefined, HTMLElement>} Each panel's element, by name. */
export const canvases = new Map();

/**
 * Makes a panel's figure. Returns the function that draws a state, for the room that there is.
 * @param {ReturnType<typeof panelsOf>[number]} panel
 * @param {View} view
 */
function addPanel({ name, states }, view) {
  const home = view.side ? side : stage;
  const caption = el("figcaption");
  const canvas = el("div");
  home.append(el("figure", {}, states.some((state) => state.label) && caption, canvas));
  canvases.set(name, canvas);
  return () => {
    // A frame in a closed tab has no width yet.
    const width = home.clientWidth || 300;
    const tall = html.matches(".projector") && stage.children.length < 2;
    /** @type {Layout} */
    const layout = view.layout(states, { width, language, tall });
    /** @type {ViewState | null} */
    let drawn = null;
    return (/** @type {Record<string, ViewState>} */ { [name]: state }) => {
      if (state === drawn) return;
      drawn = state;
      caption.textContent = state?.label ?? "";
      const label = (state && view.describe?.(state, language)) || name;
      patch(canvas, [drawPanel(view, state, layout, { role: "img", "aria-label": label })]);
    };
  };
}

/** @param {Record<string, View>} views */
export function useViews(views) {
  /** @type {ReturnType<typeof addPanel>[]} */
  let panels;
  /** @type {ReturnType<(typeof panels)[number]>[]} */
  let painters;
  onLoad.push(() => {
    stage.replaceChildren();
    side.replaceChildren();
    panels = panelsOf(recording).map((panel) => addPanel(panel, views[panel.kind]));
  });
  onFit.push(() => (painters = panels.map((fit) => fit())));
  onShow.push((step) => painters.map((paint) => paint(step.views)));
}
