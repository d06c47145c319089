// What the player says about a step: its sentence and the counters; and the checked claims.

import { el, language, say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { labelOf } from "./table.js";

/** @import { Player } from "./player.js" */

/** So many of the longest sentences lie unseen under the current one, so that nothing below moves. */
const SPACERS = 5;
const TEXTS = catalogue("runtime.player");

/** @param {Player} player */
export function createSentence(player) {
  const now = el("p", { class: "now" });
  const sentence = el("div", { class: "sentence" });
  player.onLoad.push(() => {
    const all = [...new Set(player.steps.map((step) => step.text))];
    const longest = all.sort((a, b) => b.length - a.length).slice(0, SPACERS);
    sentence.replaceChildren(now, ...longest.map((text) => el("p", { "data-spacer": text })));
  });
  player.onShow.push((step) => (now.textContent = step.text));
  return sentence;
}

/** @param {Player} player */
export function createCounters(player) {
  const counters = el("dl", { class: "counters" });
  /** @type {(index: number) => string[]} */
  function valuesAt(index) {
    const { steps, last } = player;
    const names = Object.keys(steps[last].counters);
    return [...names.map((name) => `${steps[index].counters[name] ?? 0}`), `${index} / ${last}`];
  }
  player.onLoad.push(() => {
    const { recording, steps, last } = player;
    const names = Object.keys(steps[last].counters);
    const labels = [...names.map((name) => labelOf(recording, name, language)), say(TEXTS.step)];
    // Each has room for its last value from the start, so that the line never wraps anew.
    const entries = valuesAt(last).map(({ length }, k) =>
      el("div", {}, el("dt", {}, labels[k]), el("dd", { style: `min-width:${length}ch` }, "0")),
    );
    counters.replaceChildren(...entries);
  });
  player.onShow.push(() => {
    const values = valuesAt(player.index);
    counters.querySelectorAll("dd").forEach((one, k) => (one.textContent = values[k]));
  });
  return counters;
}

/** @param {string[][]} claims */
export const createClaims = (claims) =>
  el(
    "div",
    { class: "claims", hidden: !claims.length },
    el("h2", {}, say(TEXTS.checked)),
    el("ul", {}, ...claims.map(([text, scope]) => el("li", {}, el("code", {}, text), scope))),
  );
