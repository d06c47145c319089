// The buttons beside the title.

import { el, say } from "../frame/dom.js";
import { announce, link } from "../frame/page.js";
import { CHECK, LINK, QUESTION, dress, iconButton } from "./icons.js";
import { projector } from "./projector.js";
import { turnQuiz } from "./quiz.js";
import { stop, transport } from "./transport.js";

const NOTICE_MS = 2000;
const COPY = { de: "Link zu diesem Schritt kopieren", en: "Copy a link to this step" };
const COPIED = { de: "Link kopiert", en: "Link copied" };

const predict = iconButton(QUESTION, { de: "Vorhersagen", en: "Predict" }, "terse", () => {
  const on = !transport.hidden;
  stop();
  predict.ariaPressed = `${(transport.hidden = on)}`;
  turnQuiz(on);
});
predict.ariaPressed = "false";

/** With no clipboard, as on plain http, the reader copies the link from here. */
const address = el("input", {
  hidden: true,
  "aria-label": "Link",
  onblur: () => (address.hidden = true),
});

const copy = iconButton(LINK, COPY, "icon", async () => {
  stop();
  try {
    await navigator.clipboard.writeText(link());
    dress(copy, CHECK, COPIED);
    announce(say(COPIED));
    setTimeout(() => dress(copy, LINK, COPY), NOTICE_MS);
  } catch {
    address.value = link();
    address.hidden = false;
    address.focus();
    address.select();
  }
});

export const tools = el("div", { class: "tools" }, address, predict, copy, projector);
