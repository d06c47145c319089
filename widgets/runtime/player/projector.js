// Projector mode: the whole screen, in type as large as fits.

import { framed } from "../frame/frame.js";
import { html } from "../frame/page.js";
import { SCREEN, iconButton } from "./icons.js";
import { refit } from "./state.js";

/** The layout is made for this width and then enlarged to the screen's. */
const DESIGN_WIDTH = 940;
const SHRINK = 0.93;

export let projecting = false;

function zoom() {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const filling = projecting && (!framed || document.fullscreenElement);
  let factor = filling ? Math.max(1, innerWidth / DESIGN_WIDTH) : 1;
  do {
    main.style.zoom = `${factor}`;
    refit();
  } while ((factor *= SHRINK) >= 1 && main.getBoundingClientRect().height > innerHeight);
}

/** @param {boolean} on */
export function project(on) {
  projector.ariaPressed = `${(projecting = html.classList.toggle("projector", on))}`;
  // Where full screen is not allowed, the mode still works inside the window.
  if (on) html.requestFullscreen?.().catch(zoom);
  else if (document.fullscreenElement) document.exitFullscreen();
  zoom();
}

export const projector = iconButton(
  SCREEN,
  { de: "Beamer-Modus", en: "Projector mode" },
  "icon",
  () => project(!projecting),
);
projector.ariaPressed = "false";

addEventListener("fullscreenchange", () => (document.fullscreenElement ? zoom() : project(false)));
addEventListener("resize", () => projecting && zoom());
