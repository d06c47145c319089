// The choice between a widget's ready-made recordings.

import { el } from "../frame/dom.js";
import { labelled } from "./icons.js";
import { authored, load, onLoad, recording } from "./state.js";

/** @type {import("./index.js").Source} */
export function createChooser() {
  const select = el(
    "select",
    { onchange: () => load(authored[+select.value]) },
    ...authored.map(({ title }, value) => el("option", { value }, title ?? `${value + 1}`)),
  );
  onLoad.push(() => (select.value = `${authored.indexOf(recording)}`));
  return [
    el(
      "div",
      { class: "editor", hidden: !authored[1] },
      labelled({ de: "Ablauf", en: "Run" }, select),
    ),
    (state, start) => load(authored[+state.run] ?? authored[0], start),
  ];
}
