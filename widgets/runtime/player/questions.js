// The questions that a recording holds, for predict mode.

import { catalogue } from "../recorder/text.js";

/** @import { Question, Step, Text } from "../../types" */
/** @typedef {Omit<Question, "text"> & {text: Text, step: number}} Posed */

const CHOICES = 3;
const TEXTS = catalogue("runtime.player");

/** @param {Step} step */
function aboutSwap({ kind, views }) {
  for (const view in views) {
    const { marks = {} } = views[view];
    const answer = Object.keys(marks).filter((place) => marks[place] === "swap");
    if (kind === "swap" && answer.length === 2)
      return { text: TEXTS.whichTwo, view, answer, early: true };
  }
}

/**
 * The wrong choices are the sentences after the right one, which sound likely. Sorting hides it.
 * @param {Step[]} coming
 */
function aboutSentence(coming) {
  const choices = [...new Set(coming.map((step) => step.text))].sort();
  return choices[1] && { text: TEXTS.whatNext, choices, answer: [choices.indexOf(coming[0].text)] };
}

/**
 * Each with the index of the step that answers it.
 * @param {Step[]} steps
 */
export function questionsOf(steps) {
  /** @type {(ask: (step: Step, index: number) => any) => Posed[]} */
  const gather = (ask) =>
    steps.flatMap((one, step) => {
      const question = step && ask(one, step);
      return question ? { text: TEXTS.whichOne, ...question, step } : [];
    });
  const own = gather((step) => step.ask ?? aboutSwap(step));
  return own.length ? own : gather((_, k) => aboutSentence(steps.slice(k, k + CHOICES)));
}
