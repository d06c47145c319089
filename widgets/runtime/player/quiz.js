// Predict mode: asks for the next move, answers with feedback, and keeps the score.

import { el, say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { questionsOf } from "./questions.js";

/** @import { Posed } from "./questions.js" */
/** @typedef {ReturnType<typeof createQuiz>} Quiz */

const TEXTS = catalogue("runtime.player");

/**
 * @param {import("./player.js").Player} player
 * @param {import("./transport.js").Transport} transport
 * @param {Map<string | undefined, HTMLElement>} canvases
 */
export function createQuiz(player, transport, canvases) {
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

  /** @type {Posed[]} */
  let questions = [];
  /** @type {Posed | undefined} The question that waits for an answer. */
  let open;
  /** @type {SVGElement[]} The nodes of the picture that act as buttons. */
  let targets = [];
  let right = 0;
  let asked = 0;

  const upcoming = () => questions.find(({ step }) => step > player.index);

  /** @param {string} [view] The panel in which the reader picks from now on. */
  function offer(view) {
    const next = /** @type {SVGElement[]} */ ([
      ...(canvases.get(view)?.querySelectorAll("[data-pick]") ?? []),
    ]);
    for (const target of targets) {
      target.role =
        target.ariaLabel =
        target.ariaPressed =
        target.onclick =
        target.onkeydown =
          null;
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
    if (question && !question.early) player.go(question.step - 1);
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
    offer(question?.view);
    // The keyboard must not be left on something that has gone.
    if (!focused?.matches("body, body :is(button, input, select, [role])")) button.focus();
    player.page.announce(
      `${verdict.textContent} ${player.steps[player.index].text} ${score.textContent} ${prompt.textContent}`,
    );
  }

  /** @param {unknown[]} picked Empty if the reader gives up. */
  function judge(picked) {
    const { answer, step } = /** @type {Posed} */ (open);
    const hit = answer.every((one) => picked.includes(`${one}`));
    asked++;
    right += +hit;
    verdict.textContent = picked.length ? say(hit ? TEXTS.right : TEXTS.wrong) : "";
    verdict.className = hit ? "verdict" : "verdict error";
    transport.jump(step);
    present(upcoming()?.early ? upcoming() : undefined);
  }

  /** The one button: solves the open question, goes on to the next, or starts again. */
  function advance() {
    if (open) return judge([]);
    if (!upcoming()) {
      right = asked = 0;
      player.go(0);
    }
    verdict.textContent = "";
    present(upcoming());
  }

  /** @param {boolean} on */
  function turn(on) {
    element.hidden = !on;
    questions = on ? questionsOf(player.steps) : [];
    open = undefined;
    right = asked = 0;
    if (on) advance();
    else offer();
  }

  player.onLoaded.push(() => turn(!element.hidden));
  return { element, advance, turn };
}
