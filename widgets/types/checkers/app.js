// Checkers against the computer or a friend: whose turn it is, and what the buttons do.

import { catalogue } from "kreide";
import { el, giveUp, say, start } from "kreide/app";
import "./style.css";
import { board } from "./board.js";
import { STRONGEST, computer } from "./computer.js";
import { loadEngine } from "./engine.js";
import encoded from "./engine.wasm";
import { Match } from "./match.js";
import { insight, moveList } from "./panels.js";
import { story } from "./story.js";

/** @import { Shell, State, Text } from "../../types" */
/** @import { Engine, Move, Thought } from "./engine.js" */

const TEXTS = catalogue("types.checkers");

/** In milliseconds: the time of one hop, and the least that the computer seems to think. */
const HOP = 240;
const PAUSE = 400;

const wasm = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} time */
const wait = (time) => new Promise((resolve) => setTimeout(resolve, calm.matches ? 0 : time));

/**
 * @param {Shell<State>} shell
 * @param {Engine} engine
 */
function build({ root, data, announce, save, onRestore }, engine) {
  const opponent = computer(wasm);
  let match = new Match(engine, data.rules, data.fen);
  /** @type {Match[]} The games that a new one has replaced, which Undo brings back. */
  const replaced = [];
  /** Counts the changes to the game, so that what waited for an older state can give up. */
  let epoch = 0;

  const selects = Object.fromEntries(
    Object.entries(TEXTS.settings).map(([name, { choices }]) => {
      const options = Object.entries(choices).map(
        ([value, text]) => new Option(say(text), value, false, value === data[name]),
      );
      return [
        name,
        el("select", { name, onchange: name === "rules" ? restart : update }, ...options),
      ];
    }),
  );
  /** @type {(text: Text, onclick: () => void) => HTMLButtonElement} */
  const button = (text, onclick) => el("button", { type: "button", onclick }, say(text));
  const buttons = [
    button(TEXTS.undo, undo),
    button(TEXTS.hint, hint),
    button(TEXTS.restart, restart),
  ];
  const [headline, note] = [el("strong"), el("span")];
  const status = el("p", { class: "status" }, headline, note);
  const table = board({ moved: perform, tell, announce });
  const [list, panel] = [moveList(), insight()];

  /** @param {string} side */
  const isReader = (side) => [side, "both"].includes(selects.play.value);
  const isOpen = () => !match.now.state.outcome && isReader(match.now.state.turn);
  const view = () => ({ ply: match.now, flipped: selects.play.value === "black", open: isOpen() });

  /** @param {string} text */
  function tell(text) {
    note.textContent = text;
    announce(text);
    showButtons();
  }

  function showButtons() {
    const undoable = table.isHalfMade() || match.beforeLast(isReader) >= 0 || replaced.length > 0;
    buttons[0].ariaDisabled = `${!undoable}`;
    buttons[1].ariaDisabled = `${!isOpen()}`;
  }

  /** Abandons searches and animations, and returns a test of whether the new task still counts. */
  function begin() {
    opponent.cancel();
    const mine = ++epoch;
    return () => mine === epoch;
  }

  function show() {
    const { turn, outcome } = match.now.state;
    const told = story(match.plies, selects.play.value);
    status.dataset.side = outcome || turn;
    headline.textContent = told.headline;
    note.textContent = told.detail || told.move || (isOpen() ? say(TEXTS.begin) : "");
    status.classList.toggle("banner", !!outcome);
    table.show(view());
    showButtons();
    list.show(match.plies);
    panel.show(match.plies, view().flipped);
    if (!outcome && !isOpen()) reply();
    return told;
  }

  function update() {
    begin();
    const { move, headline, detail } = show();
    announce(`${move} ${headline}. ${detail}`.trim());
    const { play, level, rules } = selects;
    save({
      play: play.value,
      level: level.value,
      rules: rules.value,
      moves: match.game.moves.join(" "),
    });
  }

  /** @param {number} level */
  const think = (level) => opponent.think(match.game, level).catch(giveUp);

  async function reply() {
    const current = begin();
    const [thought] = await Promise.all([think(Number(selects.level.value)), wait(PAUSE)]);
    const move = thought && current() && match.find(thought.line[0]);
    if (move) perform(move, 0, thought);
  }

  /**
   * Shows the squares of a move that the reader has not seen yet, one by one, and then plays it.
   * @param {Move} move
   * @param {number} shown
   * @param {Thought} [thought]
   */
  async function perform(move, shown, thought) {
    const current = begin();
    while (++shown < move.path.length) {
      table.show({ ...view(), open: false }, move.path.slice(0, shown));
      await wait(HOP);
      if (!current()) return;
    }
    match.play(move, thought);
    update();
  }

  async function hint() {
    if (!table.isOpen()) return;
    const current = begin();
    tell(say(TEXTS.seeking));
    const thought = await think(STRONGEST);
    const move = thought && current() && match.find(thought.line[0]);
    if (!move) return;
    table.point(move.path);
    tell(say(TEXTS.advice, { move: move.text }));
  }

  function undo() {
    if (table.isHalfMade()) return table.cancel();
    const index = match.beforeLast(isReader);
    if (index < 0 && !replaced.length) return;
    if (index >= 0) match.rewind(index);
    else match = replaced.pop() ?? match;
    selects.rules.value = match.game.rules;
    update();
  }

  function restart() {
    const rules = selects.rules.value;
    const begun = match.beforeLast(isReader) >= 0;
    // A second click must not put an empty game between the reader and the one that was lost.
    if (begun || (!replaced.length && rules !== match.game.rules)) replaced.push(match);
    match = new Match(engine, rules, data.fen);
    update();
    if (replaced.length) tell(say(TEXTS.replaced));
  }

  onRestore((state) => {
    for (const [name, { choices }] of Object.entries(TEXTS.settings)) {
      if (Object.hasOwn(choices, state[name])) selects[name].value = state[name];
    }
    match = new Match(engine, selects.rules.value, data.fen);
    for (const text of `${state.moves}`.split(" ")) {
      const move = match.find(text);
      if (!move) break;
      match.play(move);
    }
    update();
  });

  const labels = Object.entries(TEXTS.settings).map(([name, { label }]) =>
    el("label", {}, say(label), selects[name]),
  );
  const side = el(
    "div",
    { class: "side" },
    status,
    el("div", { class: "actions" }, ...buttons),
    list.element,
  );
  root.append(
    el("div", { class: "settings" }, ...labels),
    el("div", { class: "game" }, table.element, side),
    panel.element,
  );
  // A slide scales the whole widget to its height, and the hall has come for the board.
  addEventListener("slide", () => (panel.element.hidden = true));
  show();
}

loadEngine(wasm).then((engine) => start((shell) => build(shell, engine)), giveUp);
