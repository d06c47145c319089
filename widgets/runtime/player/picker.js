// Lets the reader pick nodes of a picture, by pointer or keyboard.

/** @type {Record<string, number | undefined>} */
const WAYS = { ArrowRight: 1, ArrowLeft: -1 };

/** @param {(picked: (string | undefined)[]) => void} onPick Gets all that is picked so far. */
export function createPicker(onPick) {
  /** @type {SVGElement[]} The nodes of the picture that act as buttons. */
  let targets = [];

  /** @param {SVGElement} target */
  function pick(target) {
    target.ariaPressed = `${target.ariaPressed !== "true"}`;
    onPick(targets.filter((one) => one.ariaPressed === "true").map((one) => one.dataset.pick));
  }

  /** @type {(event: KeyboardEvent, index: number) => void} */
  function onKey(event, index) {
    const way = WAYS[event.key];
    if (event.altKey || (!way && !["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    if (way) targets[index + way]?.focus();
    else if (!event.repeat) pick(targets[index]);
  }

  /** @param {HTMLElement} [canvas] The picture in which the reader picks from now on. */
  return function offer(canvas) {
    const next = /** @type {SVGElement[]} */ ([...(canvas?.querySelectorAll("[data-pick]") ?? [])]);
    for (const target of targets) {
      target.role = target.ariaLabel = target.ariaPressed = null;
      target.onclick = target.onkeydown = null;
      if (!next.includes(target)) target.removeAttribute("tabindex");
    }
    targets[0]?.closest("svg")?.setAttribute("role", "img");
    next[0]?.closest("svg")?.setAttribute("role", "group");
    (targets = next).forEach((target, index) => {
      target.role = "button";
      target.tabIndex = 0;
      target.ariaLabel = `${target.dataset.name ?? target.dataset.pick}`;
      target.ariaPressed = "false";
      target.onclick = () => pick(target);
      target.onkeydown = (event) => onKey(event, index);
    });
  };
}
