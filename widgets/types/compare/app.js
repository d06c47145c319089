// The player for a comparison: its panels in columns, and the types' counters side by side.

import "./style.css";
import { el, language } from "../../runtime/frame/dom.js";
import { play as playAlone } from "../../runtime/player/index.js";
import { h } from "../../runtime/player/node.js";
import { patch } from "../../runtime/player/patch.js";
import { labelOf } from "../../runtime/player/table.js";

/** @import { Player } from "../../runtime/player/player.js" */
/** @import { View } from "../../types" */

/** Two columns need this width, and arrays must have no more values than this to fit into one. */
const [MIN_WIDTH, MAX_VALUES] = [620, 16];

/** @param {Player} player */
function createScores(player) {
  const element = el("div", { class: "scores" });
  /** @type {(index: number) => NonNullable<import("../../types").Step["scores"]>} */
  const scoresAt = (index) => player.steps[index].scores ?? scoresAt(index - 1);
  function show() {
    const [now, totals] = [player.index, player.last].map(scoresAt);
    const names = Object.keys(Object.assign({}, ...totals.map(([, counters]) => counters)));
    const rows = names.map((name) =>
      h(
        "tr",
        { class: totals.some(([, counters]) => !(name in counters)) && "partial" },
        h("th", { scope: "row" }, labelOf(player.recording, name, language)),
        now.map(([, counters], k) =>
          h("td", {}, name in totals[k][1] ? (counters[name] ?? 0) : "–"),
        ),
      ),
    );
    const head = h(
      "tr",
      {},
      h("td"),
      now.map(([title]) => h("th", { scope: "col" }, h("span", {}, title))),
    );
    patch(element, [h("table", {}, h("thead", {}, head), h("tbody", {}, rows))]);
  }
  // The desk measures the table before it shares out the height.
  player.onLoad.push(show);
  player.onShow.push(show);
  return element;
}

/** Two arrays are best compared one above the other. @param {Player} player */
function chooseColumns(player) {
  const stage = /** @type {HTMLElement} */ (player.page.root.querySelector(".stage"));
  const states = Object.values(player.steps[0].views);
  const fits = (/** @type {any} */ { view, values }) =>
    view !== "array" || (states.length > 2 && values.length <= MAX_VALUES);
  stage.dataset.across = stage.clientWidth >= MIN_WIDTH && states.every(fits) ? "2" : "0";
}

/** @param {Record<string, View>} views */
export const play = (views) =>
  playAlone(views, (player, _transport, _source, _editor, below) => {
    below[below.length - 1] = createScores(player);
    player.onFit.push(() => chooseColumns(player));
  });
