// Running heads. A page's margin can show only its number, so the heads are a style of counting.

import { all } from "./elements.js";

/** Two heads of this length share a line. */
const MOST_LETTERS = 48;

function quoted(text = "") {
  const letters = [...text];
  const rest = letters.splice(MOST_LETTERS);
  return `"${CSS.escape(letters.join(""))}${rest.length ? "…" : ""}"`;
}

export function addRunningHeads() {
  const starts = all(document, "[data-sheet]").map(({ dataset: { sheet = "", left, right } }) => ({
    sheet: +sheet,
    left,
    right: right === left ? "" : right,
  }));
  const pages = Array.from({ length: starts[starts.length - 1].sheet }, (_, index) =>
    starts.findLast(({ sheet }) => sheet <= index + 1),
  );
  const styles = new CSSStyleSheet();
  for (const side of /** @type {const} */ (["left", "right"])) {
    const heads = pages.map((page) => quoted(page?.[side]));
    styles.insertRule(`@counter-style last-${side}{system:cyclic;symbols:${heads.at(-1)}}`);
    styles.insertRule(
      `@counter-style ${side}-head{system:fixed;symbols:${heads.join(" ")};fallback:last-${side}}`,
    );
  }
  document.adoptedStyleSheets = [styles];
}
