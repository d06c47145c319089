// Moves footnotes to the foot of their pages, which no browser does. Columns of a page's size break
// as pages do, so they show where each page will end.

import { all, make } from "./elements.js";

/** Above the notes of a page, with their rule. */
const ABOVE_PX = 24;
/** The share of a page that may stay empty for the sake of a note. */
const MOST_EMPTY = 0.3;

/** @typedef {{item: HTMLElement, block: number, height: number}} Note `block` is the one that cites it. */

/** @type {(block?: Element) => boolean} */
const staysWithNext = (block) => !!block && getComputedStyle(block).breakAfter === "avoid";

/**
 * Takes the notes from the ends of the articles, and numbers them through.
 * @type {(part: Element, blocks: HTMLElement[]) => Note[]}
 */
function takeNotes(part, blocks) {
  const references = all(part, ".footnote-ref");
  let block = 0;
  const notes = all(part, ".footnotes > ol > li").map((item, index) => {
    const links = references.filter((link) => link.getAttribute("href") === `#${item.id}`);
    for (const link of links) link.textContent = `${index + 1}`;
    item.setAttribute("value", `${index + 1}`);
    // One that only another note cites goes with the note before it.
    block = Math.max(
      block,
      blocks.findIndex((other) => other.contains(links[0] ?? null)),
    );
    return { item, block };
  });
  const measured = notes.map((note) => ({ ...note, height: note.item.offsetHeight }));
  for (const list of all(part, ".footnotes")) list.remove();
  return measured;
}

/** @param {Element} part It starts a page. */
export function placeFootnotes(part) {
  const blocks = all(
    part,
    ":scope > article > header, :scope > article > .prose > :not(.footnotes)",
  );
  const notes = takeNotes(part, blocks);
  for (const article of all(part, "article")) {
    article.classList.toggle("turned", getComputedStyle(article).breakBefore === "page");
  }
  part.classList.add("in-columns");
  const paper = part.getBoundingClientRect();

  /** @param {number} index The first and last page of a block, and its edges on those. */
  function placeOf(index) {
    const boxes = [...(blocks[index]?.getClientRects() ?? [])];
    const [first, last] = [boxes[0], boxes.at(-1)];
    const pageOf = (/** @type {DOMRect} */ box) =>
      Math.floor((box.left + box.width / 2 - paper.left) / paper.width);
    return last && { from: pageOf(first), to: pageOf(last), top: first.top, bottom: last.bottom };
  }

  /** @param {number} page The last block on it below which all notes so far fit, and the room left. */
  function footOf(page) {
    let foot;
    for (let index = notes[0].block; index < blocks.length; index++) {
      const place = placeOf(index);
      if (place && place.to > page) break;
      if (place?.to !== page || staysWithNext(blocks[index])) continue;
      const height = notes.reduce((sum, note) => sum + (note.block <= index ? note.height : 0), 0);
      const room = paper.bottom - place.bottom - height - ABOVE_PX;
      if (room >= 0) foot = { index, room, page };
    }
    return foot;
  }

  /** Starts a new page with the block that cites the next note, if it is low on its own. */
  function turnPage() {
    let index = notes[0].block;
    while (staysWithNext(blocks[index - 1])) index--;
    const isLow = (placeOf(index)?.top ?? -Infinity) > paper.bottom - MOST_EMPTY * paper.height;
    const turns = isLow && !blocks[index].matches(".turned");
    if (turns) blocks[index].classList.add("turned");
    return turns;
  }

  while (notes.length) {
    const { from = 0, to = 0 } = placeOf(notes[0].block) ?? {};
    if ((from < to || !footOf(to)) && turnPage()) continue;
    const foot = footOf(to) ?? footOf(to + 1);
    const index = foot?.index ?? notes[0].block;
    const count = notes.findLastIndex((note) => note.block <= index) + 1;
    const items = notes.splice(0, count).map((note) => note.item);
    const list = make("div", { className: "footnotes" }, make("hr", {}), make("ol", {}, ...items));
    blocks[index].after(list);
    // Before a long listing or table, the notes stay in the text and let it start on their page.
    if (foot && (foot.room < MOST_EMPTY * paper.height || placeOf(index + 1)?.from !== foot.page)) {
      list.style.setProperty("--room", `${foot.room}px`);
    }
  }
  part.classList.remove("in-columns");
}
