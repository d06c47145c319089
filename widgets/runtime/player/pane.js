// The room of one picture. A picture that is too large for it keeps its size, and the pane becomes
// a window that follows the action. The reader can drag it, or ask for the whole picture.

import { el, say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { OVERVIEW, iconButton } from "./icons.js";

/** @import { Node } from "../../types" */

/** What the window shows first, if it cannot show all that has a colour. */
const ROLES = [/\bfocus\b/, /\bswap\b/, /\bpartner\b/];
/** The room that it keeps around that, in the picture's units. */
const MARGIN = 44;
/** A mouse that moves farther than this drags, and does not click. */
const SLIP = 5;
const TEXTS = catalogue("runtime.player");

/**
 * Each node that has a place of its own, with that place in the whole picture.
 * @type {(node: Node | string, origin?: number[]) => {at: number[], attrs: Node["attrs"]}[]}
 */
function placed(node, origin = [0, 0]) {
  if (typeof node === "string") return [];
  const { attrs, children } = node;
  const at = origin.map((start, axis) => start + (attrs.at?.[axis] ?? 0));
  const inner = children.flatMap((child) => placed(child, at));
  return attrs.at ? [{ at, attrs }, ...inner] : inner;
}

/**
 * @param {HTMLElement} root Takes the keyboard's focus after a drag.
 * @param {() => void} redraw
 */
export function createPane(root, redraw) {
  const element = el("div", { class: "pane", onscroll: fade });
  const button = iconButton(OVERVIEW, TEXTS.overview, "icon", () => {
    button.ariaPressed = `${button.ariaPressed !== "true"}`;
    isFresh = true;
    redraw();
  });
  button.ariaPressed = "false";
  let [legible, whole, dragged, isFresh] = [1, 1, 0, true];

  /** The picture fades out at each edge behind which it goes on. */
  function fade() {
    const { scrollLeft: left, scrollTop: top } = element;
    const right = element.scrollWidth - element.clientWidth - left;
    const bottom = element.scrollHeight - element.clientHeight - top;
    for (const [side, hidden] of Object.entries({ left, right, top, bottom })) {
      element.style.setProperty(`--${side}`, `${Math.min(hidden, MARGIN / 2)}px`);
    }
  }

  element.onmousedown = (event) => {
    dragged = 0;
    if (button.hidden) return;
    // With the focus here, the arrow keys would pan, and no longer step.
    event.preventDefault();
    root.focus({ preventScroll: true });
  };
  element.onmousemove = ({ buttons, movementX, movementY }) => {
    if (!buttons || button.hidden) return;
    dragged += Math.hypot(movementX, movementY);
    element.scrollBy({ left: -movementX, top: -movementY, behavior: "instant" });
  };
  element.addEventListener("click", (event) => dragged > SLIP && event.stopPropagation(), true);

  return {
    element,
    button,
    scale: () => (!button.hidden && button.ariaPressed === "true" ? whole : legible),

    /**
     * @param {{width: number, height: number}} picture
     * @param {{width: number, height: number}} room
     * @param {number} least The scale below which its text is too small.
     * @param {number} usual
     */
    fit(picture, room, least, usual) {
      whole = Math.min(room.width / picture.width, room.height / picture.height);
      legible = Math.max(least, Math.min(whole, usual));
      const isWindow = legible > whole * 1.001;
      button.hidden = !element.classList.toggle("window", isWindow);
      element.role = isWindow ? "group" : null;
      element.ariaLabel = isWindow ? say(TEXTS.window) : null;
      if (isWindow) element.tabIndex = 0;
      else element.removeAttribute("tabindex");
      element.style.cssText = isWindow
        ? `width:${room.width}px;height:${Math.min(room.height, picture.height * legible)}px`
        : "";
      isFresh = true;
    },

    /** @param {Node} picture As it has just been drawn. */
    follow(picture) {
      if (button.hidden) return;
      const all = placed(picture);
      const active = ROLES.flatMap((role) => all.filter(({ attrs }) => role.test(attrs.class)));
      const first = active[0] ?? (isFresh && all.find(({ attrs }) => "pick" in attrs));
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = element;
      const [left, top] = [scrollLeft, scrollTop].map((start, axis) => {
        if (!first) return start;
        const size = axis ? clientHeight : clientWidth;
        const margin = Math.min(MARGIN * legible, size / 4);
        let low = first.at[axis] * legible;
        let high = low;
        for (const { at } of active) {
          const wider = [Math.min(low, at[axis] * legible), Math.max(high, at[axis] * legible)];
          if (wider[1] - wider[0] <= size - margin) [low, high] = wider;
        }
        const isShown = low - margin >= start && high + margin <= start + size;
        return isShown && !isFresh ? start : (low + high - size) / 2;
      });
      element.scrollTo({ left, top, behavior: isFresh ? "instant" : "auto" });
      isFresh = false;
      fade();
    },
  };
}
