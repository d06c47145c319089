// The reader's own input: the form, and the worker that records it.

import { el, language, say, spawn } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { CHECK, SHUFFLE, dress, iconButton, labelled } from "./icons.js";

/** @import { Editor, Fields, RecordingSource, State, Text, WorkerReply } from "../../types" */

const TIME_LIMIT_MS = 4000;
const EXAMPLE = "example";
const OWN = "own";
const TEXTS = catalogue("runtime.player");

/** Counts the editors on the page, each of which needs an id for its message. */
let editors = 0;

/** @type {(attributes: Record<string, any>, choices: Record<string, Text>) => HTMLSelectElement} */
const menu = (attributes, choices) =>
  el(
    "select",
    attributes,
    ...Object.entries(choices).map(([value, name]) => el("option", { value }, say(name))),
  );

/** @type {(player: import("./player.js").Player, editor: Editor) => RecordingSource} */
export function createEditor(player, editor) {
  const { fields: usual, labels, menus, arrangements, hint, multiline, lines } = editor;
  const [example] = player.authored;
  const names = Object.keys(usual);
  const message = el("p", { id: `error-${++editors}`, class: "error", role: "alert" });
  const inputs = names.map((name, k) =>
    menus[name]
      ? menu({ name, onchange: () => record(written()) }, menus[name])
      : el(multiline && !k ? "textarea" : "input", {
          name,
          placeholder: !k && hint,
          spellcheck: "false",
          "aria-describedby": message.id,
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
   * @param {State} [state]
   * @param {string} [arrangement]
   * @param {(error?: string) => void} [report] Takes the outcome, in place of this form's message.
   */
  function record(fields, state, arrangement, report) {
    /** @type {typeof settle} */
    const fail = (error, field) => (report ? (settle(), report(error)) : settle(error, field));
    settle();
    timer = setTimeout(() => fail(say(TEXTS.tooLong)), TIME_LIMIT_MS);
    const refused = () => settle(say(TEXTS.noWorker));
    try {
      worker = spawn();
    } catch {
      // Where other browsers report a forbidden worker later, WebKit throws.
      return refused();
    }
    worker.onerror = refused;
    worker.onmessage = (/** @type {MessageEvent<WorkerReply>} */ { data: reply }) => {
      if ("error" in reply) return fail(reply.error, reply.field);
      player.load(reply.recorded, state, reply.fields);
      choice.value = arrangement ?? OWN;
      report?.();
    };
    // A value that does not fit the setup is the value's fault, so the setup must not give way.
    const untouched = names.filter(
      (name) => name !== "setup" && fields[name] === (player.typed?.[name] ?? usual[name]),
    );
    worker.postMessage({ fields, untouched, arrangement, language, lines });
  }

  /** @param {string} arrangement */
  function arrange(arrangement) {
    if (arrangement === EXAMPLE) player.load(example);
    else if (arrangement !== OWN) record(player.typed ?? usual, undefined, arrangement);
  }

  const [first] = Object.keys(arrangements);
  const choices = {
    [EXAMPLE]: TEXTS.example,
    ...arrangements,
    [OWN]: TEXTS.ownInput,
  };
  const choice = menu({ onchange: () => arrange(choice.value) }, choices);
  const again = iconButton(SHUFFLE, TEXTS.newValues, "icon", () =>
    arrange(choice.value in arrangements ? choice.value : first),
  );
  const apply = dress(el("button", { class: "terse" }), CHECK, TEXTS.apply);
  const form = el(
    "form",
    { class: "editor" },
    el("div", {}, labelled(TEXTS.arrangement, choice), first && again),
    el("div", {}, ...inputs.map((input, k) => labelled(labels[k], input)), apply),
    message,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    record(written());
  };
  // In a field of several lines, Enter alone starts a new one.
  form.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  };

  player.onLoad.push(() => {
    settle();
    write(player.typed);
    choice.value = EXAMPLE;
  });

  return {
    element: form,
    change: (input, report) =>
      record({ ...(player.typed ?? usual), input }, undefined, undefined, report),
    restore(state) {
      if (!names.some((name) => name in state)) return player.load(example, state);
      write(state);
      record(written(), state);
    },
  };
}
