// The buttons beside the title.

import { el, say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { CHECK, LINK, QUESTION, dress, iconButton } from "./icons.js";

const NOTICE_MS = 2000;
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

  /** With no clipboard, as on plain http, the reader copies the link from here. */
  const address = el("input", {
    hidden: true,
    "aria-label": say(TEXTS.link),
    onblur: () => (address.hidden = true),
  });

  const copy = iconButton(LINK, TEXTS.copy, "icon", async () => {
    transport.stop();
    try {
      await navigator.clipboard.writeText(page.link());
      dress(copy, CHECK, TEXTS.copied);
      page.announce(say(TEXTS.copied));
      setTimeout(() => dress(copy, LINK, TEXTS.copy), NOTICE_MS);
    } catch {
      address.value = page.link();
      address.hidden = false;
      address.focus();
      address.select();
    }
  });

  return el("div", { class: "tools" }, address, predict, copy);
}
