// The widget's page: its root, its data, the live region, and the state for links and reloads.

import "./tokens.css";
import "./base.css";
import { el, scriptText } from "./dom.js";
import { connect, framed, post } from "./frame.js";

/** @import { State } from "../../types" */

export const html = document.documentElement;
/** An empty element after the heading, which takes the fallback's place. */
export const root = el("div", { class: "app" });
export const data = JSON.parse(scriptText("data"));

const live = el("div", { class: "sr-only", role: "status" });
document.querySelector("h1")?.after(root, live);

let address = `${location.href.split("#")[0]}#`;
let query = "";
/** A widget that saves as it is built must not overwrite the state that it is about to get. */
let built = false;

/** @param {string} text */
export function announce(text) {
  // A repeated sentence is only read again if the text differs.
  live.textContent = live.textContent === text ? `${text} ` : text;
}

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

/**
 * Greets the host, once the widget is built.
 * @param {(state: State) => void} restore Gets each state that a link or a reload brings.
 */
export function open(restore) {
  const readHash = () =>
    location.hash && restore(Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
  built = true;
  readHash();
  addEventListener("hashchange", readHash);
  connect((greeting) => {
    html.classList.add("hosted");
    html.dataset.theme = greeting.scheme;
    address = greeting.link;
    if (greeting.state) restore(greeting.state);
  });
}
