// The page of a recorded type: one player, with the keyboard and projector mode.

import { el } from "../frame/dom.js";
import { framed, post } from "../frame/frame.js";
import { announce, data, height, link, open, root, save } from "../frame/page.js";
import { onKey } from "./keys.js";
import { mount } from "./mount.js";
import { createProjector } from "./projector.js";
import { unpacked } from "./unpack.js";

/** @import { View } from "../../types" */

/**
 * @param {Record<string, View>} views Those that the recordings use.
 * @param {import("./mount.js").Extension} [extend]
 */
export function play(views, extend) {
  const content = { ...data, recordings: data.recordings.map(unpacked) };
  const fallback = document.querySelector(".fallback");
  const page = { root, fallback, announce, save, link, height };
  const { player, tools, keys, restore, resized, paper } = mount(views, content, page, extend);
  const own = el("div", { class: "own" });
  fallback?.querySelector("noscript")?.after(own);
  const print = () => (own.innerHTML = paper());
  addEventListener("beforeprint", print);
  matchMedia("print").addEventListener("change", print);
  // An article cannot wait for a message once it prints, so it gets the reader's run beforehand.
  const send = () => post("paper", { markup: player.typed ? paper() : "" });
  if (framed) player.onLoaded.push(() => setTimeout(send));
  const projector = createProjector(player);
  tools.append(...projector.buttons);
  addEventListener("keydown", (event) => onKey(event, projector.withKeys(keys(), event)));
  open(restore, resized);
}
