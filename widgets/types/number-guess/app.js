// The game that guesses the reader's number from seven answers.

import { catalogue, seeded } from "kreide";
import { el, revealEnd, say, start } from "kreide/app";
import { BITS, deal, guess, tableOf } from "./game.js";
import { createWorking, reasoning } from "./working.js";
import "./style.css";

const TEXTS = catalogue("types.number-guess");

const SIDE = 8;
const SEEDS = 1e9;
/** The initials of both languages' answers. */
const KEYS = new Map(Object.entries({ j: true, y: true, n: false }));

/** `bit` is the one being explained, or 0. */
const newGame = () => ({
  seed: Math.floor(Math.random() * SEEDS),
  answers: /** @type {boolean[]} */ ([]),
  bit: 0,
});

/** @param {import("../../types").State} state */
function readGame({ seed, answers = "", bit }) {
  if (!/^\d{1,9}$/.test(seed) || !/^[01]{0,7}$/.test(answers)) return null;
  const explained = answers.length === BITS.length && BITS.includes(+bit);
  return { seed: +seed, answers: [...answers].map((a) => a === "1"), bit: explained ? +bit : 0 };
}

/**
 * The second click of a double click would answer a table that the reader has not seen.
 * @type {(action: () => unknown) => (event: MouseEvent) => void}
 */
const singly = (action) => (event) => void (event.detail > 1 || action());

function createTable() {
  const caption = el("caption", { class: "sr-only" });
  const cells = Array.from({ length: SIDE * SIDE }, () => el("td"));
  const rows = Array.from({ length: SIDE }, (_, y) =>
    el("tr", {}, ...cells.slice(y * SIDE, (y + 1) * SIDE)),
  );
  const element = el("table", { class: "numbers" }, caption, el("tbody", {}, ...rows));
  return {
    element,
    /** @type {(numbers: number[], round: number, found: number | null) => void} */
    show(numbers, round, found) {
      caption.textContent = say(TEXTS.table, { round });
      // Two tables can begin alike, so a change of parity restarts the fade that marks a new one.
      element.dataset.parity = `${round % 2}`;
      cells.forEach((cell, k) => {
        cell.textContent = `${numbers[k]}`;
        cell.classList.toggle("found", numbers[k] === found);
      });
    },
  };
}

start(({ root, announce, save, onRestore }) => {
  let game = newGame();
  const finished = () => game.answers.length === BITS.length;

  /** @param {Partial<typeof game>} change */
  function update(change) {
    game = { ...game, ...change };
    announce(render());
  }

  /** @param {boolean} yes */
  function answer(yes) {
    if (!finished()) update({ answers: [...game.answers, yes] });
  }

  function takeBack() {
    if (game.answers.length) update({ answers: game.answers.slice(0, -1), bit: 0 });
  }

  function explain() {
    if (!finished()) return;
    update({ bit: game.bit ? 0 : BITS[0] });
    if (game.bit) revealEnd();
  }

  /** @type {(text: string, action: () => void, attrs?: Record<string, string>) => HTMLElement} */
  const button = (text, action, attrs) =>
    el("button", { onclick: singly(action), ...attrs }, say(text));

  const table = createTable();
  const working = createWorking((bit) => update({ bit }));
  const segments = BITS.map(() => el("i"));
  const progress = el(
    "div",
    { role: "progressbar", "aria-label": say(TEXTS.progress), "aria-valuemax": BITS.length },
    ...segments,
  );
  const status = el("p", { class: "muted" });
  const yesNo = [
    button(TEXTS.yes, () => answer(true), { class: "primary", "aria-keyshortcuts": "Y J" }),
    button(TEXTS.no, () => answer(false), { class: "primary", "aria-keyshortcuts": "N" }),
  ];
  const back = button(TEXTS.back, takeBack, { class: "back", "aria-keyshortcuts": "Backspace" });
  const keys = el("p", { class: "keys muted" }, say(TEXTS.keys));
  const result = el("strong");
  const how = button(TEXTS.how, explain, { "aria-controls": "working" });
  const restart = button(TEXTS.restart, () => update(newGame()));

  /** Shows the game and returns what a screen reader should hear. */
  function render() {
    const { seed, answers, bit } = game;
    const questions = deal(seeded(seed));
    const number = finished() ? guess(questions, answers) : null;
    const shown = bit
      ? questions.findIndex((question) => question.bit === bit)
      : Math.min(answers.length, BITS.length - 1);
    const round = shown + 1;

    table.show(tableOf(questions[shown]), round, number);
    segments.forEach((segment, k) => {
      segment.classList.toggle("answered", k < answers.length);
      segment.classList.toggle("shown", k === shown && (!!bit || !finished()));
    });
    progress.ariaValueNow = `${answers.length}`;
    status.textContent = say(finished() && !bit ? TEXTS.finished : TEXTS.round, { round });
    result.textContent = `${number ?? "?"}`;
    root.classList.toggle("finished", finished());
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    for (const choice of yesNo) choice.ariaDisabled = `${finished()}`;
    back.ariaDisabled = `${!answers.length}`;
    how.ariaDisabled = `${!finished()}`;
    how.ariaExpanded = `${!!bit}`;
    working.element.hidden = !bit;
    save({ seed: `${seed}`, answers: answers.map(Number).join(""), ...(bit && { bit: `${bit}` }) });

    if (number === null) return `${status.textContent}. ${say(TEXTS.ask)}`;
    if (!bit) return say(TEXTS.found, { number });
    const sentence = reasoning(questions[shown], answers[shown], round);
    working.show(number, bit, sentence);
    return sentence;
  }

  root.append(
    el("div", { class: "intro" }, el("p", {}, say(TEXTS.think)), progress, status),
    table.element,
    el("div", { class: "answers" }, el("p", {}, say(TEXTS.ask)), ...yesNo, back, keys),
    el(
      "div",
      { class: "outcome" },
      el("p", { class: "result" }, el("small", {}, say(TEXTS.yours)), " ", result),
      how,
      restart,
    ),
    working.element,
  );
  render();

  addEventListener("keydown", (event) => {
    const { key, repeat, ctrlKey, altKey, metaKey, target } = event;
    // Held down on a button, Enter would answer all seven questions.
    if (repeat && key === "Enter") event.preventDefault();
    if (repeat || ctrlKey || altKey || metaKey || target instanceof HTMLInputElement) return;
    const yes = KEYS.get(key.toLowerCase());
    if (yes !== undefined) answer(yes);
    if (key === "Backspace") takeBack();
  });
  onRestore((state) => {
    game = readGame(state) ?? game;
    render();
  });
});
