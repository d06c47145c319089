// Shows the theorem, figure or equation that a link names, while the link is hovered or focused.

const OPEN_MS = 150;
/** Long enough to move the pointer from the link into its preview. */
const CLOSE_MS = 250;
const GAP_PX = 8;
const LEFT_OUT = "script, iframe, button, .anchor, .tabs, .kreide-widget";

/** @type {Map<string, Promise<Document | undefined>>} */
const pages = new Map();

/**
 * A site that is opened from disk cannot fetch its other pages.
 * @param {HTMLAnchorElement} link
 */
function pageOf(link) {
  if (link.pathname === location.pathname && link.host === location.host) return document;
  if (link.origin !== location.origin || link.protocol === "file:") return;
  if (!/(\/|\.html)$/.test(link.pathname)) return;
  const read = async () => {
    const html = await (await fetch(link.pathname)).text();
    return new DOMParser().parseFromString(html, "text/html");
  };
  if (!pages.has(link.pathname)) {
    pages.set(
      link.pathname,
      read().catch(() => undefined),
    );
  }
  return pages.get(link.pathname);
}

/**
 * A block, a heading with its first paragraph, or a page's title with its description.
 * @param {Document} page
 * @param {string} id
 */
function partsOf(page, id) {
  const target = id ? page.getElementById(id) : page.querySelector("h1");
  const after = target?.matches("h1, h2, h3, h4, h5, h6") ? target.nextElementSibling : null;
  const parts = [target?.closest(".math-block") ?? target, after?.matches("p") ? after : null];
  return parts.filter((part) => part instanceof Element);
}

/**
 * Copies that work in this page, and repeat none of its ids.
 * @param {HTMLAnchorElement} link
 */
async function copiesFor(link) {
  const page = await pageOf(link);
  const holder = document.createElement("template").content;
  const parts = page ? partsOf(page, decodeURIComponent(link.hash.slice(1))) : [];
  holder.append(...parts.map((part) => holder.ownerDocument.importNode(part, true)));
  for (const element of holder.querySelectorAll(LEFT_OUT)) element.remove();
  for (const element of holder.querySelectorAll("*")) {
    for (const name of ["id", "role", "srcset"]) element.removeAttribute(name);
    for (const name of ["href", "src"]) {
      const address = element.getAttribute(name);
      if (address) element.setAttribute(name, new URL(address, link.href).href);
    }
    if (element.matches("a, summary, [tabindex]")) element.setAttribute("tabindex", "-1");
  }
  return holder;
}

/**
 * On the side of the link that has more room, and within the window.
 * @param {HTMLElement} box
 * @param {Element} link
 */
function place(box, link) {
  const { top, bottom, left } = link.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const isBelow = clientHeight - bottom >= top;
  Object.assign(box.style, {
    left: `${Math.max(GAP_PX, Math.min(left, clientWidth - box.offsetWidth - GAP_PX))}px`,
    top: isBelow ? `${bottom + GAP_PX}px` : "auto",
    bottom: isBelow ? "auto" : `${clientHeight - top + GAP_PX}px`,
    maxHeight: `${(isBelow ? clientHeight - bottom : top) - 2 * GAP_PX}px`,
  });
}

export function setUpPreviews() {
  const links = document.querySelectorAll("a.reference");
  if (!links.length) return;
  const box = document.createElement("div");
  Object.assign(box, { className: "prose preview", id: "site:preview", role: "tooltip" });
  box.popover = "auto";
  (document.querySelector("main") ?? document.body).append(box);
  /** @type {HTMLAnchorElement | undefined} */
  let current;
  let timer = 0;

  /** @type {(action: () => unknown, delay: number) => void} */
  const later = (action, delay) => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
  const close = () => {
    clearTimeout(timer);
    current?.removeAttribute("aria-describedby");
    current = undefined;
    box.togglePopover(false);
  };
  /** @param {HTMLAnchorElement} link */
  const open = async (link) => {
    close();
    current = link;
    const copies = await copiesFor(link);
    if (current !== link || !copies.textContent?.trim()) return;
    box.replaceChildren(copies);
    box.togglePopover(true);
    place(box, link);
    link.setAttribute("aria-describedby", box.id);
  };

  for (const link of links) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    for (const type of ["pointerenter", "focus"]) {
      link.addEventListener(type, () => later(() => open(link), OPEN_MS));
    }
    for (const type of ["pointerleave", "blur"]) {
      link.addEventListener(type, () => later(close, CLOSE_MS));
    }
    link.addEventListener("click", close);
  }
  box.addEventListener("pointerenter", () => clearTimeout(timer));
  box.addEventListener("pointerleave", () => later(close, CLOSE_MS));
  addEventListener("scroll", () => current && place(box, current), { passive: true });
}
