// Wording in the reader's language, and refusals that are meant for the reader.

/** @import { Language, Text } from "../../types" */

/**
 * A group of widgets/i18n/en.yaml, such as "views.array", with a `Text` for each key. The build puts
 * the groups that a script names in front of it, so the name must stand there in quotes.
 * @param {string} group
 * @returns {Record<string, any>}
 */
export function catalogue(group) {
  const texts = globalThis.kreideCatalogue[group];
  if (!texts) throw new Error(`the catalogue has no group "${group}"`);
  return texts;
}

/**
 * A text in this language or the nearest one that it has, with its placeholders filled.
 * @type {(text: Text, language: Language, values?: Record<string, any>) => string}
 */
export function translate(text, language, values) {
  if (typeof text === "string") return fill(text, values);
  const own = text[language] ?? text[language.split("-")[0]];
  return fill(own ?? text.en ?? Object.values(text)[0] ?? "", values);
}

/**
 * Templates, split at their placeholders. A recording fills the same few hundreds of times.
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
    super(translate(text, "en", values));
    this.name = "Refusal";
    this.text = text;
    this.values = values;
    /** The key of the block that is at fault: "input" or an option. Empty during the run. */
    this.field = "";
  }
}

/**
 * Rejects an input with a sentence that says what to write instead.
 * @param {Text} text
 * @param {Record<string, any>} [values]
 * @returns {never}
 */
export function refuse(text, values) {
  throw new Refusal(text, values);
}
