// Turns keys, buttons and swipes into the name of a key.

import { all } from "../paper/elements.js";

const SWIPE_PX = 50;
/** How long the buttons show after the mouse has moved. */
const POINTING_MS = 2500;

/** @param {(key: string, shift: boolean) => boolean} press Says whether the key has a use. */
export function listen(press) {
  const { body } = document;
  addEventListener("keydown", (event) => {
    const { key, target, shiftKey, altKey, ctrlKey, metaKey } = event;
    const users = `:read-write, input, select, video, audio${key === " " ? ", button, summary" : ""}${/^Arrow[UD]/.test(key) ? ", .spoken" : ""}`;
    const isUsed = target instanceof Element && target.matches(users) && !key.startsWith("Page");
    if (!(isUsed || altKey || ctrlKey || metaKey) && press(key, shiftKey)) event.preventDefault();
  });
  for (const button of all(body, ".bar button:not(.scheme)")) {
    button.addEventListener("click", ({ detail }) => {
      // After a click, Space should go on and not press this button again.
      if (detail) button.blur();
      press(button.getAttribute("aria-keyshortcuts") ?? "", false);
    });
  }

  /** @type {Touch | undefined} */
  let start;
  addEventListener(
    "touchstart",
    ({ touches }) => (start = touches.length > 1 ? undefined : touches[0]),
  );
  addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start || (visualViewport?.scale ?? 1) > 1.01) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down)))
      press(across < 0 ? "PageDown" : "PageUp", false);
  });

  let timer = 0;
  addEventListener("pointermove", () => {
    body.classList.add("pointing");
    clearTimeout(timer);
    timer = setTimeout(() => body.classList.remove("pointing"), POINTING_MS);
  });
}
