// Projector mode: the whole screen, in type as large as a slide's, and the keys of a clicker.

import "./projector.css";
import { framed, post } from "../frame/frame.js";
import { html } from "../frame/page.js";
import { catalogue } from "../recorder/text.js";
import { CODE, PENCIL, SCREEN, iconButton } from "./icons.js";

/** @import { Keys } from "./keys.js" */

/** The mode is laid out for a slide of 4:3 or wider, in CSS pixels, and enlarged to the screen. */
const [SLIDE_WIDTH, SLIDE_HEIGHT] = [600, 450];
const TEXTS = catalogue("runtime.player");

const { classList } = html;
const projecting = () => classList.contains("projector");

/** @param {import("./player.js").Player} player */
export function createProjector(player) {
  const { root } = player.page;
  const { style } = /** @type {HTMLElement} */ (root.parentElement);
  const button = iconButton(SCREEN, TEXTS.projector, "icon", () => project(!projecting()));
  const listing = iconButton(CODE, TEXTS.listing, "icon for-listing", toggleListing);
  const input = iconButton(PENCIL, TEXTS.changeInput, "icon for-input", toggleInput);

  function refresh() {
    button.ariaPressed = `${projecting()}`;
    listing.ariaPressed = `${!classList.contains("unlisted")}`;
    input.ariaPressed = `${classList.contains("editing")}`;
    const zoom = Math.max(1, Math.min(innerWidth / SLIDE_WIDTH, innerHeight / SLIDE_HEIGHT));
    style.cssText = projecting() ? `zoom:${zoom};height:${innerHeight / zoom}px` : "";
  }

  /** @type {(name: string, on?: boolean) => void} */
  function toggle(name, on) {
    classList.toggle(name, on);
    refresh();
    player.refit();
  }

  function toggleListing() {
    toggle("unlisted");
  }

  function toggleInput() {
    toggle("editing");
    /** @type {HTMLInputElement | null} */
    const field = root.querySelector(".editing .editor [name]");
    (field ?? root).focus();
    field?.select();
  }

  /** @param {boolean} on */
  async function project(on) {
    classList.remove("blank", "editing");
    toggle("projector", on);
    (on ? root : button).focus({ preventScroll: true });
    if (on) {
      try {
        return await html.requestFullscreen();
      } catch {
        // An iPhone has no full screen for pages. The host then lays this frame over its window.
      }
    } else if (document.fullscreenElement) document.exitFullscreen();
    if (framed) post("cover", { on: projecting() });
  }

  /** @type {(keys: Keys, event: KeyboardEvent) => Keys} */
  function withKeys(keys, { shiftKey }) {
    if (!projecting()) return keys;
    // A deck keeps the keys that lead out of the run or the mode, or blank the screen.
    /** @type {(action: Keys[string], isDecks?: boolean) => Keys[string]} */
    const own = (action, isDecks = true) => (button.hidden && isDecks ? undefined : action);
    const on = own(keys.ArrowRight, shiftKey || player.index === player.last);
    const back = own(keys.ArrowLeft, shiftKey || !player.index);
    const forth = { ArrowRight: on, ArrowDown: on, PageDown: on };
    const clicker = { ...forth, ArrowLeft: back, ArrowUp: back, PageUp: back };
    const blank = own(() => classList.add("blank"));
    const Escape = classList.contains("editing") ? toggleInput : own(() => project(false));
    return { ...keys, ...clicker, Escape, ".": blank, b: blank, l: toggleListing, i: toggleInput };
  }

  /** On a slide the mode is for good. */
  function joinDeck() {
    button.hidden = true;
    toggle("projector", true);
    post("projected");
  }

  /** What wakes the screen does nothing else. @param {Event} event */
  function wake(event) {
    if (!classList.contains("blank")) return;
    classList.remove("blank");
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  for (const type of ["keydown", "click"]) addEventListener(type, wake, true);
  addEventListener("fullscreenchange", () => document.fullscreenElement || project(false));
  addEventListener("slide", joinDeck);
  addEventListener("resize", () => projecting() && toggle("projector", true));
  player.onLoaded.push(() => classList.contains("editing") && toggleInput());
  refresh();
  return { buttons: [input, listing, button], withKeys };
}
