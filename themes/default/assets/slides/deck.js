// Which slide is on show: its address, its number, and the overview of all.

import { all, make, one } from "../paper/elements.js";

const [WIDTH, HEIGHT] = [1280, 720];
/** The overview's slides are about this wide. */
const THUMBNAIL = 340;

const { body } = document;

export class Deck {
  index = 0;
  /** How many slides stand side by side in the overview. */
  columns = 1;
  /** @type {(() => void)[]} */
  onShow = [];

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement[]} slides
   */
  constructor(element, slides) {
    this.element = element;
    this.slides = slides;
    const { course, place = "" } = element.dataset;
    for (const [index, slide] of slides.entries()) {
      const number = place.replace("#", `${index + 1}`).replace("#", `${slides.length}`);
      const footer = make("footer", {});
      footer.append(make("span", { textContent: course }), `${index + 1} / ${slides.length}`);
      slide.ariaLabel = `${number}: ${one(slide, "header > :not(p)").textContent}`;
      const pick = make("a", {
        className: "pick",
        href: this.addressOf(index),
        ariaLabel: slide.ariaLabel,
      });
      slide.append(footer, pick);
    }
    // Screen readers get the deck's title whichever slide is on show.
    element.prepend(make("h1", { className: "said", textContent: course }));
    this.scale();
    addEventListener("resize", () => this.scale());
  }

  get slide() {
    return this.slides[this.index];
  }

  get view() {
    return body.dataset.view;
  }

  /** @param {string | undefined} view `slide`, `overview` or `presenter`. */
  set view(view) {
    body.dataset.view = view;
    one(body, ".bar .overview").ariaPressed = `${view === "overview"}`;
    for (const content of all(this.element, ".slide > :not(.pick)"))
      content.inert = view !== "slide";
    this.show(this.index);
  }

  scale() {
    this.columns = Math.max(2, Math.round(innerWidth / THUMBNAIL));
    const sizes = { across: innerWidth / WIDTH, down: innerHeight / HEIGHT, columns: this.columns };
    for (const [name, size] of Object.entries(sizes))
      body.style.setProperty(`--${name}`, `${size}`);
  }

  /** @param {number} index */
  addressOf(index) {
    return `#${this.slides[index].dataset.name}`;
  }

  /**
   * The slide for an address: a slide's own, any id of the article, a number, or a link to a widget.
   * @param {string} hash
   */
  find(hash) {
    const name =
      new URLSearchParams(`name=${hash.slice(1).replace(/[&+]/g, encodeURIComponent)}`).get(
        "name",
      ) ?? "";
    const widget = new URLSearchParams(hash.slice(1)).get("widget")?.replace(/~\d+$/, "");
    const target = widget
      ? all(this.element, "iframe").find((frame) =>
          frame.getAttribute("src")?.endsWith(`/${widget}.html`),
        )
      : document.getElementById(name.replace(/\/\d+$/, ""));
    const found = [
      this.slides.findIndex((slide) => slide.dataset.name === name),
      this.slides.findIndex((slide) => slide.contains(target ?? null)),
      /^\d+$/.test(name) ? Math.min(+name, this.slides.length) - 1 : -1,
    ];
    return found.find((index) => index >= 0);
  }

  /** @param {number} wanted */
  show(wanted) {
    const hadFocus = this.element.contains(document.activeElement);
    this.slide.classList.remove("current");
    this.index = Math.max(0, Math.min(wanted, this.slides.length - 1));
    this.slide.classList.add("current");
    one(body, ".bar .said").textContent = this.slide.ariaLabel;
    if (this.view === "overview") one(this.slide, ".pick").focus();
    else if (hadFocus) this.element.focus();
    for (const listener of this.onShow) listener();
    try {
      history.replaceState(history.state, "", this.addressOf(this.index));
    } catch {
      // Safari limits how often the address may change; the next slide catches up.
    }
  }
}
