// The trace table as it grows.

import { el, language, say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { h } from "./node.js";
import { patch } from "./patch.js";
import { tableOf } from "./table.js";

/** A larger table shows its latest rows only, so that a step takes less than a frame. */
const MAX_CELLS = 850;
const [MIN_ROWS, MAX_ROWS] = [2, 48];
/** The picture of the values shares that frame, and costs as much as so many rows. */
const PICTURE = 5;
const TEXTS = catalogue("runtime.player");

/** @param {import("./player.js").Player} player */
export function createTrace(player) {
  const trace = el("div", { class: "table" });
  /** @type {ReturnType<typeof tableOf>} */
  let table;
  let shown = -1;

  player.onLoad.push(() => {
    table = tableOf(player.recording, language);
    shown = -1;
  });

  player.onShow.push(() => {
    const count = player.recording.rows.findLastIndex((row) => row.step <= player.index) + 1;
    if (count === shown) return;
    shown = count;
    const fitting = Math.max(MIN_ROWS, Math.ceil(MAX_CELLS / table.width) - PICTURE);
    const from = Math.max(0, count - Math.min(MAX_ROWS, fitting));
    patch(trace, [table.draw(from, count), h("p", {}, from > 0 && say(TEXTS.leftOut, { from }))]);
    // The keyboard must reach a table that scrolls sideways.
    trace.tabIndex = trace.scrollWidth > trace.clientWidth ? 0 : -1;
  });
  return trace;
}
