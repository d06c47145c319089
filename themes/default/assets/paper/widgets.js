// Widgets, and whatever else plays, on paper.

import { all, make, one } from "./elements.js";
import { dress } from "./pictures.js";

const { online, above = "" } = document.body.dataset;

/** Puts its address in the place of whatever plays. */
export function printAddresses() {
  for (const source of all(document, "[data-address]")) {
    const { address = "" } = source.dataset;
    const player = source.closest("video, audio") ?? source;
    const title = source.closest(".kreide-widget")?.querySelector(".kreide-title");
    const name = title || !source.title ? "" : `${source.title}. `;
    const link = make("a", URL.canParse(address) ? { href: address } : {}, address);
    // At a widget's end, the line could be alone on the next page.
    (title ?? player).after(make("p", { className: "aside" }, name, `${online}: `, link));
    player.remove();
  }
}

/** @param {HTMLElement} fallback The input comes first, and then the picture beside the table. */
function showRun(fallback) {
  const drawings = all(fallback, ":scope > .paper > svg.view");
  const picture = drawings[0]?.parentElement;
  const name = fallback.parentElement?.dataset.look;
  if (!picture || !name) return;
  for (const drawing of drawings) dress(drawing, name);
  const table = one(fallback, ":scope > .paper > .trace");
  const row = make("div", { className: "beside" });
  (table ?? picture).before(row);
  picture.className = "picture";
  row.append(picture, table ?? "");
}

export function arrangeWidgets() {
  for (const article of all(document, "article")) {
    /** @type {Map<unknown, string>} An article often runs one algorithm on several inputs. */
    const printed = new Map();
    for (const fallback of all(article, ".kreide-fallback")) {
      showRun(fallback);
      const title = one(fallback, ".kreide-title")?.textContent ?? "";
      for (const listing of all(fallback, ":scope > .listing")) {
        const earlier = printed.get(listing.textContent);
        listing.remove();
        if (earlier === undefined) {
          printed.set(listing.textContent, title);
          listing.classList.add("numbered");
          // Here each line is a block, and the breaks between them would be lines too.
          one(listing, "code").replaceChildren(...all(listing, ".l"));
          // It may fill pages, so it comes last.
          fallback.append(make("div", { className: "code" }, listing));
        } else {
          one(fallback, ".aside")?.append(` · ${above.replace("#", () => earlier)}`);
        }
      }
    }
  }
}
