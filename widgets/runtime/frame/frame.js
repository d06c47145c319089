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

/**
 * Keeps the host told of this page's height, and passes on what the host says.
 * @param {(message: Greeting) => void} [listen]
 */
export function connect(listen) {
  addEventListener("message", ({ source, data }) => {
    if (!framed || source !== parent || data?.kreide !== "host") return;
    listen?.(data);
    post("running");
    // A frame that is out of sight gets no resize events.
    measure();
  });
  new ResizeObserver(measure).observe(document.documentElement);
  post("ready");
}
