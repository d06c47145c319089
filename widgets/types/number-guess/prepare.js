// Without JavaScript, the trick is done as on paper: seven cards, and the reader adds.

import { catalogue, h, translate } from "kreide";
import { BITS, tableOf } from "./game.js";

const TEXTS = catalogue("types.number-guess");

export const { title } = TEXTS;
export const height = 434;

/**
 * @param {object} _options
 * @param {import("../../types").Language} language
 */
export function prepare(_options, language) {
  const cards = BITS.map((bit) => [
    h("tr", {}, h("th", {}, translate(TEXTS.card, language, { bit }))),
    h("tr", {}, h("td", { class: "prose" }, tableOf({ bit, set: true }).join(" "))),
  ]);
  const caption = h("caption", {}, translate(TEXTS.caption, language));
  return { data: null, fallback: h("table", { class: "trace" }, caption, h("tbody", {}, cards)) };
}
