// The page of an exercise: the task, the verdict on an answer, and a player to watch the work.

import { el, language, say, spawn } from "../frame/dom.js";
import { announce, data, height, link, open, root, save } from "../frame/page.js";
import { onKey } from "../player/keys.js";
import { mount } from "../player/mount.js";
import { unpacked } from "../player/unpack.js";
import { catalogue } from "../recorder/text.js";
import { createForm, drawInto } from "./form.js";
import "./page.css";

/** @import { Shown, State, View } from "../../types" */
/** @import { Field } from "./form.js" */
/** @import { Panels, Task } from "./types" */
/** @typedef {{task: Task, start?: Panels, recorded: Shown}} Posed */

const TEXTS = catalogue("runtime.exercise");
const TIME_LIMIT_MS = 4000;
const FALLBACK_WIDTH = 320;

/**
 * The build has recorded the first tasks. A worker records the others from inputs that it drew.
 * @type {(index: number) => Promise<Posed>}
 */
async function posed(index) {
  const { tasks, recordings, draws, survey, lines } = data;
  if (index < tasks.length) return { ...tasks[index], recorded: unpacked(recordings[index]) };
  const worker = spawn();
  worker.postMessage({ ...draws[index - tasks.length], survey, language, lines });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data: reply }) => resolve(reply);
    worker.onerror = reject;
    setTimeout(reject, TIME_LIMIT_MS);
  }).finally(() => worker.terminate());
}

/**
 * Marks the fields up to the first wrong one, and gives that and a sentence about it.
 * @type {(fields: Field[]) => [string, Field?]}
 */
function verdictOn(fields) {
  const wrong = fields.find((field) => !field.isRight());
  const end = wrong ? fields.indexOf(wrong) : fields.length;
  fields.forEach(({ input }, k) => {
    input.classList.toggle("right", k < end && !!input.value);
    input.ariaInvalid = `${k === end}`;
  });
  if (!wrong) return [say(TEXTS.right)];
  const isBegun = (wrong.row ?? [wrong.input]).some((input) => input.value.trim());
  const text = wrong.isSurplus
    ? TEXTS.surplus
    : isBegun
      ? TEXTS.wrong
      : end
        ? TEXTS.soFar
        : TEXTS.begin;
  return [say(text, { name: wrong.name }), wrong];
}

/** @param {Record<string, View>} views */
export function practise(views) {
  const fallback = document.querySelector(".fallback");
  const count = data.tasks.length + data.draws.length;
  const [sheet, stage] = [el("div", { class: "task" }), el("div", { class: "watch" })];
  const verdict = el("p", { class: "outcome", role: "status" });
  let index = 0;
  /** @type {Field[]} */
  let fields = [];
  /** @type {Shown} */
  let recording;
  /** @type {number | undefined} Where the work on the first mistake starts. */
  let step;
  /** @type {ReturnType<typeof mount> | undefined} */
  let shown;

  const remember = () =>
    save({ task: `${index}`, typed: JSON.stringify(fields.map(({ input }) => input.value)) });

  function watch() {
    if (!shown) {
      const home = stage.appendChild(el("div", { class: "app" }));
      const page = { root: home, fallback, announce, save() {}, link, height };
      shown = mount(views, { recordings: [recording], claims: [] }, page);
    }
    shown.player.go(step ?? 0);
    shown.player.page.root.focus();
  }
  const watching = el("button", { type: "button", onclick: watch, hidden: "" });

  /** @param {Event} event */
  function check(event) {
    event.preventDefault();
    const [text, wrong] = verdictOn(fields);
    verdict.textContent = text;
    verdict.classList.toggle("solved", !wrong);
    step = wrong?.step;
    watching.textContent = say(step === undefined ? TEXTS.watchAll : TEXTS.watch);
    watching.hidden = false;
    wrong?.input.focus();
  }

  /** @type {(wanted: number, typed?: unknown[]) => Promise<void>} */
  async function pose(wanted, typed = []) {
    const reply = await posed(wanted).catch(() => void (verdict.textContent = say(TEXTS.failed)));
    if (!reply) return;
    const { task, start } = reply;
    const [form, picture] = [createForm(task, views), el("div", { class: "picture" })];
    [index, recording, fields, shown] = [wanted, reply.recorded, form.fields, undefined];
    const facts = task.facts.map(([label, text]) =>
      el("span", {}, `${label}: `, el("b", {}, text)),
    );
    const code = data.showsListing && fallback?.querySelector(".listing")?.cloneNode(true);
    sheet.replaceChildren(
      el("p", {}, task.brief),
      code || "",
      el("p", { class: "facts" }, ...facts),
      picture,
      ...form.elements,
    );
    drawInto(picture, views, start, sheet.clientWidth || FALLBACK_WIDTH, recording.steps);
    fields.forEach(({ input }, k) => (input.value = `${typed[k] ?? ""}`));
    sheet.querySelector("table")?.dispatchEvent(new Event("input"));
    stage.replaceChildren();
    [verdict.textContent, watching.hidden] = ["", true];
  }

  async function another() {
    await pose((index + 1) % count);
    remember();
    announce(say(TEXTS.posed));
  }

  /** @param {State} state It comes from outside, and may be anything. */
  function restore({ task, typed }) {
    if (!/^\d+$/.test(task) || +task >= count) return;
    try {
      pose(+task, [JSON.parse(typed)].flat());
    } catch {
      pose(+task);
    }
  }

  const buttons = el(
    "div",
    { class: "buttons" },
    el("button", { class: "primary" }, say(TEXTS.check)),
    watching,
    count > 1 && el("button", { type: "button", onclick: another }, say(TEXTS.another)),
  );
  const points = data.points && el("p", { class: "points muted" }, data.points);
  root.classList.add("exercise");
  root.append(
    el("form", { onsubmit: check, oninput: remember }, points, sheet, buttons, verdict),
    stage,
  );
  stage.addEventListener("keydown", (event) => shown && onKey(event, shown.keys()));
  pose(0);
  open(restore, () => shown?.resized());
}
