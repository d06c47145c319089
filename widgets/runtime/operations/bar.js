// The controls of a data structure: a field, a button for each operation, and moves between them.

import "./bar.css";
import { el, say } from "../frame/dom.js";
import { iconButton } from "../player/icons.js";
import { catalogue } from "../recorder/text.js";

const TEXTS = catalogue("runtime.operations");
const EARLIER = "m12 3-5 5 5 5M4 3v10";
const LATER = "m4 3 5 5-5 5m8-10v10";
const UNDO = "M3 6h7a3.5 3.5 0 0 1 0 7H6M6 3 3 6l3 3";

/** @type {import("../player/mount.js").Extension} */
export function addOperations(player, transport, source, editor) {
  const { root } = player.page;
  const offered = editor?.operations ?? [];
  /** @type {(text: string) => boolean} */
  const isOperation = (text) =>
    offered.some(([name]) => name.toLowerCase() === text.toLowerCase().split(/[ (]/)[0]);
  const made = () => player.recording.operations?.filter(({ name }) => isOperation(name)) ?? [];
  const message = el("p", { id: "refusal", class: "error", role: "alert" });
  const field = el("input", {
    placeholder: say(TEXTS.value),
    "aria-label": say(TEXTS.value),
    "aria-describedby": message.id,
    autocapitalize: "off",
    hidden: !offered.some(([, , arity]) => arity),
  });
  const current = el("code");

  /** @param {string} [error] */
  function complain(error = "") {
    message.textContent = error;
    field.ariaInvalid = `${!!error}`;
  }

  /** @type {(name: string, arity: number) => void} */
  function perform(name, arity) {
    const names = made().map((one) => one.name);
    const typed = arity ? field.value.trim() : "";
    const input = [...names, isOperation(typed) ? typed : `${name} ${typed}`].join(", ");
    source.change?.(input, (error) => {
      if (error) return complain(error);
      if (arity) field.value = "";
      transport.jump(made()[names.length].first - 1);
      // A lecturer steps through it with the clicker, and a reader at home watches it.
      if (root.closest(".projector")) root.focus();
      else transport.togglePlay();
    });
  }

  function takeBack() {
    const names = made().map((one) => one.name);
    if (!names.pop()) return;
    source.change?.(names.join(", "), (error) =>
      error ? complain(error) : transport.jump(player.last),
    );
  }

  const ends = () => made().map(({ last }) => last);
  const earlier = iconButton(EARLIER, TEXTS.earlier, "icon", () =>
    transport.jump(
      ends().findLast((last) => last < player.index - +(player.index === player.last)) ?? 0,
    ),
  );
  const later = iconButton(LATER, TEXTS.later, "icon", () =>
    transport.jump(ends().find((last) => last > player.index) ?? player.last),
  );
  const undo = iconButton(UNDO, TEXTS.undo, "icon", takeBack);
  const buttons = offered.map(([name, label, arity]) =>
    el("button", { onclick: () => perform(name, arity) }, label),
  );
  transport.element.append(
    el(
      "form",
      { class: "operations", onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
      el("div", {}, earlier, current, later, undo),
      el("div", {}, field, ...buttons),
      message,
    ),
  );

  player.onLoad.push(complain);
  player.onShow.push(() => {
    const { index, last } = player;
    current.textContent = made().find((one) => one.first <= index && index <= one.last)?.name ?? "";
    earlier.ariaDisabled = `${!index}`;
    later.ariaDisabled = `${index === last}`;
    undo.ariaDisabled = `${!made().length}`;
  });
}
