// The listing with its current line. The highlighted text is that of the page's fallback.

import { el, say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { MAX_UNFOLDED_LINES } from "./figure.js";

/** @import { Player } from "./player.js" */

const TEXTS = catalogue("runtime.player");

/**
 * The indentation becomes a box of its own: a phone narrows it, and a wrapped line stays beside it.
 * @param {Element} line
 */
function copyLine({ innerHTML }) {
  const copy = el("span", { class: "l" });
  copy.innerHTML = innerHTML.replace(/(\s*)(.*)/, "<span>$1</span><span>$2</span>");
  return copy;
}

/**
 * Shows a long listing as a window that follows the current line. Returns the button that unfolds it.
 * @type {(player: Player, pre: HTMLElement) => HTMLElement}
 */
function fold(player, pre) {
  pre.classList.add("folded");
  player.onShow.push(({ line }) => {
    const current = /** @type {HTMLElement | undefined} */ (pre.children[(line ?? 0) - 1]);
    if (!current) return;
    const top = current.offsetTop - pre.scrollTop;
    if (top < 0 || top + current.offsetHeight > pre.clientHeight)
      pre.scrollTop += top - pre.clientHeight / 3;
  });
  const button = el("button", { "aria-pressed": "false" }, say(TEXTS.wholeListing));
  button.onclick = () => (button.ariaPressed = `${!pre.classList.toggle("folded")}`);
  return button;
}

/** @param {Player} player */
export function createListing(player) {
  const sources = [...(player.page.fallback?.querySelectorAll("pre") ?? [])];
  const listings = sources.map((source) => [...source.querySelectorAll(".l")]);
  const pre = el("pre", { class: "listing" });
  player.onLoad.push(() => {
    const lines = listings[player.recording.listing ?? 0] ?? [];
    pre.replaceChildren(...lines.map(copyLine));
  });
  player.onShow.push(({ line }) =>
    [...pre.children].forEach((one, k) => (one.ariaCurrent = k + 1 === line ? "step" : null)),
  );
  const long = listings.some((lines) => lines.length > MAX_UNFOLDED_LINES);
  return el("div", { class: "code", hidden: !listings.length }, pre, long && fold(player, pre));
}
