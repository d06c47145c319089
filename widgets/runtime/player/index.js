// The page of a recorded type: one player, with the keyboard and projector mode.

import { el } from "../frame/dom.js";
import { post } from "../frame/frame.js";
import { announce, data, height, link, open, root, save } from "../frame/page.js";
import { onKey } from "./keys.js";
import { mount } from "./mount.js";
import { createProjector } from "./projector.js";
import { unpack } from "./unpack.js";

/** @import { PageData, Shown, View } from "../../types" */

/**
 * A row without values of its own has those of its step's array.
 * @type {(packed: PageData["recordings"][number]) => Shown}
 */
function unpacked(packed) {
  const steps = unpack(packed.steps);
  const rows = unpack(packed.rows).map((row) => ({
    values: steps[row.step].views.array?.values,
    ...row,
  }));
  return { ...packed, steps, rows };
}

/** @param {Record<string, View>} views Those that the recordings use. */
export function play(views) {
  const content = { ...data, recordings: data.recordings.map(unpacked) };
  const fallback = document.querySelector(".fallback");
  const own = el("div", { class: "own" });
  fallback?.querySelector("noscript")?.after(own);
  /** @type {(picture: string, facts?: string) => void} */
  function print(picture, facts = "") {
    own.innerHTML = picture + facts;
    post("paper", { markup: facts && picture + facts });
  }
  const page = { root, fallback, announce, save, link, height, print };
  const { player, tools, keys, restore, resized } = mount(views, content, page);
  const projector = createProjector(player);
  tools.append(...projector.buttons);
  addEventListener("keydown", (event) => onKey(event, projector.withKeys(keys())));
  open(restore, resized);
}
