// Predict mode: asks for the next move, answers with feedback, and keeps the score.

import { el, say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { QUESTION, iconButton } from "./icons.js";
import { createPicker } from "./picker.js";
import { isGivenAway, questionsOf } from "./questions.js";

/** @import { Posed } from "./questions.js" */
/** @typedef {ReturnType<typeof createQuiz>} Quiz */

/** Browsers do not all count taps, so two that are this close in time and place are a double one. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PX] = [350, 12];
const TEXTS = catalogue("runtime.player");

/**
 * The second half of a double click would hit the next question, so it goes nowhere.
 * @param {HTMLElement} root
 */
function dropDoubleClicks(root) {
  /** @type {PointerEvent | undefined} */
  let last;
  let isTap = false;
  /** @param {PointerEvent} event */
  function note(event) {
    const { timeStamp = -Infinity, screenX = 0, screenY = 0 } = last ?? {};
    const isNear = Math.hypot(event.screenX - screenX, event.screenY - screenY) < DOUBLE_TAP_PX;
    isTap = event.pointerType === "touch" && isNear && event.timeStamp - timeStamp < DOUBLE_TAP_MS;
    last = event;
  }
  /** @param {MouseEvent} event */
  function drop(event) {
    const isSecond = event.detail > 1 || (event.detail && isTap);
    if (isSecond && root.matches(".predicting")) event.stopPropagation();
  }
  root.addEventListener("pointerdown", note);
  root.addEventListener("click", drop, true);
}

/**
 * @param {import("./player.js").Player} player
 * @param {import("./transport.js").Transport} transport
 * @param {Map<string | undefined, HTMLElement>} canvases
 */
export function createQuiz(player, transport, canvases) {
  const { root } = player.page;
  const toggle = iconButton(QUESTION, TEXTS.predict, "", () => turn(!player.score));
  const button = el("button", { onclick: advance });
  const verdict = el("p", { class: "verdict" });
  const score = el("p");
  const prompt = el("p", { class: "prompt" });
  const choices = el("div", { class: "choices" });
  const element = el(
    "div",
    { class: "quiz", hidden: true },
    el("div", {}, button, verdict, score),
    prompt,
    choices,
  );
  toggle.ariaPressed = "false";
  // Enter, held down, would run through all questions.
  element.onkeydown = (event) =>
    void (event.repeat && event.key === "Enter" && event.preventDefault());
  dropDoubleClicks(root);

  /** @type {Posed[]} */
  let questions = [];
  /** @type {Posed | undefined} The question that waits for an answer. */
  let open;
  let reserved = 0;

  const upcoming = () => questions.find(({ step }) => step > player.index);
  const offer = createPicker((picked) => {
    verdict.textContent = "";
    if (picked.length === open?.answer.length) judge(picked);
  });

  /** @param {Posed} [question] None shows only the feedback. */
  function present(question) {
    const focused = document.activeElement;
    const [right, asked] = player.score ?? [];
    if (question && !question.early) player.go(question.step - (question.lead ?? 1));
    open = question;
    prompt.textContent = say(question?.text ?? (upcoming() ? "" : TEXTS.finished));
    score.textContent = asked ? say(TEXTS.score, { right, asked }) : "";
    button.textContent = say(question ? TEXTS.reveal : upcoming() ? TEXTS.next : TEXTS.restart);
    button.className = question ? "" : "primary";
    choices.replaceChildren(
      ...(question?.choices ?? []).map((choice, k) =>
        el("button", { onclick: () => judge([`${k}`]) }, choice),
      ),
    );
    // The box only grows, so the picture gives way to it once and then stands still.
    if (element.offsetHeight > reserved) {
      element.style.minHeight = `${(reserved = element.offsetHeight)}px`;
      player.refit();
    }
    offer(canvases.get(question?.view));
    // The keyboard must not be left on something that has gone.
    if (!focused?.matches("body, body :is(button, input, textarea, select, [role])")) {
      button.focus({ preventScroll: true });
    }
    player.remember();
    player.page.announce(
      `${verdict.textContent} ${player.steps[player.index].text} ${score.textContent} ${prompt.textContent}`,
    );
  }

  /** @param {unknown[]} picked Empty if the reader gives up. */
  function judge(picked) {
    const { answer, step } = /** @type {Posed} */ (open);
    const hit = answer.every((one) => picked.includes(`${one}`));
    const [right, asked] = player.score ?? [0, 0];
    player.score = [right + +hit, asked + 1];
    verdict.textContent = picked.length ? say(hit ? TEXTS.right : TEXTS.wrong) : "";
    verdict.className = hit ? "verdict" : "verdict error";
    transport.jump(step);
    present(upcoming()?.early ? upcoming() : undefined);
  }

  /** The one button: solves the open question, goes on to the next, or starts again. */
  function advance() {
    if (open) return judge([]);
    if (!upcoming()) {
      player.score = [0, 0];
      player.go(0);
    }
    verdict.textContent = "";
    present(upcoming());
  }

  /**
   * @param {boolean} on
   * @param {number[]} [earlier] The score to go on from.
   */
  function turn(on, earlier) {
    player.score = on ? (earlier ?? [0, 0]) : undefined;
    toggle.ariaPressed = `${root.classList.toggle("predicting", on)}`;
    element.hidden = !(transport.element.hidden = on);
    questions = on ? questionsOf(player.steps) : [];
    open = undefined;
    for (const part of [verdict, prompt, choices]) part.replaceChildren();
    element.style.minHeight = `${(reserved = 0)}`;
    offer();
    transport.stop();
    if (!on) return player.refit();
    const next = upcoming();
    if (earlier) {
      const isOpen = next && (next.early || next.step === player.index + (next.lead ?? 1));
      return present(isOpen ? next : undefined);
    }
    if (next && isGivenAway(next, player.index, player.steps, questions)) player.go(next.step);
    advance();
  }

  player.onLoaded.push((state) => {
    const [, ...earlier] = (/^(\d+)-(\d+)$/.exec(state?.predict ?? "") ?? []).map(Number);
    const isResumed = earlier[0] <= earlier[1];
    if (isResumed || player.score) turn(isResumed || !state, isResumed ? earlier : undefined);
  });
  return { element, toggle, advance };
}
