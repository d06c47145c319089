// Drawings as plain trees, which the player patches into the page and the build prints.

/** @import { Attributes, Child, Node } from "../../types" */

/**
 * @param {Node["children"]} list
 * @param {Child[]} children
 */
function collect(list, children) {
  for (let k = 0; k < children.length; k++) {
    const child = children[k];
    if (!child && child !== 0) continue;
    if (typeof child !== "object") list[list.length] = `${child}`;
    else if ("tag" in child) list[list.length] = child;
    else collect(list, child);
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
export function escape(text) {
  let safe = escaped.get(text);
  if (safe === undefined) {
    safe = text.replace(SPECIAL, (c) => `&#${c.charCodeAt(0)};`);
    if (text.length <= MAX_KEPT) escaped.set(text, safe);
  }
  return safe;
}

/**
 * A node as HTML or SVG text, around the finished text of its children.
 * @param {Node} node
 * @param {string} inside
 * @param {(classes: string) => string} rename Makes the text of a `class` attribute.
 */
export function enclose({ tag, attrs }, inside, rename = escape) {
  let text = "<" + tag;
  for (const name in attrs) {
    if (name === "key" || name === "pick" || name === "name") continue;
    const value = attrs[name];
    if (typeof value === "number") text += " " + name + '="' + value + '"';
    else if (!value && !isSet(value)) continue;
    else if (name === "class") text += ' class="' + rename("" + value) + '"';
    else if (name === "at") text += ' transform="translate(' + value[0] + " " + value[1] + ')"';
    else text += " " + name + '="' + escape("" + value) + '"';
  }
  return text + ">" + inside + "</" + tag + ">";
}

/** @type {(node: Node | string) => string} A tree as text. For many of them, see writer.js. */
export const markup = (node) =>
  typeof node === "string" ? escape(node) : enclose(node, node.children.map(markup).join(""));
