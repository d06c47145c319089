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

/** @type {(name: string, value: string | number) => HTMLElement} */
const entry = (name, value) => el("div", {}, el("dt", {}, name), el("dd", {}, `${value}`));

/** @param {Player} player */
export function createCounters(player) {
  const counters = el("dl", { class: "counters" });
  player.onShow.push((step) => {
    const { recording, steps, index, last } = player;
    counters.replaceChildren(
      ...Object.keys(steps[last].counters).map((name) =>
        entry(labelOf(recording, name, language), step.counters[name] ?? 0),
      ),
      entry(say(TEXTS.step), `${index} / ${last}`),
    );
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
