// Makes a plot and a table of what the types have counted. src/widget/growth.rs supplies that.

import { Problems } from "../../runtime/build/sandbox.js";
import { costOf, namesOf, titlesOf } from "../../runtime/parts/entries.js";
import { labelOf } from "../../runtime/player/table.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { numberText, plot, rounded, sizesOf, valueAt } from "../../views/plot/state.js";
import { curvesAt } from "./curves.js";

/** @import { Law } from "../../runtime/build/types" */
/** @import { Measurement } from "../../runtime/growth/types" */
/** @import { Entry } from "../../runtime/parts/entries.js" */
/** @import { Language, Recording } from "../../types" */
/** @typedef {{entries: Entry[], measured: Measurement[], curves: Law[], scale: unknown}} Facts */

const TEXTS = catalogue("types.growth");
/** Whether the axis of n, and that of the counter, is logarithmic. */
const SCALES = {
  linear: [false, false],
  log: [true, true],
  "log-x": [true, false],
  "log-y": [false, true],
};
/** Sizes that span more than this factor would crowd into a corner of a linear axis. */
const MAX_LINEAR = 100;

export const { title } = TEXTS;
export const hasParts = true;
export const height = 800;
/** Rust and the types' own scripts read these. */
export const options = {
  of: {},
  counter: {},
  sizes: {},
  arrangements: {},
  runs: {},
  curves: {},
  scale: {},
};

/** @type {(raw: unknown, sizes: number[]) => boolean[]} */
function scaleOf(raw, sizes) {
  const usual = sizes[sizes.length - 1] > MAX_LINEAR * sizes[0] ? "log" : "linear";
  const typed = `${raw ?? usual}`.toLowerCase().replace(/^(logarithmic|log-?log)$/, "log");
  const found = Object.entries(SCALES).find(([name]) => name === typed);
  if (found) return found[1];
  const message = `\`scale\` must be one of ${Object.keys(SCALES).join(", ")}`;
  throw new Problems({ message, path: ["scale"] });
}

/** @type {(measured: Measurement[], language: Language) => string} */
function unitOf(measured, language) {
  const [{ counted }] = measured;
  const other = measured.find((one) => `${one.counted}` !== `${counted}`);
  if (other) {
    const message = `these types count different things first: ${counted} and ${other.counted}`;
    throw new Problems({ message, path: ["of"], hints: ["say which to plot, with `counter:`"] });
  }
  const labels = Object.assign({}, ...measured.map((one) => one.labels));
  return counted.map((name) => labelOf({ labels }, name, language)).join(" + ");
}

/** @type {(facts: Facts, language: Language) => Recording[]} */
export function replay({ entries, measured, curves, scale }, language) {
  const [names, titles] = [namesOf(entries), titlesOf(entries, measured, language)];
  /** @type {Record<string, any>} For claims: by type, by arrangement if there are several, and by size. */
  const result = {};
  const lines = measured.flatMap(({ series, counted, runs }, k) =>
    series.map(({ arrangement, label, points: sums }, place) => {
      const points = sums.map(([n, counters]) => [n, costOf(counters, counted) / runs]);
      const values = Object.fromEntries(points);
      if (series.length === 1) result[names[k]] = values;
      else (result[names[k]] ??= {})[arrangement] = values;
      const isNamed = series.length > 1 || arrangement !== "random";
      const order = translate(label, language);
      const look = measured.length > 1 ? { colour: k, dash: place } : { colour: place, dash: 0 };
      return { label: isNamed ? `${titles[k]}, ${order}` : titles[k], ...look, points };
    }),
  );
  const sizes = sizesOf(lines);
  const all = [...lines, ...curvesAt(curves, sizes)];
  for (const line of all) line.points = line.points.map(([n, value]) => [n, rounded(value)]);
  const [unit, { runs }] = [unitOf(measured, language), measured[0]];
  const [logX, logY] = scaleOf(scale, sizes);
  const text = translate(runs > 1 ? TEXTS.mean : TEXTS.counted, language, { unit, runs });
  const columns = ["n", ...all.map((_, k) => `line${k + 1}`)];
  const rows = sizes.map((n) => {
    const cells = all.map((line, k) => [columns[k + 1], numberText(valueAt(line, n), language)]);
    return { step: 0, n, ...Object.fromEntries(cells) };
  });
  const views = { plot: plot({ unit, lines: all, logX, logY }) };
  return [
    {
      version: 1,
      type: "growth",
      title: text,
      input: sizes,
      result,
      counters: {},
      steps: [{ kind: "done", line: null, text: `${text}.`, counters: {}, views }],
      rows,
      columns,
      labels: Object.fromEntries(all.map(({ label }, k) => [columns[k + 1], label])),
    },
  ];
}
