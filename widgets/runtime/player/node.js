// Drawings as plain trees, which the player patches into the page and the build prints.

/** @import { Attributes, Child, Node } from "../../types" */

/**
 * @param {Node["children"]} list
 * @param {Child[]} children
 */
function collect(list, children) {
  for (const child of children) {
    if (Array.isArray(child)) collect(list, child);
    else if (child || child === 0) {
      list.push(typeof child === "object" ? child : `${child}`);
    }
  }
  return list;
}

/** @type {(tag: string, attrs?: Attributes, ...children: Child[]) => Node} */
export const h = (tag, attrs = {}, ...children) => ({
  tag,
  attrs,
  children: collect([], children),
});

/** @type {(value: unknown) => boolean} */
export const isSet = (value) =>
  value !== undefined && value !== null && value !== false && value !== "";

/** The brace is escaped for Hugo, which would read `{{`. */
const SPECIAL = /[&<>"{]/g;

/**
 * A table repeats a few short texts, and patterns are slow in QuickJS.
 * @type {Map<string, string>}
 */
const escaped = new Map();
const MAX_KEPT = 8;

/** @param {string} text */
function escape(text) {
  let safe = escaped.get(text);
  if (safe === undefined) {
    safe = text.replace(SPECIAL, (c) => `&#${c.charCodeAt(0)};`);
    if (text.length <= MAX_KEPT) escaped.set(text, safe);
  }
  return safe;
}

/**
 * The tree as HTML or SVG text.
 * @param {Node | string} node
 * @returns {string}
 */
export function markup(node) {
  if (typeof node === "string") return escape(node);
  let text = "<" + node.tag;
  for (const name in node.attrs) {
    const value = node.attrs[name];
    if (!isSet(value) || name === "key" || name === "pick" || name === "name") {
      continue;
    }
    text +=
      name === "at"
        ? ` transform="translate(${value.join(" ")})"`
        : ` ${name}="${typeof value === "number" ? value : escape(`${value}`)}"`;
  }
  text += ">";
  for (const child of node.children) text += markup(child);
  return text + "</" + node.tag + ">";
}
