// A growth plot's page: the plot with its values at the pointer or the focus, its axes, and the table.

import "../../runtime/frame/roles.css";
import "../../runtime/player/table.css";
import "./style.css";
import { el, language, patch, say, start } from "kreide/app";
import { drawPanel } from "../../runtime/player/figure.js";
import { h } from "../../runtime/player/node.js";
import { createClaims } from "../../runtime/player/readout.js";
import { tableOf } from "../../runtime/player/table.js";
import { unpacked } from "../../runtime/player/unpack.js";
import { catalogue } from "../../runtime/recorder/text.js";
import * as view from "../../views/plot/draw.js";
import { numberText, sizesOf, valueAt } from "../../views/plot/state.js";

/** @import { Shell, ViewState } from "../../types" */
/** @import { Plot } from "../../views/plot/state.js" */

const TEXTS = catalogue("types.growth");
/** The width of the plot on paper. */
const PAPER = 620;
const AXES = /** @type {const} */ (["logX", "logY"]);

/** @param {Shell} shell */
function build({ root, data, save, onRestore }) {
  const recording = unpacked(data.recordings[0]);
  const state = /** @type {Plot & ViewState} */ ({ ...recording.steps[0].views.plot });
  const sizes = sizesOf(state.lines);
  const picture = el("div");
  const values = el("div", { class: "values", "aria-hidden": "true" });
  const chart = el(
    "div",
    {
      class: "chart",
      tabindex: 0,
      role: "slider",
      "aria-label": say(TEXTS.slider, { unit: state.unit }),
      "aria-valuemin": sizes[0],
      "aria-valuemax": sizes.at(-1),
    },
    picture,
    values,
  );
  /** @type {ReturnType<typeof view.layout>} */
  let frame;
  let [index, isShown] = [sizes.length - 1, false];

  function draw() {
    const n = sizes[index];
    frame = view.layout([state], { width: chart.clientWidth || PAPER, language });
    patch(picture, [drawPanel(view, { ...state, at: isShown ? n : undefined }, frame)]);
    const present = state.lines.filter((line) => valueAt(line, n) !== undefined);
    const texts = present.map((line) => numberText(valueAt(line, n), language));
    chart.ariaValueNow = `${n}`;
    chart.ariaValueText = [
      `n = ${n}`,
      ...present.map(({ label }, k) => `${label}: ${texts[k]}`),
    ].join("; ");
    patch(values, [
      h("b", {}, `n = ${n}`),
      ...present.flatMap((line, k) => [
        h("svg", { viewBox: "-1 -6 32 12", width: 32, height: 12 }, view.sample(line)),
        h("span", {}, line.label),
        h("strong", {}, texts[k]),
      ]),
    ]);
    values.hidden = !isShown;
    const [x, width] = [frame.xOf(n), values.offsetWidth];
    const beside = x + 12 + width > frame.width ? x - 12 - width : x + 12;
    // Where it fits on neither side, it covers the legend, and not the lines.
    values.style.cssText = beside < 0 ? `top:${frame.bottom + 24}px` : `left:${beside}px`;
  }

  /** @param {number} wanted */
  function show(wanted, shown = true) {
    [index, isShown] = [Math.max(0, Math.min(wanted, sizes.length - 1)), shown];
    draw();
  }

  chart.onpointermove = chart.onpointerdown = ({ clientX }) => {
    const x = clientX - chart.getBoundingClientRect().left;
    const distances = sizes.map((n) => Math.abs(frame.xOf(n) - x));
    show(distances.indexOf(Math.min(...distances)));
  };
  chart.onpointerleave = () => show(index, document.activeElement === chart);
  chart.onfocus = () => show(index);
  chart.onblur = () => show(index, false);
  chart.onkeydown = (event) => {
    const [next, previous] = [index + 1, index - 1];
    /** @type {Record<string, number>} */
    const moves = {
      ArrowRight: next,
      ArrowUp: next,
      ArrowLeft: previous,
      ArrowDown: previous,
      Home: 0,
      End: Infinity,
      Escape: index,
    };
    if (!(event.key in moves) || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(moves[event.key], event.key !== "Escape");
  };

  const boxes = AXES.map((axis) => {
    const box = el("input", { type: "checkbox", checked: state[axis] && "" });
    box.onchange = () => {
      state[axis] = box.checked;
      save(Object.fromEntries(AXES.map((name) => [name, `${+state[name]}`])));
      draw();
    };
    return box;
  });
  onRestore((saved) => {
    AXES.forEach(
      (axis, k) =>
        (boxes[k].checked = state[axis] = axis in saved ? saved[axis] === "1" : state[axis]),
    );
    draw();
  });

  const table = el("div", { class: "table", tabindex: 0 });
  patch(table, [tableOf(recording, language).draw()]);
  const names = ["n", state.unit].map((axis) => say(TEXTS.logarithmic, { axis }));
  const numbers = el("details", { open: "" }, el("summary", {}, say(TEXTS.table)), table);
  // A slide scales the whole widget to its height, and the hall has come for the plot.
  addEventListener("slide", () => numbers.removeAttribute("open"), { once: true });
  root.append(
    el("div", { class: "axes" }, ...boxes.map((box, k) => el("label", {}, box, names[k]))),
    chart,
    numbers,
    createClaims(data.claims),
  );
  draw();
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(chart);

  // The page's own fallback has only the table, as the article carries the picture.
  const paper = el("div", { class: "paper" });
  document.querySelector(".fallback noscript")?.after(paper);
  patch(paper, [drawPanel(view, state, view.layout([state], { width: PAPER, language }))]);
}

export const play = () => start(build);
