// Shows a long listing as a window that follows the current line, until the reader unfolds it.

import "./fold.css";
import { el, say } from "../frame/dom.js";
import { listing, pre } from "./listing.js";
import { onShow } from "./state.js";

const unfold = el(
  "button",
  {
    "aria-pressed": "false",
    onclick: () => (unfold.ariaPressed = `${!pre.classList.toggle("folded")}`),
  },
  say({ de: "Ganzes Listing", en: "Whole listing" }),
);
pre.classList.add("folded");
listing.append(unfold);

onShow.push(({ line }) => {
  const current = /** @type {HTMLElement | undefined} */ (pre.children[(line ?? 0) - 1]);
  if (!current) return;
  const top = current.offsetTop - pre.scrollTop;
  if (top < 0 || top + current.offsetHeight > pre.clientHeight)
    pre.scrollTop += top - pre.clientHeight / 3;
});
