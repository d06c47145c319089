// The job behind `kreide trace`.

import "../frame/tokens.css";
import "../frame/roles.css";
import { figures } from "../player/figure.js";
import { h, markup } from "../player/node.js";
import { show } from "./compare.js";
import { titleOf } from "./exports.js";
import { tableText } from "./page.js";
import { claimsOf, recordingsOf } from "./recordings.js";
import { Problems } from "./sandbox.js";
import { markdownTable, plainTable, svgTable } from "./tables.js";

/** @import { Recording, View } from "../../types" */
/** @import { Answer, Recorded, TraceRequest } from "./types" */

/** @type {(key: string, value: unknown) => unknown} JSON has no BigInt. */
const withDigits = (_, value) => (typeof value === "bigint" ? `${value}` : value);

/** @param {Recording} recording */
function json(recording) {
  try {
    return JSON.stringify(recording);
  } catch {
    // Few recordings have a BigInt, and looking for one more than doubles the time.
    return JSON.stringify(recording, withDigits);
  }
}

/**
 * The table where it shows an array's values; else, or if a step is wished for, the views.
 * @param {Recording} recording
 * @param {TraceRequest} request
 * @param {Record<string, View>} views
 * @param {string} title
 */
function svg(recording, { flags, language, css }, views, title) {
  if (flags.step === null && recording.rows.some((row) => row.values)) {
    return svgTable(tableText(recording, language), title);
  }
  const last = recording.steps.length - 1;
  const step = flags.step ?? last;
  if (step > last) throw new Problems({ message: `this recording has the steps 0 to ${last}` });
  const { attrs, children } = figures(views, recording, step, language);
  const head = [h("title", {}, `${title}: ${recording.steps[step].text}`), h("style", {}, css)];
  return h("svg", { ...attrs, "data-theme": "light" }, head, children);
}

/** @type {(type: Recorded, request: TraceRequest, views: Record<string, View>) => Answer} */
export function trace(type, request, views) {
  const { flags, language } = request;
  const title = request.title ?? titleOf(type, request);
  const recordings = recordingsOf(type, request);
  claimsOf(type, request, recordings);
  const [recording] = recordings;
  if (flags.format === "json") return [null, json(recording)];
  if (flags.format === "svg") return [null, markup(svg(recording, request, views, title))];
  const table = tableText(recording, language);
  if (flags.format === "markdown") return [null, markdownTable(table)];
  const facts = Object.entries({ result: recording.result, ...recording.counters });
  const lines = facts.map(([name, value]) => `${name}: ${show(value)}`);
  return [null, [plainTable(table), "", ...lines].join("\n")];
}
