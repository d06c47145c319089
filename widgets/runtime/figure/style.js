// Makes the views' style sheets fit into a page that is not theirs.

import { escape } from "../player/node.js";
import { writer } from "../player/writer.js";

/** Before every class, so that a theme's own `.note`, `.box` or `.grid` cannot reach a figure. */
const PREFIX = "k-";
const PAIR = /light-dark\((#\w+),(#\w+)\)/g;

/** @type {Map<string, string>} A drawing repeats a few classes many times. */
const known = new Map();

/** Writes a tree as text, with the prefix before each class. */
export const markup = writer((classes) => {
  let own = known.get(classes);
  if (!own) known.set(classes, (own = escape(classes.replace(/\S+/g, `${PREFIX}$&`).trim())));
  return own;
});

/** @type {(hex: string) => number[]} Red, green and blue. */
function channelsOf(hex) {
  const digits = hex.length < 7 ? hex.replace(/\w/g, "$&$&") : hex;
  return [1, 3, 5].map((k) => parseInt(digits.slice(k, k + 2), 16));
}

/**
 * Themes switch their scheme in many ways, and a figure has no script to ask. So the colour of the
 * text around it decides, through `--dark` of figure.css.
 * @type {(pair: string, light: string, dark: string) => string}
 */
function byTextColour(_, light, dark) {
  const [from, to] = [light, dark].map(channelsOf);
  const channels = from.map((value, k) => `calc(${value} + ${to[k] - value}*var(--dark))`);
  return `rgb(from currentcolor ${channels.join(" ")}/1)`;
}

/**
 * The rules for the element of the class `scope` and all inside it: for an article, and in light
 * colours for paper and for a file of its own.
 * @param {string} css Minified.
 * @param {string} scope
 */
export function scoped(css, scope) {
  const rules = css
    .replace(/\.(?=[a-z][\w-]*[^{};]*\{)/gi, `.${PREFIX}`)
    .replace(/color-scheme:[\w ]+;?/g, "")
    .replaceAll(":root", "&");
  const sheet = `.${scope}{${rules}}`;
  return { inArticle: sheet.replace(PAIR, byTextColour), light: sheet.replace(PAIR, "$1") };
}
