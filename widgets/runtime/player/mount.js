// Makes a player and puts its parts together. A page can hold several.

import "../frame/roles.css";
import "./style.css";
import "./controls.css";
import "./listing.css";
import "./table.css";
import { el } from "../frame/dom.js";
import { createChooser } from "./chooser.js";
import { createEditor } from "./editor.js";
import { keysFor } from "./keys.js";
import { createListing } from "./listing.js";
import { Player } from "./player.js";
import { createQuiz } from "./quiz.js";
import { createClaims, createCounters, createSentence } from "./readout.js";
import { createStage } from "./stage.js";
import { createTools } from "./tools.js";
import { createTrace } from "./trace.js";
import { createTransport } from "./transport.js";

/** @import { PageData, Shown, State, Surroundings, View } from "../../types" */

/**
 * @param {Record<string, View>} views
 * @param {PageData<Shown>} content
 * @param {Surroundings} page
 */
export function mount(views, { recordings, claims, editor }, page) {
  const { root } = page;
  const player = new Player(recordings, page);
  const source = editor ? createEditor(player, editor) : createChooser(player);
  const { stage, side, canvases } = createStage(player, views);
  const transport = createTransport(player);
  const quiz = createQuiz(player, transport, canvases);
  const tools = createTools(player, transport, quiz);
  const facts = el("div", { class: "facts" }, createCounters(player), side);
  root.append(
    tools,
    source.element,
    el("div", { class: "scene" }, stage, createSentence(player), transport.element, quiz.element),
    el("div", { class: "details" }, facts, createListing(player)),
    createTrace(player),
    createClaims(claims),
  );
  player.prepare(player.recording);

  let width = root.clientWidth;
  const resized = () => width !== (width = root.clientWidth) && width && player.refit();
  // Refitting waits for the next frame, as a change of size inside an observer counts as an error.
  new ResizeObserver(() => requestAnimationFrame(resized)).observe(root);
  return {
    player,
    tools,
    keys: () => keysFor(player, transport, quiz),
    /** @param {State} state */
    restore: (state) => source.restore(state, parseInt(state.step) || 0),
  };
}
