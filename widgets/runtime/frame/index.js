// The module "kreide/app": what a widget that is an app of its own needs in the browser.

import "./link.css";
import { createLinkTool } from "../player/link.js";
import { catalogue } from "../recorder/text.js";
import { el, language } from "./dom.js";
import { announce, data, height, link, open, root, save } from "./page.js";

/** @import { Shell, State } from "../../types" */

export { patch } from "../player/patch.js";
export { el, language, say, spawn } from "./dom.js";
export { giveUp, revealEnd } from "./page.js";

const TEXTS = catalogue("runtime.player");

/**
 * An app that can restore its state also gets a button that copies a link to it.
 * @param {(shell: Shell) => void} build Fills `root`.
 */
export function start(build) {
  /** @type {((state: State) => void) | undefined} */
  let restore;
  build({
    root,
    data,
    language,
    announce,
    save,
    link,
    height,
    onRestore: (given) => (restore = given),
  });
  if (restore) {
    const { address, copy } = createLinkTool({ link, announce }, TEXTS.copyState);
    root.prepend(el("div", { class: "link-tool" }, address, copy));
  }
  open((state) => restore?.(state));
}
