// Without JavaScript, the trick is done as on paper: seven cards, and the reader adds.

import { h } from "../../runtime/player/node.js";
import { fill, translate } from "../../runtime/recorder/text.js";
import { BITS, tableOf } from "./game.js";

export const title = { de: "Zahlenraten", en: "Guess the number" };
export const height = 434;

const CAPTION = {
  de: "Denken Sie sich eine Zahl von 0 bis 127. Addieren Sie die Werte aller Karten, auf denen sie steht: Die Summe ist Ihre Zahl.",
  en: "Think of a number from 0 to 127. Add up the values of all cards that it is on: the sum is your number.",
};
const CARD = { de: "Karte mit dem Wert {bit}", en: "Card worth {bit}" };

/**
 * @param {object} _options
 * @param {import("../../types").Language} language
 */
export function prepare(_options, language) {
  const cards = BITS.map((bit) => [
    h("tr", {}, h("th", {}, fill(translate(CARD, language), { bit }))),
    h("tr", {}, h("td", { class: "prose" }, tableOf({ bit, set: true }).join(" "))),
  ]);
  const caption = h("caption", {}, translate(CAPTION, language));
  return { data: null, fallback: h("table", { class: "trace" }, caption, h("tbody", {}, cards)) };
}
