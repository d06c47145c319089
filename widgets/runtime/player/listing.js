// The listing with its current line. The highlighted text is that of the page's fallback.

import { el, say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { markComments } from "./comments.js";
import { MAX_UNFOLDED_LINES } from "./figure.js";

/** @import { Player } from "./player.js" */

const TEXTS = catalogue("runtime.player");

/**
 * The indentation becomes a box of its own: a phone narrows it, and a wrapped line stays beside it.
 * @param {Element} line
 * @param {number} index
 */
function copyLine({ innerHTML }, index) {
  const copy = el("span", { class: "l", "data-line": index + 1 });
  copy.innerHTML = innerHTML.replace(/(<[^>]*>)?(\s*)(.*)/, "<span>$2</span><span>$1$3</span>");
  return copy;
}

/**
 * Shows a listing that lacks room as a window that follows the current line, until it is unfolded.
 * @param {Player} player
 * @param {HTMLElement} pre
 */
function fold(player, pre) {
  const button = el("button", { "aria-pressed": "false" }, say(TEXTS.wholeListing));
  button.onclick = () => (button.ariaPressed = `${!pre.classList.toggle("folded")}`);
  player.onShow.push(() => {
    const current = /** @type {HTMLElement | null} */ (pre.querySelector("[aria-current]"));
    if (!current) return;
    const top = current.offsetTop - pre.scrollTop;
    const spare = pre.clientHeight - current.offsetHeight;
    if (top < spare / 6 || top > (spare * 5) / 6) pre.scrollTop += top - Math.max(0, spare / 2);
  });
  return {
    button,
    /** @type {(height: number, withButton: boolean) => void} Whether the button must fit in too. */
    fit(height, withButton) {
      button.hidden = false;
      const isLong = pre.scrollHeight > height || pre.children.length > MAX_UNFOLDED_LINES;
      const room = height - (withButton ? button.offsetHeight : 0);
      pre.style.setProperty("--room", isLong ? `min(${room}px, ${MAX_UNFOLDED_LINES}lh)` : "none");
      button.hidden = !isLong;
    },
  };
}

/** @param {Player} player */
export function createListing(player) {
  const sources = [...(player.page.fallback?.querySelectorAll("pre") ?? [])];
  const listings = sources.map((source) => [...source.querySelectorAll(".l")]);
  const pre = el("pre", { class: "listing folded" });
  player.onLoad.push(() => {
    const lines = listings[player.recording.listing ?? 0] ?? [];
    pre.replaceChildren(...lines.map(copyLine));
    if (lines.length > MAX_UNFOLDED_LINES) markComments([...pre.children]);
  });
  player.onShow.push(({ line }) =>
    [...pre.children].forEach((one, k) => (one.ariaCurrent = k + 1 === line ? "step" : null)),
  );
  const { button, fit } = fold(player, pre);
  return { element: el("div", { class: "code", hidden: !listings.length }, pre, button), fit };
}
