// Writes trees as text where that must be fast: what they have in common is written only once.

import { enclose, escape } from "./node.js";

/** @import { Node } from "../../types" */

/** @param {(classes: string) => string} [rename] Makes the text of a `class` attribute. */
export function writer(rename) {
  /** @type {WeakMap<Node | Node["children"], string>} */
  const known = new WeakMap();

  /** @type {(node: Node | string) => string} */
  return function write(node) {
    if (typeof node === "string") return escape(node);
    let text = node.isRepeated && known.get(node);
    if (text) return text;
    const { children, isShared } = node;
    let inside = isShared ? known.get(children) : node.inside;
    if (inside === undefined) {
      inside = "";
      for (let k = 0; k < children.length; k++) inside += write(children[k]);
      if (isShared) known.set(children, inside);
    }
    text = enclose(node, inside, rename);
    if (node.isRepeated) known.set(node, text);
    return text;
  };
}
