// Finds and makes elements.

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const all = (root, selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)),
];

/** @type {(root: ParentNode, selector: string) => HTMLElement} */
export const one = (root, selector) => all(root, selector)[0];

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
