// Arranges picture, sentence, controls, counters and listing so that the reader sees them at once.

import { el } from "../frame/dom.js";

/** From this width on, the listing stands beside the picture. */
const BESIDE = 880;
const BESIDE_IN_HALL = 540;
/** The least size of text in a picture. In projector mode, 15 px come out as 18 pt on a slide. */
const TYPE = 11.05;
const TYPE_IN_HALL = 15.05;
/** A lower screen, such as a phone on its side, has to scroll. */
const MIN_HEIGHT = 480;
/** Of a listing, about four lines always show. */
const MIN_LISTING = 92;
/** Between the listing and the controls. */
const GAP = 12;

/**
 * @param {import("./player.js").Player} player
 * @param {import("./stage.js").Stage} stage
 * @param {ReturnType<typeof import("./listing.js").createListing>} listing
 * @param {HTMLElement[]} below What follows the picture, from the sentence on.
 */
export function createDesk(player, { main, side, fit }, listing, below) {
  const scene = el("div", { class: "scene" }, main);
  const details = el("div", { class: "details" }, listing.element, side);
  const desk = el("div", { class: "desk" }, scene, ...below, details);
  const [sentence, last] = [below[0], below[below.length - 1]];

  /** @type {(height: () => number, type: number, least: number, inHall: boolean) => void} */
  function fitBeside(height, type, least, inHall) {
    const free = () => height() - (last.offsetTop + last.offsetHeight - sentence.offsetTop);
    // The small panels stand under the picture if it leaves room for them, and else under the listing.
    scene.append(side);
    desk.classList.toggle("plain", !least);
    const spare = free() - fit(main, free(), type);
    const isUnder = !main.firstChild || !side.firstChild || fit(side, Infinity, type) <= spare;
    if (isUnder) fit(side, spare, type);
    else {
      details.append(side);
      desk.classList.remove("plain");
      if (!least) fit(main, free(), type);
    }
    const column = inHall ? details.clientHeight : free() + sentence.offsetHeight - GAP;
    listing.fit(column - (isUnder ? 0 : fit(side, column - least, type)), true);
  }

  /** @type {(height: () => number, type: number, least: number) => void} */
  function fitStacked(height, type, least) {
    details.append(side);
    desk.classList.remove("plain");
    const free = height() - (details.offsetTop - sentence.offsetTop) - GAP;
    listing.fit(Math.max(least, free - fit(main, free - least, type)), false);
    fit(side, Infinity, type);
  }

  player.onFit.push(() => {
    const inHall = !!desk.closest(".projector");
    const isBeside = desk.clientWidth >= (inHall ? BESIDE_IN_HALL : BESIDE);
    const least = getComputedStyle(listing.element).display === "none" ? 0 : MIN_LISTING;
    desk.classList.toggle("beside", isBeside);
    const height = () => (inHall ? desk.clientHeight : Math.max(MIN_HEIGHT, player.page.height()));
    (isBeside ? fitBeside : fitStacked)(height, inHall ? TYPE_IN_HALL : TYPE, least, inHall);
  });
  return desk;
}
