// The numbered places of a table, which stand still while values move over them.

import { h } from "../../runtime/player/node.js";
import "./places.css";

/**
 * A place's number, and the area in which predict mode lets the reader pick it.
 * @param {number} index
 * @param {string} content For screen readers.
 * @param {[number, number]} at
 * @param {number[]} size Half the width and half the height.
 * @param {number[]} offset Of the number, from `at`.
 */
export const drawPlace = (index, content, at, [x, y], offset) =>
  h(
    "g",
    { at, class: "place", pick: index, name: `${index}: ${content}` },
    h("rect", { x: -x, y: -y, width: 2 * x, height: 2 * y, rx: 4 }),
    h("text", { x: offset[0], y: offset[1] }, index),
  );
