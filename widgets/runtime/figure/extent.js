// How far a drawing reaches to the left and right. Views centre it in a room that may be wider.

/** @import { Node } from "../../types" */

/** Half the width of a letter, in pixels. Text is centred, or else stands inside a shape. */
const HALF_LETTER = 4.6;

/**
 * What some drawings hold, and how far they reach. Where a shape is unknown, they count as filling
 * their room.
 * @param {Node[]} drawings
 * @param {number} room The layout's width.
 */
export function extentOf(drawings, room) {
  let left = room;
  let right = 0;
  /** @type {string[]} */
  const texts = [];

  /** @type {(from: number, to: number) => void} */
  function cover(from, to) {
    if (from < left) left = from;
    if (to > right) right = to;
  }

  /**
   * A path's relative steps are short, and are left out.
   * @type {(path: string, origin: number) => void}
   */
  function coverPath(path, origin) {
    for (const command of path.match(/[MLQCSTH][^A-Za-df-z]+/g) ?? []) {
      const numbers = command.slice(1).trim().replaceAll(",", " ").split(" ");
      for (let k = 0; k < numbers.length; k += 2) {
        const x = origin + parseFloat(numbers[k]);
        cover(x, x);
      }
    }
  }

  /** @type {(node: Node | string, origin: number) => void} */
  function visit(node, origin) {
    if (typeof node === "string") return void texts.push(node);
    const { tag, attrs, children } = node;
    if (attrs.at) origin += attrs.at[0];
    const x = origin + +(attrs.x ?? attrs.cx ?? 0);
    if (attrs.transform) cover(0, room);
    else if (tag === "rect") cover(x, x + attrs.width);
    else if (tag === "path") coverPath(attrs.d, origin);
    else if (tag === "circle") cover(x - attrs.r, x + attrs.r);
    else if (tag === "text") {
      const half = children.join("").length * HALF_LETTER;
      cover(x - half, x + half);
    } else if (tag !== "g" && tag !== "title") cover(0, room);
    for (let k = 0; k < children.length; k++) visit(children[k], origin);
  }

  for (const drawing of drawings) visit(drawing, 0);
  left = Math.max(0, Math.floor(left));
  return { left, width: Math.max(0, Math.min(room, Math.ceil(right)) - left), texts };
}
