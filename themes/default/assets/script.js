// Prepares the script for the browser that prints it: running heads, addresses, and widths.

import { fitWidths } from "./paper/fit.js";

/** Each article gets a kind of page of its own, as only that can have a running head. */
function addRunningHeads() {
  const sheet = new CSSStyleSheet();
  /** @type {HTMLElement[]} A section's opening shares its page with what follows. */
  let waiting = [];
  for (const [index, article] of document.querySelectorAll("article").entries()) {
    const { left, right, level } = article.dataset;
    if (!level) continue;
    waiting.push(article);
    if (article.matches(".opening") && level !== "0") continue;
    for (const member of waiting) member.style.setProperty("page", `article-${index}`);
    waiting = [];
    const box = (/** @type {string} */ side, text = "") =>
      `@top-${side}{content:"${CSS.escape(text)}"}`;
    const heads = box("left", left) + box("right", right === left ? "" : right);
    sheet.insertRule(`@page article-${index}{${heads}}`);
  }
  document.adoptedStyleSheets = [sheet];
}

/** Puts its address in the place of whatever plays. */
function printAddresses() {
  for (const source of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-address]")
  )) {
    const { address = "" } = source.dataset;
    const player = source.closest("video, audio") ?? source;
    const widget = source.closest(".kreide-widget");
    const line = Object.assign(document.createElement("p"), { className: "aside" });
    const link = document.createElement("a");
    link.append(address);
    if (URL.canParse(address)) link.href = address;
    const title = widget?.querySelector(".kreide-title");
    const name = title || !source.title ? "" : `${source.title}. `;
    line.append(name, `${document.body.dataset.online}: `, link);
    // At a widget's end, the line could be alone on the next page.
    (title ?? player).after(line);
    player.remove();
  }
  for (const link of document.querySelectorAll("a")) {
    link.classList.toggle("spelt", link.textContent === link.getAttribute("href"));
  }
}

/** An article often runs one algorithm on several inputs, and its listing may fill pages. */
function dropRepeatedListings() {
  for (const article of document.querySelectorAll("article")) {
    let last;
    for (const listing of article.querySelectorAll(".kreide-fallback .listing")) {
      const line = Object.assign(document.createElement("p"), { className: "aside" });
      line.append(document.body.dataset.above ?? "");
      if (listing.textContent === last) listing.replaceWith(line);
      last = listing.textContent;
    }
  }
}

dropRepeatedListings();
addRunningHeads();
printAddresses();
for (const folded of document.querySelectorAll("details"))
  Object.assign(folded, { name: "", open: true });
// By then pictures and fonts have their size.
addEventListener("beforeprint", () => fitWidths(document), { once: true });
