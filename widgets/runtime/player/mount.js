// Makes a player and puts its parts together. A page can hold several.

import "../frame/roles.css";
import "./style.css";
import "./controls.css";
import "./listing.css";
import "./table.css";
import { language } from "../frame/dom.js";
import { createChooser } from "./chooser.js";
import { createDesk } from "./desk.js";
import { createEditor } from "./editor.js";
import { keysFor } from "./keys.js";
import { createListing } from "./listing.js";
import { markup } from "./node.js";
import { factsOf, lastPicture } from "./paper.js";
import { Player } from "./player.js";
import { createQuiz } from "./quiz.js";
import { createClaims, createCounters, createSentence } from "./readout.js";
import { createStage } from "./stage.js";
import { createTools } from "./tools.js";
import { createTrace } from "./trace.js";
import { createTransport } from "./transport.js";

/**
 * Adds controls that only some types need. It may replace what stands below the picture.
 * @typedef {(player: Player, transport: Transport, source: RecordingSource, editor: Editor | undefined, below: HTMLElement[]) => void} Extension
 */

/** @import { Transport } from "./transport.js" */
/** @import { Editor, PageData, RecordingSource, Shown, Surroundings, View } from "../../types" */

/**
 * @param {Record<string, View>} views
 * @param {PageData<Shown>} content
 * @param {Surroundings} page
 * @param {Extension} [extend]
 */
export function mount(views, { recordings, claims, editor, codes }, page, extend) {
  const { root } = page;
  const player = new Player(recordings, page);
  const source = editor ? createEditor(player, editor) : createChooser(player);
  const stage = createStage(player, views);
  const transport = createTransport(player);
  const quiz = createQuiz(player, transport, stage.canvases);
  const tools = createTools(player, transport, quiz);
  const below = [createSentence(player), transport.element, quiz.element, createCounters(player)];
  extend?.(player, transport, source, editor, below);
  if (editor) for (const view of Object.values(views)) view.edit?.(player, stage, source);
  root.tabIndex = -1;
  root.append(
    tools,
    source.element,
    createDesk(player, stage, createListing(player, codes), below),
    createTrace(player),
    createClaims(claims),
  );
  player.prepare(player.recording);

  const room = () => `${root.clientWidth} ${page.height()}`;
  let fitted = room();
  const resized = () => fitted !== (fitted = room()) && root.clientWidth && player.refit();
  // Refitting waits for the next frame, as a change of size inside an observer counts as an error.
  new ResizeObserver(() => requestAnimationFrame(resized)).observe(root);
  return {
    player,
    tools,
    resized,
    /** The markup for paper: the last picture and, for the reader's own input, all else too. */
    paper() {
      const { recording, typed } = player;
      const fields = Object.values(typed ?? {}).map((text, k) => [editor?.labels[k] ?? "", text]);
      const picture = markup(lastPicture(views, typed ? recording : recordings[0], language));
      return picture + (typed ? markup(factsOf(recording, fields, language)) : "");
    },
    keys: () => keysFor(player, transport, quiz),
    restore: source.restore,
  };
}
