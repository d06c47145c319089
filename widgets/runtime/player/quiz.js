// Predict mode: asks for the next move, answers with feedback, and keeps the score.

import { el, say } from "../frame/dom.js";
import { announce } from "../frame/page.js";
import { questionsOf } from "./questions.js";
import { canvases } from "./stage.js";
import { go, index, onLoaded, steps } from "./state.js";
import { AGAIN, jump } from "./transport.js";

/** @import { Posed } from "./questions.js" */

const REVEAL = { de: "Auflösen", en: "Show me" };
const NEXT = { de: "Weiter", en: "Next" };
const RIGHT = { de: "✓ Richtig!", en: "✓ Right!" };
const WRONG = { de: "✗ Leider nicht.", en: "✗ Not quite." };
const SCORE = { de: "{right} von {asked} richtig", en: "{right} of {asked} right" };
const FINISHED = { de: "Geschafft!", en: "Finished!" };

const button = el("button", { onclick: advance });
const verdict = el("p", { class: "verdict" });
const score = el("p");
const prompt = el("p", { class: "prompt" });
const choices = el("div", { class: "choices" });
export const quiz = el(
  "div",
  { class: "quiz", hidden: true },
  el("div", {}, button, verdict, score),
  prompt,
  choices,
);

/** @type {Posed[]} */
let questions = [];
/** @type {Posed | undefined} The question that waits for an answer. */
let open;
/** @type {SVGElement[]} The nodes of the picture that act as buttons. */
let targets = [];
let right = 0;
let asked = 0;

const upcoming = () => questions.find(({ step }) => step > index);

/** @param {string} [view] The panel in which the reader picks from now on. */
function offer(view) {
  const next = /** @type {SVGElement[]} */ ([
    ...(canvases.get(view)?.querySelectorAll("[data-pick]") ?? []),
  ]);
  for (const target of targets) {
    target.role = target.ariaLabel = target.ariaPressed = target.onclick = target.onkeydown = null;
    if (!next.includes(target)) target.removeAttribute("tabindex");
  }
  targets[0]?.closest("svg")?.setAttribute("role", "img");
  next[0]?.closest("svg")?.setAttribute("role", "group");
  for (const target of (targets = next)) {
    const pick = (/** @type {Event} */ event) => {
      event.preventDefault();
      target.ariaPressed = `${target.ariaPressed !== "true"}`;
      const picked = targets.filter((one) => one.ariaPressed === "true");
      if (picked.length === open?.answer.length) judge(picked.map((one) => one.dataset.pick));
    };
    target.role = "button";
    target.tabIndex = 0;
    target.ariaLabel = `${target.dataset.name ?? target.dataset.pick}`;
    target.ariaPressed = "false";
    target.onclick = pick;
    target.onkeydown = (event) => void (["Enter", " "].includes(event.key) && pick(event));
  }
}

/** @param {Posed} [question] None shows only the feedback. */
function present(question) {
  const focused = document.activeElement;
  if (question && !question.early) go(question.step - 1);
  open = question;
  prompt.textContent = say(question?.text ?? (upcoming() ? "" : FINISHED));
  score.textContent = asked ? say(SCORE, { right, asked }) : "";
  button.textContent = say(question ? REVEAL : upcoming() ? NEXT : AGAIN);
  button.className = question ? "" : "primary";
  choices.replaceChildren(
    ...(question?.choices ?? []).map((choice, k) =>
      el("button", { onclick: () => judge([`${k}`]) }, choice),
    ),
  );
  offer(question?.view);
  // The keyboard must not be left on something that has gone.
  if (!focused?.matches("body, body :is(button, input, select, [role])")) button.focus();
  announce(
    `${verdict.textContent} ${steps[index].text} ${score.textContent} ${prompt.textContent}`,
  );
}

/** @param {unknown[]} picked Empty if the reader gives up. */
function judge(picked) {
  const { answer, step } = /** @type {Posed} */ (open);
  const hit = answer.every((one) => picked.includes(`${one}`));
  asked++;
  right += +hit;
  verdict.textContent = picked.length ? say(hit ? RIGHT : WRONG) : "";
  verdict.className = hit ? "verdict" : "verdict error";
  jump(step);
  present(upcoming()?.early ? upcoming() : undefined);
}

/** The one button: solves the open question, goes on to the next, or starts again. */
export function advance() {
  if (open) return judge([]);
  if (!upcoming()) {
    right = asked = 0;
    go(0);
  }
  verdict.textContent = "";
  present(upcoming());
}

/** @param {boolean} on */
export function turnQuiz(on) {
  quiz.hidden = !on;
  questions = on ? questionsOf(steps) : [];
  open = undefined;
  right = asked = 0;
  if (on) advance();
  else offer();
}

onLoaded.push(() => turnQuiz(!quiz.hidden));
