// The player that all recorded types share: puts its parts together.

import { open, root } from "../frame/page.js";
import "../frame/roles.css";
import "./style.css";
import "./controls.css";
import "./listing.css";
import "./table.css";
import { el } from "../frame/dom.js";
import { onKey } from "./keys.js";
import { listing } from "./listing.js";
import { quiz } from "./quiz.js";
import { claims, counters, sentence } from "./readout.js";
import { side, stage, useViews } from "./stage.js";
import { prepare, recording, refit } from "./state.js";
import { tools } from "./tools.js";
import { trace } from "./trace.js";
import { transport } from "./transport.js";

/**
 * Makes the controls that choose a recording, and the function that loads the one in a link.
 * @typedef {() => [HTMLElement, (state: import("../../types").State, start: number) => void]} Source
 */

/**
 * @param {Record<string, import("../../types").View>} views Those that the recordings use.
 * @param {Source} createSource The editor or the chooser: a widget carries only one.
 */
export function play(views, createSource) {
  const [source, restore] = createSource();
  root.append(
    tools,
    source,
    el("div", { class: "scene" }, stage, sentence, transport, quiz),
    el("div", { class: "details" }, el("div", { class: "facts" }, counters, side), listing),
    trace,
    claims,
  );
  useViews(views);
  prepare(recording);

  let width = root.clientWidth;
  // A frame later, as a change of size inside an observer counts as an error.
  const resized = () => width !== (width = root.clientWidth) && width && refit();
  new ResizeObserver(() => requestAnimationFrame(resized)).observe(root);
  addEventListener("keydown", onKey);
  open((state) => restore(state, parseInt(state.step) || 0));
}
