// The reader's own input: the form, and the worker that records it.

import { el, language, say, spawn } from "../frame/dom.js";
import { CHECK, SHUFFLE, dress, iconButton, labelled } from "./icons.js";
import { authored, data, load, onLoad, typed } from "./state.js";

/** @import { Editor, Fields, Reply } from "../../types" */

const TIME_LIMIT_MS = 4000;
const TOO_LONG = {
  de: "Das dauert zu lange und wurde abgebrochen.",
  en: "This takes too long and was stopped.",
};
const EXAMPLE = "example";
const OWN = "own";

/** @type {import("./index.js").Source} */
export function createEditor() {
  const { fields: usual, labels, arrangements, hint, lines } = /** @type {Editor} */ (data.editor);
  const names = Object.keys(usual);
  const message = el("p", { id: "error", class: "error", role: "alert" });
  const inputs = names.map((name, k) =>
    el("input", {
      name,
      placeholder: !k && hint,
      spellcheck: "false",
      "aria-describedby": "error",
    }),
  );
  const written = () => Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
  /** @type {(fields?: Fields) => void} */
  const write = (fields) =>
    inputs.forEach((one) => (one.value = fields?.[one.name] ?? usual[one.name]));
  /** @type {Worker | undefined} */
  let worker;
  let timer = 0;

  /**
   * Ends the work in progress, with this message or none.
   * @param {string} [field]
   */
  function settle(error = "", field) {
    clearTimeout(timer);
    worker?.terminate();
    message.textContent = error;
    for (const input of inputs) input.ariaInvalid = `${input.name === field}`;
  }

  /**
   * @param {Fields} fields
   * @param {number} [start]
   * @param {string} [arrangement]
   */
  function record(fields, start, arrangement) {
    settle();
    timer = setTimeout(() => settle(say(TOO_LONG)), TIME_LIMIT_MS);
    worker = spawn();
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data: reply }) => {
      if ("error" in reply) return settle(reply.error, reply.field);
      load({ ...authored[0], ...reply.recorded }, start, reply.fields);
      choice.value = arrangement ?? OWN;
    };
    worker.postMessage({ fields, arrangement, language, lines });
  }

  /** @param {string} arrangement */
  function arrange(arrangement) {
    if (arrangement === EXAMPLE) load(authored[0]);
    else if (arrangement !== OWN) record(typed ?? usual, 0, arrangement);
  }

  const [first] = Object.keys(arrangements);
  const choices = {
    [EXAMPLE]: { de: "Beispiel", en: "example" },
    ...arrangements,
    [OWN]: { de: "eigene Eingabe", en: "own input" },
  };
  const choice = el(
    "select",
    { onchange: () => arrange(choice.value) },
    ...Object.entries(choices).map(([value, name]) => el("option", { value }, say(name))),
  );
  const again = iconButton(SHUFFLE, { de: "Neue Werte", en: "New values" }, "icon", () =>
    arrange(choice.value in arrangements ? choice.value : first),
  );
  const apply = dress(el("button", { class: "terse" }), CHECK, { de: "Übernehmen", en: "Apply" });
  const form = el(
    "form",
    { class: "editor" },
    el("div", {}, labelled({ de: "Anordnung", en: "Arrangement" }, choice), first && again),
    el("div", {}, ...inputs.map((input, k) => labelled(labels[k], input)), apply),
    message,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    record(written());
  };

  onLoad.push(() => {
    settle();
    write(typed);
    choice.value = EXAMPLE;
  });

  return [
    form,
    (state, start) => {
      if (!names.some((name) => name in state)) return load(authored[0], start);
      write(state);
      record(written(), start);
    },
  ];
}
