// The trace table for the terminal, for Markdown and for slides.

import { h } from "../player/node.js";

/** @typedef {{text: string, role: string}} Cell */
/** @typedef {{head: Cell[], body: Cell[][]}} Table */

const LETTER = 9.7;
const PADDING = 14;
const ROW = 26;
/** Plain attributes, as slide programs know little CSS. @type {Record<string, string>} */
const FILLS = { focus: "#ffc98f", partner: "#b9d8f8", swap: "#a9e3bb" };
const INK = "#1f2428";
const PALE = "#8a9096";

/** @type {(text: string) => number} */
const widthOf = (text) => [...text].length;

/** @type {(lines: Cell[][]) => number[]} */
export const widthsOf = (lines) =>
  lines[0].map((_, k) => lines.reduce((most, line) => Math.max(most, widthOf(line[k].text)), 1));

/** @type {(table: Table, write: (cell: Cell) => string) => string[][]} */
function aligned({ head, body }, write) {
  const lines = [head, ...body].map((line) => line.map((cell) => ({ ...cell, text: write(cell) })));
  const widths = widthsOf(lines);
  return lines.map((line) =>
    line.map(({ text, role }, k) => {
      const gap = " ".repeat(widths[k] - widthOf(text));
      return role === "prose" ? text + gap : gap + text;
    }),
  );
}

/** @type {(table: Table) => string} */
export function plainTable(table) {
  const [head, ...body] = aligned(table, ({ text }) => text).map((line) => line.join("  "));
  return [head, "-".repeat(widthOf(head)), ...body].map((line) => line.trimEnd()).join("\n");
}

/** @type {(text: string) => string} */
export const markdownText = (text) =>
  text.replace(/[\\`*_{}[\]<>|&$~#]/g, "\\$&").replaceAll("\n", " ");

/** @type {(table: Table) => string} */
export function markdownTable(table) {
  const [head, ...body] = aligned(table, ({ text, role }) =>
    text && FILLS[role] ? `**${markdownText(text)}**` : markdownText(text).padStart(2),
  );
  const rule = head.map((text, k) => {
    const dashes = "-".repeat(widthOf(text) - 1);
    return table.head[k].role === "prose" ? `:${dashes}` : `${dashes}:`;
  });
  return [head, rule, ...body].map((line) => `| ${line.join(" | ")} |`).join("\n");
}

/** @type {(table: Table, title: string) => import("../../types").Node} */
export function svgTable({ head, body }, title) {
  const lines = [head, ...body];
  const widths = widthsOf(lines).map((letters) => Math.ceil(letters * LETTER + PADDING));
  const lefts = [PADDING];
  for (const width of widths) lefts.push(lefts[lefts.length - 1] + width);
  const right = lefts[widths.length];
  const [width, height] = [right + PADDING, lines.length * ROW + 2 * PADDING];
  /** @type {(cell: Cell, k: number, y: number) => import("../../types").Child} */
  const draw = ({ text, role }, k, y) => [
    FILLS[role] &&
      h("rect", {
        x: lefts[k] + 1,
        y: y + 2,
        width: widths[k] - 2,
        height: ROW - 4,
        rx: 4,
        fill: FILLS[role],
      }),
    text &&
      h(
        "text",
        {
          x: lefts[k] + (role === "prose" ? PADDING : widths[k]) / 2,
          y: y + 18,
          fill: role === "idle" ? PALE : INK,
          "text-anchor": role !== "prose" && "middle",
          "font-weight": FILLS[role] && "bold",
        },
        text,
      ),
  ];
  return h(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      "font-family": "Menlo, Consolas, 'DejaVu Sans Mono', monospace",
      "font-size": 16,
    },
    h("title", {}, title),
    h("rect", { width, height, fill: "#fff" }),
    h("path", { d: `M${PADDING} ${PADDING + ROW}H${right}`, stroke: INK }),
    lines.map((line, row) => line.map((cell, k) => draw(cell, k, PADDING + row * ROW))),
  );
}
