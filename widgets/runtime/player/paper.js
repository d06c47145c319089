// A whole run for paper, and for readers without scripts: last picture, input, counters and table.

import { drawPanel } from "./figure.js";
import { h } from "./node.js";
import { labelOf, tableOf } from "./table.js";

/** @import { Language, Node, Shown, View } from "../../types" */

/** The text block of a page, in pixels and in characters of the table's smallest type. */
const [WIDTH, HEIGHT, CHARACTERS] = [620, 420, 92];

/** @type {(facts: unknown[][]) => import("../../types").Child} */
const line = (facts) =>
  facts.length > 0 &&
  h(
    "p",
    {},
    facts.map(([name, value]) => [h("span", {}, `${name}: `, h("b", {}, `${value}`)), " "]),
  );

/** @type {(views: Record<string, View>, recording: Shown, language: Language) => Node} */
export function lastPicture(views, { steps }, language) {
  const printed = steps.find((step) => step.isPrinted) ?? steps[steps.length - 1];
  const pictures = Object.entries(printed.views).map(([name, state]) => {
    const view = views[state.view];
    // A call stack and its like are empty at the end.
    if (view.side) return null;
    const states = view.remembers ? steps.flatMap((step) => step.views[name] ?? []) : [state];
    const layout = view.layout(states, { width: WIDTH, height: HEIGHT, language });
    const words = view.describe?.(state, language) || name;
    return [
      state.label && h("p", {}, state.label),
      drawPanel(view, state, layout, { role: "img", "aria-label": words }),
    ];
  });
  return h("div", { class: "paper" }, pictures);
}

/**
 * @param {Shown} recording With its rows.
 * @param {string[][]} fields The input and each option, after its label.
 * @param {Language} language
 */
export function factsOf(recording, fields, language) {
  const counters = Object.entries(recording.steps[recording.steps.length - 1].counters);
  return h(
    "div",
    { class: "paper" },
    line(fields.filter(([, text]) => text)),
    line(counters.map(([name, count]) => [labelOf(recording, name, language), count])),
    tableOf(recording, language).split(CHARACTERS),
  );
}
