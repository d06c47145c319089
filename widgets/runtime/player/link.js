// The button that copies a link to the widget as it is now, for the player and for apps.

import { el, say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { CHECK, LINK, dress, iconButton } from "./icons.js";

const NOTICE_MS = 2000;
const TEXTS = catalogue("runtime.player");

/**
 * @param {Pick<import("../../types").Shell, "link" | "announce">} page
 * @param {import("../../types").Text} name
 */
export function createLinkTool({ link, announce }, name) {
  /** With no clipboard, as on plain http, the reader copies the link from here. */
  const address = el("input", {
    hidden: true,
    "aria-label": say(TEXTS.link),
    onblur: () => (address.hidden = true),
  });

  const copy = iconButton(LINK, name, "icon", async () => {
    try {
      await navigator.clipboard.writeText(link());
      dress(copy, CHECK, TEXTS.copied);
      announce(say(TEXTS.copied));
      setTimeout(() => dress(copy, LINK, name), NOTICE_MS);
    } catch {
      address.value = link();
      address.hidden = false;
      address.focus();
      address.select();
    }
  });
  return { address, copy };
}
