// The widget's page: its root, its data, the live region, and the state for links and reloads.

import "./tokens.css";
import "./base.css";
import { el, scriptText } from "./dom.js";
import { connect, framed, measure, post } from "./frame.js";

/** @import { State } from "../../types" */

const BROWSER_BARS = 180;

export const html = document.documentElement;
/** An empty element after the heading, which takes the fallback's place. */
export const root = el("div", { class: "app" });
export const data = JSON.parse(scriptText("data"));

const live = el("div", { class: "sr-only", role: "status" });
document.querySelector("h1")?.after(root, live);

let address = `${location.href.split("#")[0]}#`;
let query = "";
let hostHeight = 0;
/** A widget that saves as it is built must not overwrite the state that it is about to get. */
let built = false;

/** @param {string} text */
export function announce(text) {
  // A repeated sentence is only read again if the text differs.
  live.textContent = live.textContent === text ? `${text} ` : text;
}

/** How much of this page the reader can see at once. A host knows better than the screen does. */
export const height = () => hostHeight || (framed ? screen.height - BROWSER_BARS : innerHeight);

export const link = () => address + query;

/** @param {State} state */
export function save(state) {
  query = `${new URLSearchParams(state)}`;
  if (!built) return;
  post("state", { state });
  try {
    if (!framed) history.replaceState(null, "", link());
  } catch {
    // Safari limits how often the address may change; the next save catches up.
  }
}

/** Scrolls the widget's end into view. WebKit does not let a sandboxed frame scroll its host. */
export function revealEnd() {
  if (!html.matches(".hosted")) return html.scrollIntoView({ block: "end" });
  measure();
  post("reveal");
}

/** Shows the fallback and its reason in place of a widget that cannot run. */
export function giveUp() {
  html.classList.remove("running");
  root.remove();
  post("blocked");
}

/**
 * Greets the host, once the widget is built.
 * @param {(state: State) => void} restore Gets each state that a link or a reload brings.
 * @param {() => void} [resized] Called when `height` may have changed.
 */
export function open(restore, resized = () => {}) {
  if (!html.matches(".running")) return giveUp();
  const readHash = () =>
    location.hash && restore(Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
  built = true;
  readHash();
  addEventListener("hashchange", readHash);
  addEventListener("resize", resized);
  connect((greeting) => {
    html.classList.add("hosted");
    html.dataset.theme = greeting.scheme;
    address = greeting.link;
    hostHeight = greeting.height;
    resized();
    if (greeting.state) restore(greeting.state);
  });
}
