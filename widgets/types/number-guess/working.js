// "How did it know?": the guessed number, taken apart bit by bit.

import { catalogue } from "kreide";
import { el, say } from "kreide/app";
import { BITS } from "./game.js";

/** @import { Question } from "./game.js" */

const TEXTS = catalogue("types.number-guess");

/**
 * What one answer gave away.
 * @param {Question} question
 * @param {boolean} answer
 * @param {number} round From 1.
 */
export function reasoning({ bit, set }, answer, round) {
  const facts = { bit, round, answer: say(answer ? TEXTS.yes : TEXTS.no) };
  const shown = say(set ? TEXTS.shownSet : TEXTS.shownClear, facts);
  return `${shown} ${say(answer === set ? TEXTS.added : TEXTS.skipped, facts)}`;
}

/** @param {(bit: number) => void} choose */
export function createWorking(choose) {
  let chosen = 0;
  const digits = BITS.map(() => el("b"));
  const buttons = BITS.map((bit, k) =>
    el("button", { onclick: () => choose(bit) }, el("small", {}, `${bit}`), " ", digits[k]),
  );
  const sum = el("p", { class: "sum" });
  const reason = el("p", { class: "reason" });
  const next = () => choose(chosen >> 1 || BITS[0]);
  const element = el(
    "section",
    { class: "working", id: "working" },
    el("h2", {}, say(TEXTS.working)),
    el("div", {}, el("div", { class: "bits" }, ...buttons), sum),
    el("div", {}, reason, el("button", { onclick: next }, say(TEXTS.next))),
  );

  return {
    element,
    /**
     * @param {number} number
     * @param {number} bit The one to explain.
     * @param {string} sentence
     */
    show(number, bit, sentence) {
      chosen = bit;
      BITS.forEach((value, k) => {
        const digit = number & value ? "1" : "0";
        digits[k].textContent = digit;
        buttons[k].classList.toggle("set", digit === "1");
        buttons[k].ariaLabel = say(TEXTS.bit, { bit: value, digit });
        buttons[k].ariaPressed = `${value === bit}`;
      });
      sum.textContent = `${number} = ${BITS.filter((value) => number & value).join(" + ") || 0}`;
      reason.textContent = sentence;
    },
  };
}
