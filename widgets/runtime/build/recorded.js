// The build's jobs for a recorded type.

import { estimateHeight, panelsOf } from "../player/figure.js";
import { markup } from "../player/node.js";
import { lastPicture } from "../player/paper.js";
import { fromJson, toJson } from "../recorder/exact.js";
import { codesOf } from "./codes.js";
import { description, titleOf } from "./exports.js";
import { factsIn, tryOut } from "./laws/index.js";
import { fallbackOf, pageData } from "./page.js";
import { claimsOf, recordingsOf } from "./recordings.js";
import { samplesFor } from "./samples.js";
import { Problems } from "./sandbox.js";

/** @import { View } from "../../types" */
/** @import { Answer, Law, Order, Recorded, Trial } from "./types" */

/** @type {(type: Recorded) => Answer} */
export const describe = (type) => description(type, type.replay ? "replay" : "run");

/** @type {(type: Recorded, trial: Trial) => Answer} */
export const sample = (type, trial) => [null, toJson(samplesFor(type, trial))];

/** @type {(type: Recorded, trial: Trial & {law: Law, samples: string}) => Answer} */
export function law(type, trial) {
  const samples = fromJson(trial.samples);
  const used = factsIn(type, trial.type, trial.law, samples);
  const problem = tryOut(type, trial.type, trial.law, used, samples);
  if (problem) throw new Problems(problem);
  return [{ used, inputs: samples.length }];
}

/** @type {(type: Recorded, order: Order, views: Record<string, View>) => Answer} */
export function page(type, order, views) {
  const { language } = order;
  const { lines, codes } = codesOf(order);
  const recordings = recordingsOf(type, { ...order, lines });
  const claims = claimsOf(type, order, recordings);
  const editable = !order.supplied && !type.runs;
  const algorithm = editable ? type : undefined;
  const summary = {
    title: titleOf(type, order),
    height: type.height ?? estimateHeight(views, recordings[0], order.listingLines, claims.length),
    // A reader's input may need any view that the algorithm imports.
    views: editable ? Object.keys(views) : recordings.flatMap(panelsOf).map(({ kind }) => kind),
    editable,
    operated: editable && !!type.inputKind?.operations,
    given: toJson(recordings.map(({ input, options }) => [input, options])),
  };
  return [
    summary,
    JSON.stringify({ ...pageData({ recordings, language, claims, algorithm, lines }), codes }),
    markup(lastPicture(views, recordings[0], language)),
    fallbackOf(type, recordings, language),
  ];
}
