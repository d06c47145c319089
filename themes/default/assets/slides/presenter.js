// The presenter's window: the same deck with notes and clock, which follows the hall's and steers it.

import { copyOf } from "../paper/fit.js";
import { all, one } from "../paper/elements.js";

/** @import { Deck } from "./deck.js" */
/** @import { Widgets } from "./widgets.js" */

const QUERY = "?presenter";
const TICK_MS = 500;

export const isPresenter = location.search === QUERY;

/** A file on disk has no origin to name. */
const origin = location.protocol === "file:" ? "*" : location.origin;
const { body, documentElement: html } = document;

export function openPresenter() {
  open(
    `${QUERY}${location.hash}`,
    `presenter ${location.pathname}`,
    "popup,width=1200,height=720",
  )?.focus();
}

/** @type {(event: MessageEvent) => boolean} */
const isOwn = (event) => origin === "*" || event.origin === origin;

/**
 * The hall's side. Gives the function that tells the presenter's window what the hall sees.
 * @type {(deck: Deck, widgets: Widgets, press: (key: string, shift: boolean) => void) => () => void}
 */
export function answerPresenter(deck, widgets, press) {
  /** @type {Window | undefined} */
  let presenter;
  const report = () =>
    presenter?.postMessage(
      {
        kreide: "hall",
        index: deck.index,
        isBlank: body.matches(".blank"),
        opened: all(deck.slide, "details").map((block) => block.hasAttribute("open")),
        state: widgets.state(),
      },
      origin,
    );
  addEventListener("message", (event) => {
    const source = /** @type {Window | null} */ (event.source);
    if (event.data?.kreide !== "presenter" || !isOwn(event) || !source || source.opener !== window)
      return;
    presenter = source;
    if (event.data.key) press(event.data.key, event.data.shift);
    report();
  });
  return report;
}

/** @param {number} seconds */
function duration(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * The presenter's side. Gives the function that sends a key to the hall, and says whether there is one.
 * @type {(deck: Deck, widgets: Widgets) => (key: string, shift: boolean) => boolean}
 */
export function setUpDesk(deck, widgets) {
  const desk = one(body, ".desk");
  const [spoken, elapsed] = [one(desk, ".spoken"), one(desk, ".elapsed")];
  // The history keeps the start through a reload.
  const restart = () => history.replaceState({ ...history.state, started: Date.now() }, "");
  let [heard, shown] = [-Infinity, -1];
  /** @param {object} [message] */
  const send = (message) => opener?.postMessage({ kreide: "presenter", ...message }, origin);

  function tick() {
    one(desk, ".clock").textContent = new Date().toLocaleTimeString(html.lang, {
      timeStyle: "short",
    });
    if (!history.state?.started) restart();
    elapsed.textContent = duration(Math.floor((Date.now() - history.state.started) / 1000));
    // Asking again and again finds the hall's window after it has been reloaded.
    send();
  }

  addEventListener("message", (event) => {
    if (event.source !== opener || !isOwn(event) || event.data?.kreide !== "hall") return;
    const { index, isBlank, opened, state } = event.data;
    heard = Date.now();
    if (index !== deck.index) deck.show(index);
    body.classList.toggle("blank", isBlank);
    all(deck.slide, "details").forEach((block, k) => block.toggleAttribute("open", !!opened[k]));
    widgets.mirror(state);
  });
  deck.onShow.push(() => {
    if (shown === deck.index) return;
    shown = deck.index;
    spoken.replaceChildren(...all(deck.slide, ".notes").map(copyOf));
    spoken.scrollTop = 0;
  });
  elapsed.addEventListener("click", restart);
  desk.hidden = false;
  setInterval(tick, TICK_MS);
  tick();
  return (key, shift) => {
    const isHeard = opener && !opener.closed && Date.now() - heard < 10 * TICK_MS;
    if (isHeard) send({ key, shift });
    return !!isHeard;
  };
}
