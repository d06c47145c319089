// Slides and paper cannot scroll, so what is too wide is made to fit.

import { all, make } from "./elements.js";

/** A table is cut into several before its type gets smaller than this. */
const LEAST_SCALE = 0.72;
/** The parts of a table that is cut are planned for type of this size. */
const CUT_SCALE = 0.85;
const SCROLLING = ".table, .math-block, math.long, .joined, .kreide-fallback .paper, .k-wide-table";

/** @type {(box: Element) => number} How much of its content a box has room for. */
const share = (box) =>
  box.scrollWidth > box.clientWidth + 1 ? box.clientWidth / box.scrollWidth : 1;

/**
 * A copy that can stand beside the original.
 * @template {Element} T
 * @param {T} element
 */
export function copyOf(element) {
  const copy = /** @type {T} */ (element.cloneNode(true));
  for (const part of [copy, ...copy.querySelectorAll("[id]:not(svg *)")])
    part.removeAttribute("id");
  return copy;
}

/**
 * Moves the columns that do not fit to a second table, which repeats the first column.
 * @param {HTMLElement} box
 * @returns {HTMLElement[]} All tables that it has become.
 */
function cutColumns(box) {
  const rows = [...box.querySelectorAll("tr")];
  if (share(box) >= LEAST_SCALE || box.querySelector("[colspan], [rowspan]")) return [box];
  const edge = box.getBoundingClientRect().left + box.clientWidth / CUT_SCALE;
  const cells = [...(rows[0]?.cells ?? [])];
  const beyond = cells.findIndex((cell) => cell.getBoundingClientRect().right > edge);
  const kept = Math.max(2, beyond);
  if (kept >= cells.length) return [box];
  const rest = copyOf(box);
  for (const [index, row] of rest.querySelectorAll("tr").entries()) {
    row.replaceChildren(row.cells[0], ...[...rows[index].cells].slice(kept));
  }
  box.after(rest);
  return [box, ...cutColumns(rest)];
}

/** @param {ParentNode} root Laid out at its final width, and not scaled. */
export function fitWidths(root) {
  for (const caption of root.querySelectorAll(".of-table > figcaption")) {
    caption.parentElement?.prepend(caption);
  }
  for (const table of root.querySelectorAll("table:not(.table *, .kreide-widget *, table *)")) {
    const box = make("div", { className: "table" });
    table.replaceWith(box);
    box.append(table);
  }
  for (const box of all(root, SCROLLING)) {
    const parts = box.matches(".table") ? cutColumns(box) : [box];
    const scale = Math.min(...parts.map(share));
    // Smaller letters are not narrower in exact proportion, so this leaves a margin.
    if (scale < 1) for (const part of parts) part.style.zoom = `${scale * 0.97}`;
  }
}
