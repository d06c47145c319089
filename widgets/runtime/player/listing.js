// The listing with its current line. The highlighted text is that of the page's fallback.

import { el } from "../frame/dom.js";
import { onLoad, onShow, recording } from "./state.js";

const sources = document.querySelectorAll(".fallback pre");
export const pre = el("pre", { class: "listing" });
export const listing = el("div", { class: "code", hidden: !sources.length }, pre);

/**
 * The indentation becomes a box of its own: a phone narrows it, and a wrapped line stays beside it.
 * @param {Element} line
 */
function copyLine({ innerHTML }) {
  const copy = el("span", { class: "l" });
  copy.innerHTML = innerHTML.replace(/(\s*)(.*)/, "<span>$1</span><span>$2</span>");
  return copy;
}

onLoad.push(() => {
  const lines = sources[recording.listing ?? 0]?.querySelectorAll(".l") ?? [];
  pre.replaceChildren(...[...lines].map(copyLine));
});

onShow.push(({ line }) =>
  [...pre.children].forEach((one, k) => (one.ariaCurrent = k + 1 === line ? "step" : null)),
);
