// The buttons beside the title.

import { el } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { QUESTION, iconButton } from "./icons.js";
import { createLinkTool } from "./link.js";

const TEXTS = catalogue("runtime.player");

/**
 * @param {import("./player.js").Player} player
 * @param {import("./transport.js").Transport} transport
 * @param {import("./quiz.js").Quiz} quiz
 */
export function createTools({ page }, transport, quiz) {
  const predict = iconButton(QUESTION, TEXTS.predict, "terse", () => {
    const on = !transport.element.hidden;
    transport.stop();
    predict.ariaPressed = `${(transport.element.hidden = on)}`;
    quiz.turn(on);
  });
  predict.ariaPressed = "false";

  const { address, copy } = createLinkTool(page, TEXTS.copy);
  copy.addEventListener("click", () => transport.stop());
  return el("div", { class: "tools" }, address, predict, copy);
}
