// The build's jobs for a block with `as: figure`.

import { momentsAt } from "../figure/moments.js";
import { pictureOf } from "../figure/picture.js";
import { scoped } from "../figure/style.js";
import { titleOf } from "./exports.js";
import { claimsOf, recordingsOf } from "./recordings.js";
import { Problems } from "./sandbox.js";

/** @import { View } from "../../types" */
/** @import { Moment } from "../figure/moments.js" */
/** @import { Answer, RunRequest, Recorded } from "./types" */

/** @type {(type: Recorded, request: {css: string, scope: string}) => Answer} */
export const style = (_, { css, scope }) => [scoped(css, scope)];

/**
 * The panels of each moment, or those among them that `panels:` names.
 * @type {(moments: Moment[], wanted: any) => Record<string, any>[]}
 */
function panelsAt(moments, wanted) {
  const all = moments.map(({ recording, index }) => recording.steps[index].views);
  const known = Object.keys(Object.assign({}, ...all));
  if (!known.length) {
    const hints = ["a figure shows views, such as an array or a tree; try another step"];
    throw new Problems({ message: "there is nothing to draw at this step", path: ["at"], hints });
  }
  if (wanted === undefined) return all;
  const names = `${wanted}`.split(/[\s,]+/);
  const typed = names.find((name) => !known.includes(name));
  if (typed !== undefined) {
    const [message, hints] = [`there is no panel \`${typed}\``, [`there are ${known.join(", ")}`]];
    throw new Problems({ message, path: ["panels"], typed, known, hints });
  }
  return all.map((views) =>
    Object.fromEntries(names.flatMap((name) => (views[name] ? [[name, views[name]]] : []))),
  );
}

/** @type {(type: Recorded, request: RunRequest, views: Record<string, View>) => Answer} */
export function figure(type, request, views) {
  const { language, keys } = request;
  const recordings = recordingsOf(type, request);
  claimsOf(type, request, recordings);
  const moments = momentsAt(recordings, keys.at, language);
  const shots = panelsAt(moments, keys.panels).map((panels, k) => {
    const { recording, index, label } = moments[k];
    const sentence = type.still ? undefined : recording.steps[index].text;
    return { panels, sentence, label: moments.length > 1 ? label : undefined };
  });
  const picture = pictureOf(views, shots, language, moments[0].recording.steps);
  const { body, ...size } = picture.drawing();
  return [{ title: titleOf(type, request), ...size }, picture.html(), body];
}
