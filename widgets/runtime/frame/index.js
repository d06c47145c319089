// The module "kreide/app": what a widget that is an app of its own needs in the browser.

import { language } from "./dom.js";
import { announce, data, link, open, root, save } from "./page.js";

/** @import { Shell, State } from "../../types" */

export { patch } from "../player/patch.js";
export { el, language, say, spawn } from "./dom.js";

/** @param {(shell: Shell) => void} build Fills `root`. */
export function start(build) {
  /** @type {((state: State) => void) | undefined} */
  let restore;
  build({ root, data, language, announce, save, link, onRestore: (given) => (restore = given) });
  open((state) => restore?.(state));
}
