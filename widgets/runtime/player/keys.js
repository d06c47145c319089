// The keyboard, and a clicker in projector mode. A control that uses a key itself keeps it.

import { html } from "../frame/page.js";
import { project, projecting } from "./projector.js";
import { advance, quiz } from "./quiz.js";
import { last } from "./state.js";
import { jump, stepBack, stepOn, togglePlay } from "./transport.js";

const blank = () => html.classList.toggle("blank");

/** @returns {Record<string, false | (() => void)>} */
function bindings() {
  const free = !!quiz.hidden;
  const [on, back] = [free ? stepOn : advance, free && stepBack];
  return {
    ArrowRight: on,
    ArrowLeft: back,
    ...(free && { Home: () => jump(0), End: () => jump(last), " ": togglePlay }),
    ...(projecting && {
      ArrowDown: on,
      ArrowUp: back,
      PageDown: on,
      PageUp: back,
      Escape: () => project(false),
      ".": blank,
      b: blank,
    }),
  };
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { key, altKey, ctrlKey, metaKey } = event;
  const owners = `input:not([type=range]), select${key === " " ? ", button" : ""}`;
  const action = bindings()[key];
  if (!action || altKey || ctrlKey || metaKey) return;
  if (/** @type {Element} */ (event.target).matches(owners) && !key.startsWith("Page")) return;
  event.preventDefault();
  action();
}
