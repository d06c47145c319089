// Finds where the content of a slide can be cut, and mends the two halves.

import { copyOf } from "../paper/fit.js";

/** What is never cut. */
const WHOLE = "math, svg, tr, .l, .math-block, figure:not(.of-table), .kreide-picture";
/** What stays with that which follows, and stands again above the second half. */
const TITLES = "thead, summary, .callout-title, .code-title, .of-table > figcaption";
/** What a slide does not end with, or start with. */
const GLUED = `${TITLES}, h1, h2, h3, h4, h5, h6, .qed, br`;
/** A repeated title needs about this much. */
const TITLE_ROOM = 70;

/** @typedef {[Node, number]} Point A node and an offset in it. */

/** @type {(node: Node, start?: number) => DOMRect} Of a text, only the letter at `start` counts. */
function boxOf(node, start) {
  if (node instanceof Element) return node.getBoundingClientRect();
  const range = new Range();
  range.selectNode(node);
  if (start !== undefined) range.setEnd(node, start + 1);
  return range.getBoundingClientRect();
}

/** @type {(node: Node) => boolean} */
const isContent = (node) =>
  (node instanceof Element ? !node.matches(GLUED) : !!node.textContent?.trim()) &&
  boxOf(node).height > 0;

/** @type {(node: Node) => boolean} */
const isListing = (node) => node instanceof Element && node.matches(".code");

/** @type {(node: Node) => boolean} */
const announces = (node) =>
  node instanceof Element && node.matches("p, li, ul, ol") && /:\s*$/.test(node.textContent ?? "");

/** @type {(text: Text, limit: number) => Point | undefined} The start of the first line that is too low. */
function breakInText(text, limit) {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (boxOf(text, middle).bottom > limit) high = middle;
    else low = middle + 1;
  }
  return low > 0 && low < text.length ? [text, low] : undefined;
}

/** @type {(fitting: ChildNode[]) => ChildNode | null | undefined} A listing is best cut between two functions. */
function afterBlankLine(fitting) {
  const isBlank = (/** @type {Node} */ node) =>
    node instanceof Element && node.matches(".l") && !node.textContent?.trim();
  return fitting.slice(fitting.length >> 1).findLast(isBlank)?.nextSibling;
}

/**
 * The best place in a node at which to cut. Something always stays before it.
 * @param {Node} parent
 * @param {number} limit The lowest edge that fits.
 * @param {number} room The height that a new slide has for it.
 * @returns {Point | undefined}
 */
export function findBreak(parent, limit, room) {
  if (parent instanceof Text) return breakInText(parent, limit);
  if (parent instanceof Element && parent.matches(WHOLE)) return undefined;
  const children = [...parent.childNodes];
  const units = children.filter(isContent);
  if (!units.length) return undefined;
  const padding = Math.max(0, boxOf(parent).bottom - boxOf(units[units.length - 1]).bottom);
  const first = units.findIndex((unit) => boxOf(unit).bottom + padding > limit);
  const index = first < 0 ? units.length - 1 : first;
  const { top, height } = boxOf(units[index]);
  // The start of a listing below another would read as a part of that.
  const isMovedWhole =
    index > 0 && (height <= room || top + TITLE_ROOM > limit || isListing(units[index - 1]));
  const inside = isMovedWhole
    ? undefined
    : findBreak(units[index], limit - padding, room - TITLE_ROOM);
  const lead = index > 1 && announces(units[index - 1]) ? index - 1 : index;
  const next = afterBlankLine(units.slice(0, index)) ?? units[Math.max(lead, 1)];
  if (inside && (index === 0 || endOf(inside) <= limit)) return inside;
  if (!next) return undefined;
  const before = children.slice(0, children.indexOf(next));
  const heading = before.findLast((node) => boxOf(node).height > 0 && node instanceof Element);
  const start = heading instanceof HTMLHeadingElement && index > 0 ? heading : next;
  return [parent, children.indexOf(start)];
}

/** @type {(point: Point) => number} The lower edge of what stands before a point in its node. */
function endOf([node, offset]) {
  const range = new Range();
  range.setStart(node, 0);
  range.setEnd(node, offset);
  return range.getBoundingClientRect().bottom;
}

/** @type {(first: Element, second: Element, isItemCut: boolean) => void} */
function mend(first, second, isItemCut) {
  second.removeAttribute("id");
  second.classList.add("continued");
  second.prepend(...[...first.children].filter((child) => child.matches(TITLES)).map(copyOf));
  if (first instanceof HTMLOListElement && second instanceof HTMLOListElement) {
    second.start = first.start + first.children.length - Number(isItemCut);
  }
  if (first instanceof HTMLPreElement && second instanceof HTMLPreElement) {
    const before = parseInt(first.style.counterReset.replace("line", "")) || 0;
    second.style.counterReset = `line ${before + first.querySelectorAll(".l").length}`;
  }
}

/**
 * Takes all that follows a point out of `root`.
 * @type {(root: Element, point: Point) => DocumentFragment}
 */
export function cut(root, [node, offset]) {
  const around = [];
  for (
    let at = node instanceof Element ? node : node.parentElement;
    at && at !== root;
    at = at.parentElement
  ) {
    around.unshift(at);
  }
  const range = new Range();
  range.selectNodeContents(root);
  range.setStart(node, offset);
  const rest = range.extractContents();
  let second = rest.firstElementChild;
  for (const first of around) {
    if (!second) break;
    const inner = second.firstElementChild;
    mend(first, second, first !== node);
    second = inner;
  }
  return rest;
}
