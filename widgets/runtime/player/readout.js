// What the player says about a step: its sentence and the counters; and the checked claims.

import { el, say } from "../frame/dom.js";
import { data, index, last, onLoad, onShow, recording, steps } from "./state.js";

/** So many of the longest sentences, unseen, hold the room open: the controls below never move. */
const SPACERS = 5;

const now = el("p", { class: "now" });
export const sentence = el("div", { class: "sentence" });
export const counters = el("dl", { class: "counters" });

onLoad.push(() => {
  const all = [...new Set(steps.map((step) => step.text))];
  const longest = all.sort((a, b) => b.length - a.length).slice(0, SPACERS);
  sentence.replaceChildren(now, ...longest.map((text) => el("p", { "data-spacer": text })));
});

/** @type {(name: string, value: string | number) => HTMLElement} */
const entry = (name, value) => el("div", {}, el("dt", {}, name), el("dd", {}, `${value}`));

onShow.push((step) => {
  now.textContent = step.text;
  counters.replaceChildren(
    ...Object.keys(steps[last].counters).map((name) =>
      entry(recording.labels?.[name] ?? name, step.counters[name] ?? 0),
    ),
    entry(say({ de: "Schritt", en: "Step" }), `${index} / ${last}`),
  );
});

export const claims = el(
  "div",
  { class: "claims", hidden: !data.claims.length },
  el("h2", {}, say({ de: "Maschinell geprüft", en: "Checked by the build" })),
  el("ul", {}, ...data.claims.map(([text, scope]) => el("li", {}, el("code", {}, text), scope))),
);
