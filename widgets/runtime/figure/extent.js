// How far a drawing reaches to the left and right. Views centre it in a room that may be wider.

/** @import { Node } from "../../types" */

/** Half the width of a letter, in pixels. Text is centred, or else stands inside a shape. */
const HALF_LETTER = 4.6;

/**
 * The horizontal coordinates of a path's points. Its relative steps are short, and are left out.
 * @param {string} path
 */
function pointsOf(path) {
  return (path.match(/[MLQCSTH][-\d.,e ]+/g) ?? []).flatMap((command) => {
    const numbers = (command.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
    return command[0] === "H" ? numbers : numbers.filter((_, k) => k % 2 === 0);
  });
}

/** @type {(node: Node) => number[]} */
function edgesOf({ tag, attrs, children }) {
  const x = +(attrs.x ?? attrs.cx ?? 0);
  if (attrs.transform) return [-Infinity, Infinity];
  if (tag === "g" || tag === "title") return [];
  if (tag === "path") return pointsOf(attrs.d);
  if (tag === "rect") return [x, x + attrs.width];
  if (tag === "circle") return [x - attrs.r, x + attrs.r];
  if (tag !== "text") return [-Infinity, Infinity];
  const half = children.join("").length * HALF_LETTER;
  return [x - half, x + half];
}

/**
 * Where a shape is unknown, the drawing counts as filling its room.
 * @param {Node[]} drawings
 * @param {number} room The layout's width.
 */
export function extentOf(drawings, room) {
  let [left, right] = [room, 0];
  /** @type {(node: Node | string, origin: number) => void} */
  function visit(node, origin) {
    if (typeof node === "string") return;
    origin += node.attrs.at?.[0] ?? 0;
    for (const x of edgesOf(node)) {
      if (origin + x < left) left = origin + x;
      if (origin + x > right) right = origin + x;
    }
    for (const child of node.children) visit(child, origin);
  }
  for (const drawing of drawings) visit(drawing, 0);
  left = Math.max(0, Math.floor(left));
  return { left, width: Math.max(0, Math.min(room, Math.ceil(right)) - left) };
}
