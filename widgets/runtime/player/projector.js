// Projector mode: the whole screen, in type as large as fits, and the keys of a clicker.

import { framed } from "../frame/frame.js";
import { html } from "../frame/page.js";
import { catalogue } from "../recorder/text.js";
import { SCREEN, iconButton } from "./icons.js";

/** @import { Keys } from "./keys.js" */

/** The layout is made for this width and then enlarged to the screen's. */
const DESIGN_WIDTH = 940;
const SHRINK = 0.93;
const TEXTS = catalogue("runtime.player");

const projecting = () => html.classList.contains("projector");
const blank = () => html.classList.toggle("blank");

/** @param {import("./player.js").Player} player */
export function createProjector(player) {
  const button = iconButton(SCREEN, TEXTS.projector, "icon", () => project(!projecting()));
  button.ariaPressed = "false";

  function zoom() {
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    const filling = projecting() && (!framed || document.fullscreenElement);
    let factor = filling ? Math.max(1, innerWidth / DESIGN_WIDTH) : 1;
    do {
      main.style.zoom = `${factor}`;
      player.refit();
    } while ((factor *= SHRINK) >= 1 && main.getBoundingClientRect().height > innerHeight);
  }

  /** @param {boolean} on */
  function project(on) {
    button.ariaPressed = `${html.classList.toggle("projector", on)}`;
    // Where full screen is not allowed, the mode still works inside the window.
    if (on) html.requestFullscreen?.().catch(zoom);
    else if (document.fullscreenElement) document.exitFullscreen();
    zoom();
  }

  /** @type {(keys: Keys) => Keys} */
  function withKeys(keys) {
    if (!projecting()) return keys;
    const { ArrowRight: on, ArrowLeft: back } = keys;
    const clicker = { ArrowDown: on, PageDown: on, ArrowUp: back, PageUp: back };
    return { ...keys, ...clicker, Escape: () => project(false), ".": blank, b: blank };
  }

  addEventListener("fullscreenchange", () =>
    document.fullscreenElement ? zoom() : project(false),
  );
  addEventListener("resize", () => projecting() && zoom());
  return { button, withKeys };
}
