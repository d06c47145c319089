// The questions that a recording holds, for predict mode.

import { seeded, shuffle } from "../recorder/random.js";
import { catalogue } from "../recorder/text.js";

/** @import { Question, Step, Text } from "../../types" */
/** @typedef {Omit<Question, "text"> & {text: Text, step: number}} Posed */

const CHOICES = 3;
const NEAR = 6;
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
 * The wrong choices are drawn from the sentences around the right one, which sound likely. The
 * last sentence is never among them, as it tells the result.
 * @param {Step[]} steps
 * @param {number} index
 */
function aboutSentence(steps, index) {
  const [random, right] = [seeded(index + steps.length), steps[index].text];
  const near = steps.slice(Math.max(0, index - NEAR), Math.min(index + NEAR, steps.length - 1));
  const wrong = [...new Set(near.map((step) => step.text))].filter((text) => text !== right);
  const choices = shuffle([right, ...shuffle(wrong, random).slice(0, CHOICES - 1)], random);
  return wrong[0] && { text: TEXTS.whatNext, choices, answer: [choices.indexOf(right)] };
}

/**
 * Whether a step on the way to an early question already points at its answer.
 * @type {(question: Posed, index: number, steps: Step[], all: Posed[]) => boolean}
 */
export const isGivenAway = ({ early, view = "", answer }, index, steps, all) =>
  !!early &&
  !all.some(({ step }) => step === index) &&
  answer.some((one) => steps[index].views[view]?.marks?.[one]);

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
  return own.length ? own : gather((_, k) => aboutSentence(steps, k));
}
