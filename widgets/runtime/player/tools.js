// The buttons beside the title.

import { el } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { createLinkTool } from "./link.js";

const TEXTS = catalogue("runtime.player");

/**
 * @param {import("./player.js").Player} player
 * @param {import("./transport.js").Transport} transport
 * @param {import("./quiz.js").Quiz} quiz
 */
export function createTools({ page }, transport, quiz) {
  // A link opens predict mode, but not with this reader's score.
  const link = () => page.link().replace(/&predict=.*/, "&predict=0-0");
  const { address, copy } = createLinkTool({ ...page, link }, TEXTS.copy);
  copy.addEventListener("click", () => transport.stop());
  return el("div", { class: "tools" }, address, quiz.toggle, copy);
}
