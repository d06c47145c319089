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
 * @param {HTMLElement} foot The row for its button.
 */
function fold(player, pre, foot) {
  const button = el(
    "button",
    { class: "unfold", "aria-pressed": "false" },
    say(TEXTS.wholeListing),
  );
  button.onclick = () => (button.ariaPressed = `${!pre.classList.toggle("folded")}`);
  player.onShow.push(() => {
    const current = /** @type {HTMLElement | null} */ (pre.querySelector("[aria-current]"));
    if (!current) return;
    const top = current.offsetTop - pre.scrollTop;
    const spare = pre.clientHeight - current.offsetHeight;
    if (top < spare / 6 || top > (spare * 5) / 6) pre.scrollTop += top - Math.max(0, spare / 2);
  });
  foot.append(button);
  /** @type {(height: number, withFoot: boolean) => void} Whether the buttons must fit in too. */
  return (height, withFoot) => {
    const room = () => height - (withFoot ? foot.offsetHeight : 0);
    button.hidden = true;
    const isLong = pre.scrollHeight > room() || pre.children.length > MAX_UNFOLDED_LINES;
    button.hidden = !isLong;
    pre.style.setProperty("--room", isLong ? `min(${room()}px, ${MAX_UNFOLDED_LINES}lh)` : "none");
  };
}

/**
 * @param {Player} player
 * @param {import("../../types").Code[]} codes
 */
export function createListing(player, codes = []) {
  const sources = [...(player.page.fallback?.querySelectorAll("pre") ?? [])];
  const pre = el("pre", { class: "listing folded" });
  const switches = codes.map(([name]) => el("button", { onclick: () => choose(name) }, name));
  const foot = el("div", {}, ...switches);
  let chosen = 0;

  function fill() {
    chosen = Math.max(
      0,
      codes.findIndex(([name]) => name === player.code),
    );
    switches.forEach((one, k) => (one.ariaPressed = `${!(sources[k].hidden = k !== chosen)}`));
    const lines = sources[player.recording.listing ?? chosen]?.querySelectorAll(".l") ?? [];
    pre.replaceChildren(...[...lines].map(copyLine));
    if (lines.length > MAX_UNFOLDED_LINES) markComments([...pre.children]);
  }

  /** @param {string} name */
  function choose(name) {
    player.code = name;
    fill();
    player.refit();
    player.remember();
  }

  player.onLoad.push(fill);
  player.onShow.push(({ line }) => {
    const own = codes[chosen]?.[1][line ?? 0] ?? line;
    [...pre.children].forEach((one, k) => (one.ariaCurrent = k + 1 === own ? "step" : null));
  });
  const fit = fold(player, pre, foot);
  return { element: el("div", { class: "code", hidden: !sources.length }, pre, foot), fit };
}
