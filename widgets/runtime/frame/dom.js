// Small helpers for building a widget's page.

/** @import { Text } from "../../types" */

import { translate } from "../recorder/text.js";

/** That of the article. The attribute `lang` differs where the catalogue lacks it. */
export const language = document.documentElement.dataset.language ?? "en";

/**
 * A text in the page's language, with its `{placeholders}` filled.
 * @type {(text: Text, values?: Record<string, any>) => string}
 */
export const say = (text, values) => translate(text, language, values);

/**
 * Makes an element. A function under `onclick` and the like listens; null, undefined and false
 * leave an attribute or a child out. Strings are always text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attrs]
 * @param {(Node | string | null | undefined | false)[]} children
 */
export function el(tag, attrs = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attrs)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if ((value ?? false) !== false) element.setAttribute(name, value);
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @type {(id: string) => string} */
export const scriptText = (id) => document.getElementById(id)?.textContent ?? "";

/** @type {string | undefined} */
let workerUrl;

/** Starts the page's worker script. A sandboxed frame allows only a classic Blob worker. */
export function spawn() {
  workerUrl ??= URL.createObjectURL(new Blob([scriptText("worker")], { type: "text/javascript" }));
  return new Worker(workerUrl);
}
