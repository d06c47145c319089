// The build's jobs for a recorded type.

import { estimateHeight, panelsOf } from "../player/figure.js";
import { lastPicture } from "../player/paper.js";
import { writer } from "../player/writer.js";
import { toJson } from "../recorder/exact.js";
import { codesOf } from "./codes.js";
import { description, titleOf } from "./exports.js";
import { fallbackOf, pageData } from "./page.js";
import { claimsOf, recordingsOf } from "./recordings.js";

export { law, sample } from "./trials.js";

/** @import { View } from "../../types" */
/** @import { Answer, RunRequest, Recorded } from "./types" */

/** @type {(type: Recorded) => Answer} */
export const describe = (type) => description(type, type.replay ? "replay" : "run");

/** @type {(type: Recorded, request: RunRequest, views: Record<string, View>) => Answer} */
export function page(type, request, views) {
  const { language } = request;
  const { lines, codes } = codesOf(request);
  const recordings = recordingsOf(type, { ...request, lines });
  const claims = claimsOf(type, request, recordings);
  const editable = !request.facts && !type.runs;
  const algorithm = editable ? type : undefined;
  const summary = {
    title: titleOf(type, request),
    height:
      type.height ?? estimateHeight(views, recordings[0], request.listingLines, claims.length),
    // A reader's input may need any view that the algorithm imports.
    views: editable ? Object.keys(views) : recordings.flatMap(panelsOf).map(({ kind }) => kind),
    editable,
    operated: editable && !!type.inputKind?.operations,
    given: toJson(recordings.map(({ input, options }) => [input, options])),
  };
  return [
    summary,
    JSON.stringify({ ...pageData({ recordings, language, claims, algorithm, lines }), codes }),
    writer()(lastPicture(views, recordings[0], language)),
    fallbackOf(type, recordings, language),
  ];
}
