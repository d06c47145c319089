// One view on the stage: its caption and its picture, at a size at which all text is legible.

import { el, language } from "../frame/dom.js";
import { drawPanel } from "./figure.js";
import { createPane } from "./pane.js";
import { patch } from "./patch.js";
import { tether } from "./tether.js";

/** @import { Layout, View, ViewState } from "../../types" */

/** The size of small text in a view, in its own units. */
const SMALL_TYPE = 12;

/**
 * @param {View} view
 * @param {string} name
 * @param {ViewState[]} states
 * @param {HTMLElement} root
 */
export function createPanel(view, name, states, root) {
  const caption = el("figcaption");
  const pane = createPane(root, () => draw(drawn));
  const hasCaption = states.some((state) => state.label);
  const element = el("figure", {}, hasCaption && caption, pane.element, pane.button);
  /** @type {Layout} */
  let layout;
  /** @type {ViewState | undefined} */
  let drawn;
  let isStale = true;
  /** @type {(() => void) | undefined} */
  let release;

  /** The size of the smallest text in the first, the middle and the last state. */
  function smallestType() {
    const probe = element.appendChild(el("div"));
    const samples = [0, states.length >> 1, states.length - 1];
    patch(
      probe,
      samples.map((k) => drawPanel(view, states[k], layout)),
    );
    const sizes = [...probe.querySelectorAll("text")].map((text) => {
      const [own, all] = [text, text.ownerSVGElement].map((one) => one?.getScreenCTM());
      const scale = own && all ? Math.hypot(own.a, own.b) / all.a : 1;
      return parseFloat(getComputedStyle(text).fontSize) * scale || SMALL_TYPE;
    });
    probe.remove();
    return sizes.reduce((least, size) => Math.min(least, size), SMALL_TYPE);
  }

  /** @param {ViewState | undefined} state */
  function draw(state) {
    [drawn, isStale] = [state, false];
    caption.textContent = state?.label ?? "";
    const picture = drawPanel(view, state, layout, {
      width: layout.width * pane.scale(),
      height: layout.height * pane.scale(),
      role: "img",
      "aria-label": (state && view.describe?.(state, language)) || name,
    });
    release?.();
    patch(pane.element, [picture]);
    release = tether(pane.element);
    pane.follow(picture);
  }

  return {
    element,
    canvas: pane.element,

    /**
     * Lays the view out for a room, and returns the height that it would like to have.
     * @param {number} width
     * @param {number} height
     * @param {number} type The least size of text.
     */
    plan(width, height, type) {
      const [scale, above] = [Math.max(1, type / SMALL_TYPE), caption.offsetHeight];
      layout = view.layout(states, {
        width: width / scale,
        height: (height - above) / scale,
        language,
      });
      return layout.height * scale + above;
    },

    /** @type {(width: number, height: number, type: number) => void} After `plan`. */
    fit(width, height, type) {
      const room = { width, height: height - caption.offsetHeight };
      pane.fit(layout, room, type / smallestType(), Math.max(1, type / SMALL_TYPE));
      isStale = true;
    },

    /** @param {Record<string, ViewState>} shown */
    show({ [name]: state }) {
      if (isStale || state !== drawn) draw(state);
    },
  };
}
