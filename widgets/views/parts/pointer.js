// A pointer as textbooks draw it: a dot in the field that holds it, and an arrow.

import { h } from "../../runtime/player/node.js";
import "./pointer.css";

export const drawDot = (x = 0) => h("circle", { class: "dot", cx: x, r: 2.5 });

/**
 * An arrow along some points.
 * @param {string} key
 * @param {number[][]} points
 * @param {string} role
 */
export function drawPointer(key, points, role) {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const [dx, dy] = [x - fromX, y - fromY];
  const unit = Math.sqrt(dx * dx + dy * dy) || 1;
  const wings = [3.5, -3.5].map((side) =>
    [x - (6 * dx + side * dy) / unit, y - (6 * dy - side * dx) / unit].map(Math.round),
  );
  const d = `M${points.join("L")}M${wings[0]}L${x},${y}L${wings[1]}`;
  return h("path", { key, class: `link pointer ${role}`, d });
}
