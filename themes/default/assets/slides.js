// A deck: lays its slides out, and says what each key does.

import "../../../widgets/runtime/frame/embed.js";
import { all, one } from "./paper/elements.js";
import { setUpBasics } from "./site/basics.js";
import { Deck } from "./slides/deck.js";
import { listen } from "./slides/input.js";
import { layOut } from "./slides/layout.js";
import { answerPresenter, isPresenter, openPresenter, setUpDesk } from "./slides/presenter.js";
import { connectWidgets } from "./slides/widgets.js";

/** @type {Record<string, number | undefined>} Clickers send any of these. */
const DIRECTIONS = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

const { body, documentElement: html } = document;

/** @param {Deck} deck */
function followLinks(deck) {
  addEventListener("hashchange", () => deck.show(deck.find(location.hash) ?? deck.index));
  addEventListener(
    "click",
    ({ target }) => {
      const link = target instanceof Element && target.closest("a[href^='#']");
      if (!(link instanceof HTMLAnchorElement)) return;
      if (link.matches(".pick")) deck.view = "slide";
      // What the deck leaves out is still in the article.
      else if (deck.find(link.hash) === undefined) {
        link.href = one(body, ".bar .article").getAttribute("href") + link.hash;
      }
    },
    true,
  );
}

/** @param {Deck} deck */
function present(deck) {
  const widgets = connectWidgets(deck.element, { key: act, moved: () => report?.() });
  const report = isPresenter ? undefined : answerPresenter(deck, widgets, press);
  const toHall = isPresenter ? setUpDesk(deck, widgets) : undefined;
  const toggleOverview = () =>
    isPresenter || (deck.view = deck.view === "slide" ? "overview" : "slide");
  const toggleBlank = () => body.classList.toggle("blank");
  /** @type {Record<string, (() => unknown) | undefined>} These concern the window in which they are pressed. */
  const own = {
    o: toggleOverview,
    Escape: toggleOverview,
    s: () => isPresenter || openPresenter(),
    f: () => (document.fullscreenElement ? document.exitFullscreen() : html.requestFullscreen?.()),
    d: () => one(body, ".bar .scheme").click(),
  };
  /** @type {typeof own} */
  const shared = {
    Home: () => deck.show(0),
    End: () => deck.show(Infinity),
    b: toggleBlank,
    ".": toggleBlank,
    l: () => {},
  };

  /** @type {(key: string, shift: boolean) => void} What a key does once no widget wants it. */
  function act(key, shift) {
    const direction = DIRECTIONS[key];
    const folded = all(deck.slide, "details:not([open], .notes *)")[0];
    if (!direction) (own[key] ?? shared[key])?.();
    else if (deck.view === "overview")
      deck.show(deck.index + direction * (/^Arrow[UD]/.test(key) ? deck.columns : 1));
    else if (direction > 0 && folded && !shift) folded.setAttribute("open", "");
    else deck.show(deck.index + direction);
    // From a widget that has the focus, the key that ends the pause would not come here first.
    if (body.matches(".blank")) deck.element.focus();
  }

  /** @type {(key: string, shift: boolean) => boolean} */
  function press(typed, shift) {
    const key = typed.length === 1 ? typed.toLowerCase() : typed;
    const direction = DIRECTIONS[key];
    if (!direction && !own[key] && !shared[key]) return false;
    if (!own[key] && toHall?.(key, shift)) return true;
    const forWidget = direction ? (direction > 0 ? "PageDown" : "PageUp") : key === "l" && key;
    // What wakes the screen does nothing else.
    if (body.matches(".blank") && !own[key]) toggleBlank();
    else if (shift || deck.view === "overview" || !forWidget || !widgets.offer(forWidget))
      act(key, shift);
    return true;
  }

  listen(press);
  followLinks(deck);
  deck.onShow.push(widgets.greet);
  if (report) deck.onShow.push(report);
  deck.index = deck.find(location.hash) ?? 0;
  body.classList.add("ready");
  deck.view = isPresenter ? "presenter" : "slide";
}

setUpBasics();
const element = one(body, ".deck");
layOut(element).then((slides) => present(new Deck(element, slides)));
