// Makes the page match a tree of plain nodes. Elements are kept by key, so that they glide.

import { isSet } from "./node.js";

/** @import { Node } from "../../types" */

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Map<unknown, [Node | string, any]>} Shown By key: a node, and its element or text. */

/** @type {WeakMap<Element, Shown>} The children that each element has at present. */
const shownIn = new WeakMap();

/**
 * @param {SVGElement} element
 * @param {Node["attrs"]} attrs
 * @param {Node["attrs"]} [old]
 */
function setAttributes(element, attrs, old = {}) {
  for (const name in { ...old, ...attrs }) {
    const value = attrs[name];
    const attribute = name === "pick" || name === "name" ? `data-${name}` : name;
    if (name === "key" || name === "at" || value === old[name]) continue;
    if (isSet(value)) element.setAttribute(attribute, value);
    else element.removeAttribute(attribute);
  }
  // As a style, because only a style has transitions in every browser.
  const { at } = attrs;
  if (at?.[0] !== old.at?.[0] || at?.[1] !== old.at?.[1] || attrs.style !== old.style) {
    element.style.transform = at ? `translate(${at[0]}px,${at[1]}px)` : "";
  }
}

/**
 * @param {Element} parent Whose children only `patch` makes.
 * @param {(Node | string)[]} nodes
 */
export function patch(parent, nodes) {
  const before = shownIn.get(parent);
  /** @type {Shown} */
  const after = new Map();
  shownIn.set(parent, after);
  /** @type {[Node | string, any, Node | string | undefined][]} */
  const kept = [];
  nodes.forEach((node, index) => {
    let key = typeof node === "string" ? index : node.tag + (node.attrs.key ?? `#${index}`);
    while (after.has(key)) key += "'";
    const [old, child = create(node, parent)] = before?.get(key) ?? [];
    before?.delete(key);
    after.set(key, [node, child]);
    if (old === undefined) update(node, child);
    else if (node !== old) kept.push([node, child, old]);
  });
  before?.forEach(([, child]) => child.remove());
  let next = parent.firstChild;
  /** @type {Element[]} */
  const moved = [];
  after.forEach(([node, child]) => {
    if (child === next) return void (next = child.nextSibling);
    if (child.isConnected && typeof node !== "string" && node.attrs.at) moved.push(child);
    parent.insertBefore(child, next);
  });
  // An element that has moved in the document glides only if it has a style to start from.
  for (const child of moved) getComputedStyle(child).getPropertyValue("transform");
  for (const change of kept) update(...change);
}

/** @type {(node: Node | string, child: any, old?: any) => void} */
function update(node, child, old) {
  if (typeof node === "string") child.data = node;
  else {
    setAttributes(child, node.attrs, old?.attrs);
    patch(child, node.children);
  }
}

/** @type {(node: Node | string, parent: Element) => ChildNode} */
const create = (node, parent) =>
  typeof node === "string"
    ? new Text()
    : document.createElementNS(node.tag === "svg" ? SVG : parent.namespaceURI, node.tag);
