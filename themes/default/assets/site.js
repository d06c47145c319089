// What the theme adds to a page that is already complete without it.

import { setUpBasics } from "./site/basics.js";
import { setUpPreviews } from "./site/previews.js";
import { setUpTabs } from "./site/tabs.js";

const COPIED_MS = 2000;
/** A heading counts as being read once it is in this upper part of the window. */
const READING_LINE = 0.3;

function setUpCopyButtons() {
  const { copy = "", copied = "" } = document.querySelector("main")?.dataset ?? {};
  for (const listing of document.querySelectorAll(".code:not(:has(math)) > pre")) {
    const button = document.createElement("button");
    button.className = "tool copy";
    button.title = button.ariaLabel = copy;
    button.ariaLive = "polite";
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(listing.textContent ?? "");
      } catch {
        // Plain HTTP has no clipboard, so leave the reader one key press from it.
        getSelection()?.selectAllChildren(listing);
        return;
      }
      button.classList.add("done");
      button.textContent = button.ariaLabel = copied;
      setTimeout(() => {
        button.classList.remove("done");
        button.textContent = "";
        button.ariaLabel = copy;
      }, COPIED_MS);
    });
    listing.after(button);
  }
}

function setUpContents() {
  const contents = document.querySelector(".toc");
  const details = contents?.querySelector("details");
  if (!contents || !details) return;
  const links = [...contents.querySelectorAll("a")];
  const headings = links.map((link) =>
    document.getElementById(link.getAttribute("href")?.slice(1) ?? ""),
  );
  let current = -1;

  const mark = () => {
    const atEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
    const line = innerHeight * (atEnd ? 1 : READING_LINE);
    const ahead = headings.findIndex((h) => h && h.getBoundingClientRect().top > line);
    links[current]?.removeAttribute("aria-current");
    current = (ahead < 0 ? links.length : ahead) - 1;
    links[current]?.setAttribute("aria-current", "location");
  };
  // Beside the text the list is always shown, and a screen reader should hear it so.
  const unfold = () => {
    if (getComputedStyle(contents).position === "sticky") details.open = true;
  };
  addEventListener("scroll", mark, { passive: true });
  addEventListener("resize", unfold);
  details.addEventListener("toggle", unfold);
  unfold();
  mark();
}

function revealCurrentPage() {
  const sidebar = document.querySelector(".sidebar");
  const link = sidebar?.querySelector("[aria-current]");
  if (!sidebar || !(link instanceof HTMLElement)) return;
  const reveal = () => (sidebar.scrollTop = link.offsetTop - sidebar.clientHeight / 2);
  sidebar.addEventListener("toggle", reveal);
  reveal();
}

/** Opens the dialog at once, so that no key is lost while the search itself loads. */
function setUpSearch() {
  const dialog = document.querySelector("dialog.search");
  if (!(dialog instanceof HTMLDialogElement)) return;
  const script = () => {
    const element = document.createElement("script");
    element.src = dialog.dataset.script ?? "";
    element.onerror = () => {
      dialog.querySelector("p")?.replaceChildren(dialog.dataset.failed ?? "");
      element.remove();
    };
    return element;
  };
  const open = () => {
    if (!dialog.querySelector("script")) dialog.append(script());
    dialog.showModal();
    dialog.querySelector("input")?.select();
  };

  document.querySelector(".find")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const typing = target instanceof Element && target.closest("input, textarea, :read-write");
    if (event.ctrlKey || event.metaKey ? key === "k" : key === "/" && !typing) {
      event.preventDefault();
      open();
    }
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    // Left alone, Escape would only empty the field, and Enter would close the dialog.
    if (event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    if (event.key === "Escape" || event.key === "Enter") event.preventDefault();
    if (event.key === "Escape") dialog.close();
  });
}

/** Turns the site's 404 page into that of the address's language, and leaves the address as typed. */
async function translateMissingPage() {
  for (const home of document.querySelectorAll("[data-kind=missing] a[data-page]")) {
    if (!(home instanceof HTMLAnchorElement) || !location.href.startsWith(home.href)) continue;
    const response = await fetch(home.dataset.page ?? "");
    if (!response.ok) return;
    document.write(await response.text());
    document.close();
  }
}

setUpBasics();
setUpTabs();
setUpPreviews();
setUpCopyButtons();
setUpContents();
revealCurrentPage();
setUpSearch();
// Before that, writing would add to the page, not replace it.
addEventListener("load", translateMissingPage);
