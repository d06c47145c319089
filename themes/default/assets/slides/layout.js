// Makes every slide fit: what overflows goes on to a further slide under the same heading.

import { all, one } from "../paper/elements.js";
import { copyOf, fitWidths } from "../paper/fit.js";
import { cut, findBreak } from "./breaks.js";

/** A single block that is little too high gets smaller type, down to this share, and stays whole. */
const LEAST_SCALE = 0.8;
/** Pictures are drawn for a page, and a hall needs them larger. */
const MOST_SCALE = 1.9;
const STEP = 0.95;
/** A picture from another site may never come. */
const PATIENCE_MS = 3000;

/** @type {(slide: HTMLElement) => HTMLElement} */
const flowOf = (slide) => one(slide, ".body > .prose");
/** @type {(element: Element) => number} */
const heightOf = (element) => element.getBoundingClientRect().height;
/** @type {(slide: HTMLElement) => number} */
const roomOf = (slide) => one(slide, ".body").clientHeight;
/** @type {(slide: HTMLElement) => Element[]} */
const shownOn = (slide) => [...flowOf(slide).children].filter(heightOf);

/**
 * Gives an element the largest zoom in a range at which `fits` holds, and says whether it found one.
 * @type {(element: HTMLElement, most: number, least: number, fits: () => boolean) => boolean}
 */
function zoomToFit(element, most, least, fits) {
  for (let zoom = most; zoom >= least; zoom *= STEP) {
    element.style.zoom = zoom === 1 ? "" : `${zoom}`;
    if (fits()) return true;
  }
  element.style.zoom = "";
  return false;
}

/** @param {HTMLElement} slide */
function enlargePictures(slide) {
  const room = roomOf(slide);
  for (const picture of all(
    slide,
    ".body :is(.kreide-picture, .prose > img, figure img, .prose > p > img:only-child)",
  )) {
    if (picture.closest(".notes")) continue;
    const whole = picture.closest("figure") ?? picture;
    zoomToFit(picture, MOST_SCALE, 0.1, () => heightOf(whole) <= room - 20);
  }
}

/**
 * Cuts a slide until it fits, and gives all slides that it has become.
 * @param {HTMLElement} first
 */
function split(first) {
  const slides = [first];
  for (const slide of slides) {
    const [flow, room] = [flowOf(slide), roomOf(slide)];
    const fits = () => heightOf(flow) <= room;
    const isSingle = shownOn(slide).length === 1;
    if (fits() || (isSingle && zoomToFit(flow, 1, LEAST_SCALE, fits))) continue;
    const [lead] = shownOn(slide);
    const isNearlyWhole = !isSingle && lead && heightOf(lead) * LEAST_SCALE < room;
    const top = flow.getBoundingClientRect().top;
    const limit = isNearlyWhole
      ? Math.max(top + room, lead.getBoundingClientRect().bottom + 30)
      : top + room;
    const point = findBreak(flow, limit, room / LEAST_SCALE);
    if (point) {
      const rest = cut(flow, point);
      const next = /** @type {HTMLElement} */ (slide.cloneNode());
      const body = one(slide, ".body").cloneNode();
      body.appendChild(flow.cloneNode()).appendChild(rest);
      next.append(copyOf(one(slide, "header")), body);
      slide.after(next);
      slides.push(next);
    }
    zoomToFit(flow, 1, 0.05, fits);
  }
  return slides;
}

/** @param {HTMLElement} slide */
function fitWidgets(slide) {
  const [only, more] = shownOn(slide);
  slide.classList.toggle("live", !more && !!only?.matches(".kreide-widget"));
  for (const fallback of all(slide, ".kreide-fallback")) {
    const figure = /** @type {HTMLElement} */ (fallback.parentElement);
    figure.classList.add("measured");
    const room = figure.clientHeight - (one(figure, ":scope > figcaption")?.offsetHeight ?? 0) - 50;
    const isWhole = () => fallback.scrollWidth <= fallback.clientWidth + 1;
    zoomToFit(fallback, 1.4, 0.1, () => heightOf(fallback) <= room && isWhole());
    figure.classList.remove("measured");
  }
}

/** Waits until pictures and formulas have their size. */
async function settled() {
  const images = [...document.images].map((image) =>
    Object.assign(image, { loading: "eager" }).decode(),
  );
  // Laying out is what makes a browser ask for a font.
  document.body.getBoundingClientRect();
  const patience = new Promise((done) => setTimeout(done, PATIENCE_MS));
  await Promise.race([Promise.allSettled([...images, document.fonts.ready]), patience]);
}

/**
 * Gives the finished slides. Each has its address in `data-name`: its heading's id and its place below that.
 * @param {HTMLElement} deck
 */
export async function layOut(deck) {
  // A folded block must still fit once it is opened.
  const folded = all(deck, "details:not([open])");
  for (const block of folded)
    Object.assign(block, { name: "", open: true }).classList.add("folded");
  await settled();
  const [title, ...written] = all(deck, ".slide");
  zoomToFit(
    one(title, "header"),
    1,
    0.2,
    () => heightOf(one(title, "header")) <= title.clientHeight * 0.85,
  );
  const slides = [title];
  let [heading, name, count] = [one(title, "h1"), "", 1];
  title.dataset.name = "";
  for (const slide of written) {
    const own = one(slide, "header > *");
    if (own) [heading, name, count] = [own, own.id, 0];
    else one(slide, "header").append(copyOf(heading));
    if (!heightOf(flowOf(slide)) && !own) {
      flowOf(slides[slides.length - 1]).append(...flowOf(slide).childNodes);
      slide.remove();
      continue;
    }
    const isDivider = !heightOf(flowOf(slide));
    fitWidths(flowOf(slide));
    enlargePictures(slide);
    for (const part of split(slide)) {
      part.dataset.name = ++count > 1 ? `${name}/${count}` : name;
      part.classList.toggle("divider", isDivider);
      fitWidgets(part);
      slides.push(part);
    }
  }
  for (const block of all(deck, ".folded")) block.removeAttribute("open");
  return slides;
}
