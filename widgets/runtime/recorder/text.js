// Wording in the reader's language, and refusals that are meant for the reader.

/** @import { Language, Text } from "../../types" */

/** @type {(text: Text, language: Language) => string} */
export const translate = (text, language) =>
  typeof text === "string" ? text : (text[language] ?? text.en ?? text.de ?? "");

/**
 * Split once, as a recording fills the same few templates hundreds of times.
 * @type {Map<string, string[]>}
 */
const templates = new Map();

/**
 * Replaces each `{name}` that has a value.
 * @param {string} template
 * @param {Record<string, any>} [values]
 */
export function fill(template, values) {
  if (!values) return template;
  let parts = templates.get(template);
  if (!parts) templates.set(template, (parts = template.split(/\{(\w+)\}/)));
  let text = parts[0];
  for (let k = 1; k < parts.length; k += 2) {
    text += (values[parts[k]] ?? `{${parts[k]}}`) + parts[k + 1];
  }
  return text;
}

/**
 * A value as it is now, in a form that JSON keeps: a list, set or map, and infinity, become text.
 * @param {any} value
 * @returns {any}
 */
export function frozen(value) {
  if (value === Infinity || value === -Infinity) return value < 0 ? "-∞" : "∞";
  if (typeof value !== "object" || !value) return value;
  const items = value[Symbol.iterator] ? [...value] : Object.entries(value);
  return `[${items.map(frozen).join(", ")}]`;
}

/** Bad input or a passed limit. `record` words its message in the language of the request. */
export class Refusal extends Error {
  /**
   * @param {Text} text
   * @param {Record<string, any>} [values]
   */
  constructor(text, values) {
    super(fill(translate(text, "en"), values));
    this.name = "Refusal";
    this.text = text;
    this.values = values;
    /** The key of the block that is at fault: "input" or an option. Empty during the run. */
    this.field = "";
  }
}

/** @type {(refusal: Refusal, language: Language) => string} */
export const explain = ({ text, values }, language) => fill(translate(text, language), values);

/**
 * Rejects an input with a sentence that says what to write instead.
 * @param {Text} text
 * @param {Record<string, any>} [values]
 * @returns {never}
 */
export function refuse(text, values) {
  throw new Refusal(text, values);
}
