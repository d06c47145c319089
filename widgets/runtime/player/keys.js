// The keyboard. A control that uses a key itself keeps it.

/** @import { Player } from "./player.js" */
/** @import { Quiz } from "./quiz.js" */
/** @import { Transport } from "./transport.js" */
/** @typedef {Record<string, (() => void) | undefined>} Keys What each key does at present. */

/** @type {(player: Player, transport: Transport, quiz: Quiz) => Keys} */
export function keysFor(player, { jump, togglePlay }, quiz) {
  if (!quiz.element.hidden) return { ArrowRight: quiz.advance };
  return {
    ArrowRight: () => jump(player.index + 1),
    ArrowLeft: () => jump(player.index - 1),
    Home: () => jump(0),
    End: () => jump(player.last),
    " ": togglePlay,
  };
}

/** @type {(event: KeyboardEvent, keys: Keys) => void} */
export function onKey(event, keys) {
  const { key, altKey, ctrlKey, metaKey } = event;
  const target = /** @type {Element} */ (event.target);
  const action = keys[key];
  if (!action || altKey || ctrlKey || metaKey || event.defaultPrevented) return;
  // In the hall, Space plays whichever button was clicked last.
  const buttons = key === " " && !target.closest(".projector") ? ", button" : "";
  const isOwn = target.matches(
    `input:not([type=range]), textarea, select, .pane, .table[tabindex="0"]${buttons}`,
  );
  if (isOwn && !/^(Page|Escape)/.test(key)) return;
  event.preventDefault();
  // A key that is held down would run through all questions.
  if (!event.repeat || !document.querySelector(".predicting")) action();
}
