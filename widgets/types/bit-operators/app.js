// A calculator that shows the bit operators at work on all 32 bits.

import { catalogue } from "kreide";
import { el, say, start } from "kreide/app";
import { createOperand, createResult, createRuler } from "./rows.js";
import {
  DISTANCE_BITS,
  OPERATORS,
  WIDTH,
  expression,
  hex,
  isShift,
  leftWord,
  readNumber,
} from "./words.js";
import "./style.css";

/** @typedef {{a: number, operator: string, b: number}} Sum */

const TEXTS = catalogue("types.bit-operators");

const NAMES = /** @type {const} */ (["a", "b"]);

/**
 * For each row, a bit's class by its place: "idle" plays no part, "fresh" was shifted in.
 * @param {Sum} sum
 * @returns {Record<"a" | "b" | "result", (place: number) => string>}
 */
function rolesOf({ operator, b }) {
  const distance = isShift(operator) ? b & (WIDTH - 1) : 0;
  /** @type {(place: number) => number} How far a bit is from the end at which bits come in. */
  const depth = (place) => (operator === "<<" ? place : WIDTH - 1 - place);
  const used = operator === "~" ? 0 : isShift(operator) ? DISTANCE_BITS : WIDTH;
  return {
    a: (place) => (depth(place) >= WIDTH - distance ? "idle" : ""),
    b: (place) => (place >= used ? "idle" : ""),
    result: (place) => (depth(place) < distance ? "fresh" : ""),
  };
}

/**
 * The operator's rule, and the first surprise in this sum, if there is one.
 * @param {Sum} sum
 * @param {number} result
 */
function explain({ a, operator, b }, result) {
  const distance = b & (WIDTH - 1);
  const word = leftWord(operator, a);
  let surprise = "";
  if (isShift(operator) && distance !== b) surprise = say(TEXTS.wrapped, { b, distance });
  else if (word !== a)
    surprise = say((a | 0) === a ? TEXTS.unsigned : TEXTS.cut, { typed: a, word });
  else if (operator !== "~" && (b | 0) !== b) surprise = say(TEXTS.cut, { typed: b, word: b | 0 });
  else if (result < 0) surprise = say(TEXTS.negative);
  return `${say(TEXTS.meanings[operator])} ${surprise}`.trim();
}

start(({ root, data, announce, save, onRestore }) => {
  /** @type {Sum} */
  const sum = { a: data.a, operator: data.operator, b: data.b };

  const fields = NAMES.map(() =>
    el("input", {
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      "aria-describedby": "hint",
      oninput: () => readFields(),
    }),
  );
  const hint = el("p", { id: "hint" });
  const choices = Object.keys(OPERATORS).map((operator) =>
    el("button", { value: operator, onclick: () => choose(operator) }, operator),
  );
  const operands = NAMES.map((name, k) =>
    createOperand(name, (place) => {
      const flipped = sum[name] ^ (1 << place);
      fields[k].value = `${name === "a" ? leftWord(sum.operator, flipped) : flipped}`;
      readFields();
    }),
  );
  const resultRow = createResult();
  const equation = el("p", { class: "equation" });
  const meaning = el("p", { class: "meaning" });
  const values = el("tbody");

  /** Shows the sum and returns what a screen reader should hear. */
  function render() {
    const { a, operator, b } = sum;
    const result = OPERATORS[operator](a, b);
    const roles = rolesOf(sum);
    for (const choice of choices) choice.ariaPressed = `${choice.value === operator}`;
    NAMES.forEach((name, k) => operands[k].show(sum[name], roles[name]));
    resultRow.show(result, roles.result);
    equation.replaceChildren(`${expression(a, operator, b)} = `, el("strong", {}, `${result}`));
    meaning.textContent = explain(sum, result);
    const words = { a: leftWord(operator, a), b: b | 0, [say(TEXTS.result)]: result };
    values.replaceChildren(
      ...Object.entries(words).map(([name, word]) =>
        el("tr", {}, el("th", {}, name), el("td", {}, `${word}`), el("td", {}, hex(word))),
      ),
    );
    save({ a: `${a}`, operator, b: `${b}` });
    return `${equation.textContent}. ${meaning.textContent}`;
  }

  /** Takes the fields that hold a number, and returns what is wrong with the others. */
  function validate() {
    let problem = "";
    NAMES.forEach((name, k) => {
      const number = readNumber(fields[k].value);
      sum[name] = number ?? sum[name];
      fields[k].ariaInvalid = `${number === null}`;
      if (number === null) problem ||= say(TEXTS.invalid, { name });
    });
    root.classList.toggle("stale", !!problem);
    hint.className = problem ? "error" : "muted";
    hint.textContent = problem || say(TEXTS.hint);
    return problem;
  }

  function readFields() {
    const problem = validate();
    const sentence = render();
    announce(problem || sentence);
  }

  /** @param {string} operator */
  function choose(operator) {
    sum.operator = operator;
    readFields();
  }

  /** @param {import("../../types").State} state */
  function restore(state) {
    NAMES.forEach((name, k) => (fields[k].value = `${readNumber(state[name] ?? "") ?? sum[name]}`));
    if (Object.hasOwn(OPERATORS, state.operator)) sum.operator = state.operator;
    validate();
    render();
  }

  const [first, second] = NAMES.map((name, k) => el("label", { class: name }, name, fields[k]));
  const heads = [TEXTS.word, TEXTS.decimal, TEXTS.hex].map((text) => el("th", {}, say(text)));
  root.append(
    el(
      "div",
      { class: "entry" },
      first,
      el(
        "div",
        { class: "operators", role: "group", "aria-label": say(TEXTS.operator) },
        ...choices,
      ),
      second,
    ),
    hint,
    el(
      "div",
      { class: "words" },
      createRuler(),
      ...operands.map(({ element }) => element),
      resultRow.element,
    ),
    el(
      "div",
      { class: "outcome" },
      el("div", {}, equation, meaning),
      el("table", {}, el("thead", {}, el("tr", {}, ...heads)), values),
    ),
  );
  restore({});
  onRestore(restore);
});
