// Drawings as plain trees, which the player patches into the page and the build prints.

/** @import { Attributes, Child, Node } from "../../types" */

/**
 * @param {Node["children"]} list
 * @param {Child[]} children
 */
function collect(list, children) {
  for (let k = 0; k < children.length; k++) {
    const child = children[k];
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
export function escape(text) {
  let safe = escaped.get(text);
  if (safe === undefined) {
    safe = text.replace(SPECIAL, (c) => `&#${c.charCodeAt(0)};`);
    if (text.length <= MAX_KEPT) escaped.set(text, safe);
  }
  return safe;
}

/**
 * Gives a function that writes a tree as HTML or SVG text.
 * @param {(classes: string) => string} rename Makes the text of a `class` attribute.
 */
export const writer = (rename) =>
  /** @type {(node: Node | string) => string} */
  function write(node) {
    if (typeof node === "string") return escape(node);
    const { tag, attrs, children } = node;
    let text = "<" + tag;
    for (const name in attrs) {
      const value = attrs[name];
      if (name === "key" || name === "pick" || name === "name") continue;
      if (typeof value === "number") text += " " + name + '="' + value + '"';
      else if (!isSet(value)) continue;
      else if (name === "at") text += ' transform="translate(' + value[0] + " " + value[1] + ')"';
      else text += " " + name + '="' + (name === "class" ? rename : escape)(`${value}`) + '"';
    }
    text += ">";
    for (let k = 0; k < children.length; k++) text += write(children[k]);
    return text + "</" + tag + ">";
  };

export const markup = /* @__PURE__ */ writer(escape);
