// The widget's side of the link to its host page; embed.js is the other side.

/** @import { State } from "../../types" */
/** @typedef {{scheme: string, link: string, height: number, state?: State}} Greeting */

export const framed = parent !== window;

/**
 * The host's origin is unknown, and no message holds a secret.
 * @param {string} kreide The kind of message.
 * @param {object} [body]
 */
export function post(kreide, body) {
  if (framed) parent.postMessage({ kreide, ...body }, "*");
}

/** Tells the host this page's height. */
export function measure() {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  if (innerWidth && !document.fullscreenElement) post("height", { height });
}

/** On a slide, a key that the widget leaves alone is the deck's. @param {KeyboardEvent} event */
function passOn({ key, shiftKey, target, defaultPrevented, altKey, ctrlKey, metaKey }) {
  const users = `:read-write,input,select${key === " " ? ",button" : ""}`;
  const isUsed = /** @type {Element} */ (target).matches(users) && !key.startsWith("Page");
  if (!(isUsed || defaultPrevented || altKey || ctrlKey || metaKey)) post("key", { key, shiftKey });
}

/** A deck says that the widget is on a slide, or offers it a key. @param {string} [key] */
function hearDeck(key) {
  addEventListener("keydown", passOn);
  const pressed = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
  if (key) document.body.dispatchEvent(pressed);
  else dispatchEvent(new Event("slide"));
}

/**
 * Keeps the host told of this page's height, and passes on what the host says.
 * @param {(message: Greeting) => void} [listen]
 */
export function connect(listen) {
  addEventListener("message", ({ source, data }) => {
    if (!framed || source !== parent) return;
    if (data?.kreide === "slide") hearDeck(data.key);
    if (data?.kreide !== "host") return;
    listen?.(data);
    post("running");
    // A frame that is out of sight gets no resize events.
    measure();
  });
  new ResizeObserver(measure).observe(document.documentElement);
  post("ready");
}
