// The deck's side of its widgets; the other is in widgets/runtime/frame/frame.js.

import { all, one } from "../paper/elements.js";

/** An app is enlarged up to this. */
const MOST_SCALE = 1.4;

/** @typedef {Record<string, string>} State */
/** @typedef {ReturnType<typeof connectWidgets>} Widgets */

/**
 * @param {HTMLElement} deck
 * @param {{key: (key: string, shift: boolean) => void, moved: () => void}} listener
 *   Hears of each key that the widget on show has no use for, and of each of its steps.
 */
export function connectWidgets(deck, listener) {
  const frames = /** @type {HTMLIFrameElement[]} */ (all(deck, ".kreide-widget > iframe"));
  /** @type {Map<HTMLIFrameElement, State | undefined>} Those that have spoken. */
  const states = new Map();
  const onShow = () => frames.find((frame) => frame.closest(".current") && frame.checkVisibility());

  /** @type {(frame: HTMLIFrameElement, message: object) => void} A sandboxed frame has no origin to name. */
  const post = (frame, message) => frame.contentWindow?.postMessage(message, "*");

  /** @param {HTMLIFrameElement} frame */
  function fit(frame) {
    const figure = /** @type {HTMLElement} */ (frame.parentElement);
    const room = figure.clientHeight - (one(figure, ":scope > figcaption")?.offsetHeight ?? 0);
    const scale = Math.min(
      MOST_SCALE,
      room / frame.offsetHeight,
      figure.clientWidth / frame.offsetWidth,
    );
    if (frame.offsetHeight) frame.style.setProperty("--fit", `${scale}`);
  }

  addEventListener("message", ({ source, data }) => {
    const frame = frames.find(({ contentWindow }) => contentWindow === source);
    if (!frame) return;
    if (data?.kreide === "ready" || !states.has(frame)) {
      states.set(frame, undefined);
      post(frame, { kreide: "slide" });
    }
    if (data?.kreide === "projected") frame.classList.add("projected");
    if (data?.kreide === "state") states.set(frame, data.state);
    if (frame !== onShow()) return;
    if (data?.kreide === "key") listener.key(`${data.key}`, !!data.shiftKey);
    if (data?.kreide === "state") listener.moved();
  });
  const observer = new ResizeObserver(() => frames.forEach(fit));
  for (const frame of frames) {
    observer.observe(frame);
    post(frame, { kreide: "slide" });
    // The hall's network may be gone by the time that its slide comes.
    frame.loading = "eager";
  }

  return {
    /** Tells the widget on show once more where it is, in case a message has been lost. */
    greet() {
      const frame = onShow();
      if (frame && !frame.matches(".projected")) post(frame, { kreide: "slide" });
    },
    /** Says whether there is a player to take the key, which hands back what it cannot use. */
    offer(/** @type {string} */ key) {
      const frame = onShow();
      const isPlayer = !!frame?.matches(".projected");
      if (frame && isPlayer) post(frame, { kreide: "slide", key });
      return isPlayer;
    },
    state() {
      const frame = onShow();
      return frame && states.get(frame);
    },
    /** Makes the widget on show follow that of another window. */
    mirror(/** @type {State | undefined} */ state) {
      const frame = onShow();
      if (!frame || !state || JSON.stringify(state) === JSON.stringify(states.get(frame))) return;
      post(frame, { kreide: "host", scheme: frame.style.colorScheme, link: "", height: 0, state });
    },
  };
}
