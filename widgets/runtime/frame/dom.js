// Small helpers for building a widget's page.

/** @import { Text } from "../../types" */

import { fill, translate } from "../recorder/text.js";

/** @type {import("../../types").Language} */
export const language = document.documentElement.lang.startsWith("de") ? "de" : "en";

/**
 * A `{de, en}` text in the page's language, with its `{placeholders}` filled.
 * @type {(text: Text, values?: Record<string, any>) => string}
 */
export const say = (text, values) => fill(translate(text, language), values);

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
