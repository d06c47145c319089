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
 * Gives a function that writes a tree as HTML or SVG text.
 * @param {(classes: string) => string} rename Makes the text of a `class` attribute.
 */
export function writer(rename) {
  /** @type {WeakMap<Node | Node["children"], string>} */
  const shared = new WeakMap();

  /** @type {(node: Node | string) => string} */
  return function write(node) {
    if (typeof node === "string") return escape(node);
    const known = node.isRepeated && shared.get(node);
    if (known) return known;
    const { tag, attrs, children, isShared } = node;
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
    let inside = isShared ? shared.get(children) : node.inside;
    if (inside === undefined) {
      inside = "";
      for (let k = 0; k < children.length; k++) inside += write(children[k]);
      if (isShared) shared.set(children, inside);
    }
    text += ">" + inside + "</" + tag + ">";
    if (node.isRepeated) shared.set(node, text);
    return text;
  };
}

export const markup = /* @__PURE__ */ writer(escape);
