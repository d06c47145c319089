// Prepares the script for the browser that prints it.

import { all, make, one } from "./paper/elements.js";
import { fitWidths } from "./paper/fit.js";
import { placeFootnotes } from "./paper/footnotes.js";
import { addRunningHeads } from "./paper/heads.js";
import { fitPictures } from "./paper/pictures.js";
import { arrangeWidgets, printAddresses } from "./paper/widgets.js";

/** @type {(address: string | null) => string | undefined} As people write it in a text. */
const bare = (address) => address?.replace(/^https?:\/\/|\/$/g, "");

addRunningHeads();
printAddresses();
arrangeWidgets();
for (const link of document.querySelectorAll("a")) {
  link.classList.toggle("spelt", bare(link.textContent) === bare(link.getAttribute("href")));
}
for (const folded of document.querySelectorAll("details"))
  Object.assign(folded, { name: "", open: true });
// A note at the end of a chapter would often be alone on its page.
for (const note of all(
  document,
  ".part > :last-child > .prose > :is(.callout, p) + .callout:last-child",
)) {
  const together = make("div", { className: "together" }, note.previousElementSibling ?? "");
  note.before(together);
  together.append(note);
}
one(document, "main").hidden = false;
// Laying out is what makes a browser ask for a font, and wait for it.
document.body.getBoundingClientRect();

// By then pictures and fonts have their size.
addEventListener(
  "beforeprint",
  () => {
    fitPictures();
    fitWidths(document);
    document.querySelectorAll(".part:has(.footnotes)").forEach(placeFootnotes);
  },
  { once: true },
);
