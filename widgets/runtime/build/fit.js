// Goes into an author's own page, and tells the article how high that page is.

import { post } from "../frame/frame.js";

/** A page that is higher than its frame after this many tries grows with it, as by `100vh`. */
const MAX_CHASES = 3;

const page = document.documentElement;
const fixed = document.currentScript?.hasAttribute("data-fixed");
let chases = 0;
let frame = 0;
let overhang = 0;

function measure() {
  if (fixed || !innerWidth || document.fullscreenElement) return;
  const overflows = page.scrollHeight > page.clientHeight;
  const content = overflows ? page.scrollHeight : page.getBoundingClientRect().height;
  const height = Math.ceil(content) + innerHeight - page.clientHeight;
  if (height <= innerHeight) chases = 0;
  else if (innerHeight !== frame) chases = height - innerHeight >= overhang ? chases + 1 : 0;
  [frame, overhang] = [innerHeight, height - innerHeight];
  if (chases < MAX_CHASES) post("height", { height });
}

addEventListener("DOMContentLoaded", () => {
  const observer = new ResizeObserver(measure);
  for (const element of [page, document.body]) observer.observe(element);
  // What is positioned or overflows changes no box that is observed.
  new MutationObserver(measure).observe(document.body, { childList: true, subtree: true });
});
addEventListener("load", measure);
addEventListener("message", ({ data }) => data?.kreide === "host" && measure());

// The page's `base` would make a link to one of its own parts leave it.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  location.hash = link.getAttribute("href") ?? "";
});
