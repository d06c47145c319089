// The choice between a widget's ready-made recordings.

import { el } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { labelled } from "./icons.js";

const TEXTS = catalogue("runtime.player");

/** @type {(player: import("./player.js").Player) => import("../../types").RecordingSource} */
export function createChooser(player) {
  const { authored } = player;
  const select = el(
    "select",
    { onchange: () => player.load(authored[+select.value]) },
    ...authored.map(({ title }, value) => el("option", { value }, title ?? `${value + 1}`)),
  );
  player.onLoad.push(() => (select.value = `${authored.indexOf(player.recording)}`));
  return {
    element: el("div", { class: "editor", hidden: !authored[1] }, labelled(TEXTS.run, select)),
    restore: (state) => player.load(authored[+state.run] ?? authored[0], state),
  };
}
