// The host page's side of its widgets: their height, their colour scheme, links to an input and
// step, and the step after a reload. A classic script that any theme may include, even twice.

(() => {
  const MAX_HEIGHT = 20000;
  /** How long a frame may stay silent after it has loaded, and after it has come into view. */
  const LOADED_PATIENCE_MS = 1000;
  const VISIBLE_PATIENCE_MS = 4000;
  const PAPER_TAGS =
    /^(div|p|span|b|table|caption|t(head|body|[rhd])|svg|g|path|rect|circle|ellipse|line|text|title)$/;
  const PAPER_ATTRIBUTES =
    /^(class|role|viewBox|width|height|[cr]?[xy][12]?|[rd]|transform|(fill|stroke|font|text)[a-z-]*)$/;

  /**
   * What the tab keeps of a widget: its file's name, a digest of its block's options, and its state.
   * @typedef {{file: string, block?: string, state?: Record<string, string>}} Memo
   */

  /**
   * From 0 to 1; undefined for a colour that is mostly transparent.
   * @param {string} colour In any CSS notation; mixing it converts it to sRGB.
   * @param {HTMLElement} probe
   */
  function lightness(colour, probe) {
    probe.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
    const numbers = getComputedStyle(probe).color.match(/[\d.]+(e-\d+)?/g) ?? [];
    const [red, green, blue, alpha = 1] = numbers.map(Number);
    return alpha > 0.5 ? 0.3 * red + 0.59 * green + 0.11 * blue : undefined;
  }

  /**
   * Themes switch their scheme in many ways, so judge by what the reader sees.
   * @param {HTMLIFrameElement} frame
   */
  function schemeAround(frame) {
    const figure = frame.parentElement ?? frame;
    let paper;
    for (let /** @type {Element | null} */ at = figure; at; at = at.parentElement) {
      paper ??= lightness(getComputedStyle(at).backgroundColor, frame);
    }
    paper ??= 1.1 - (lightness(getComputedStyle(figure).color, frame) ?? 0);
    return paper < 0.5 ? "dark" : "light";
  }

  /** The window's height below a header that stays, which a theme declares as scroll padding. */
  function freeHeight() {
    const page = document.documentElement;
    const header = parseFloat(getComputedStyle(page).scrollPaddingTop) || 0;
    // Unlike `innerHeight`, this stays the same while a phone's address bar comes and goes.
    return Math.min(page.clientHeight, innerHeight) - header;
  }

  /**
   * Lays a frame over the whole window, or puts it back. As a popover it escapes the theme's boxes.
   * @type {(frame: HTMLIFrameElement, on: boolean) => void}
   */
  function cover(frame, on) {
    if (on === !!frame.popover) return;
    // The gap that it leaves stays open, so that the page keeps its place.
    frame.parentElement?.style.setProperty("padding-top", on ? `${frame.offsetHeight}px` : "");
    frame.popover = on ? "manual" : null;
    if (on) frame.showPopover();
  }

  /**
   * Makes the reader's own run what prints. The frame is sandboxed, so only shapes and text pass.
   * @type {(frame: HTMLIFrameElement, markup: string) => void}
   */
  function setPaper(frame, markup) {
    const fallback = frame.parentElement?.querySelector(".kreide-fallback");
    const template = document.createElement("template");
    template.innerHTML = markup;
    for (const element of template.content.querySelectorAll("*")) {
      if (!PAPER_TAGS.test(element.localName)) element.remove();
      for (const { name, value } of [...element.attributes]) {
        const isPlain = PAPER_ATTRIBUTES.test(name) && !/url|\\/i.test(value);
        const isSize = name === "style" && /^(--\w+:[\d.]+;?)+$/.test(value);
        if (!isPlain && !isSize && name !== "aria-label") element.removeAttribute(name);
      }
    }
    const own = document.createElement("div");
    own.className = "kreide-own";
    own.append(template.content);
    fallback?.querySelector(".kreide-own")?.remove();
    if (markup) fallback?.append(own);
  }

  /**
   * Reads or writes the tab's storage, which the reader may have turned off.
   * @param {string} name
   * @param {unknown} [value]
   */
  function stored(name, value) {
    try {
      if (value) sessionStorage.setItem(`kreide ${name}`, JSON.stringify(value));
      return JSON.parse(sessionStorage.getItem(`kreide ${name}`) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {Memo[]} memos Kept for this page, and for a translation that the reader may open next. */
  function keep(memos) {
    stored(location.pathname, memos);
    stored("latest", { language: document.documentElement.lang, memos });
  }

  /** @type {(frame: HTMLIFrameElement) => string} */
  const fileName = (frame) => frame.src.replace(/^.*\/|\.html.*$/g, "");

  /** @type {(memo: Memo) => string} Without the language, and the hash that each edit changes. */
  const kind = ({ file }) => file.replace(/-[\da-f]{6,}|\.[\w-]+$/g, "");

  /**
   * Gives each widget the state that it had, although the author may since have inserted, moved
   * and edited blocks. An edited one keeps only its step, so that the author's new input shows.
   * @param {HTMLIFrameElement[]} frames
   */
  function recall(frames) {
    /** @type {Memo[]} */
    const memos = frames.map((frame) => ({ file: fileName(frame), block: frame.dataset.block }));
    // Themes link translations in many ways, so this goes by the widgets: the same, in another language.
    const { language, memos: latest = [] } = stored("latest") ?? {};
    const isTranslation =
      language !== document.documentElement.lang && `${latest.map(kind)}` === `${memos.map(kind)}`;
    if (isTranslation) return memos.map((memo, k) => ({ ...memo, state: latest[k].state }));

    const unmatched = new Set(memos);
    /** @type {Set<Memo>} */
    const earlier = new Set(stored(location.pathname));
    /** @type {((a: Memo, b: Memo) => boolean)[]} The surest first. */
    const likenesses = [
      (a, b) => a.file === b.file && a.block === b.block,
      (a, b) => kind(a) === kind(b) && a.block === b.block,
      (a, b) => kind(a) === kind(b),
    ];
    for (const isLike of likenesses) {
      for (const memo of unmatched) {
        const old = [...earlier].find((old) => isLike(old, memo));
        if (!old) continue;
        earlier.delete(old);
        unmatched.delete(memo);
        const { step, run } = old.state ?? {};
        const place = step ? { step, ...(run && { run }) } : undefined;
        memo.state = old.block === memo.block ? old.state : place;
      }
    }
    return memos;
  }

  /**
   * @param {HTMLIFrameElement} frame
   * @param {number} index
   * @param {Memo[]} memos Of all widgets on the page.
   */
  function adopt(frame, index, memos) {
    const memo = memos[index];
    const twins = memos.slice(0, index).filter((other) => other.file === memo.file).length;
    const name = twins ? `${memo.file}~${twins + 1}` : memo.file;
    let scheme = "";

    /** @param {object} [restore] */
    function greet(restore) {
      scheme = frame.style.colorScheme = schemeAround(frame);
      const link = `${location.href.split("#")[0]}#${new URLSearchParams({ widget: name })}&`;
      // A sandboxed frame has no origin to name.
      const greeting = { kreide: "host", scheme, link, height: freeHeight(), state: restore };
      frame.contentWindow?.postMessage(greeting, "*");
    }

    function follow() {
      const { widget, ...linked } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
      // A link counts once. Back, say from a footnote, must not undo what the reader has done since.
      if (widget !== name || (memo.state && history.state?.kreide === location.hash)) return;
      history.replaceState({ ...history.state, kreide: location.hash }, "");
      greet((memo.state = linked));
      keep(memos);
      frame.scrollIntoView();
    }

    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      if (data?.kreide === "ready") greet(memo.state);
      if (data?.kreide === "state") {
        memo.state = data.state;
        keep(memos);
      }
      if (data?.kreide === "reveal" && frame.getBoundingClientRect().bottom > innerHeight) {
        frame.scrollIntoView({ block: "end" });
      }
      if (data?.kreide === "paper") setPaper(frame, `${data.markup}`);
      if (data?.kreide === "cover") cover(frame, !!data.on);
      if (data?.kreide === "height" && data.height > 0) {
        frame.style.height = `${Math.min(data.height, MAX_HEIGHT)}px`;
      }
    });
    addEventListener("hashchange", follow);
    addEventListener("resize", () => greet());

    greet(memo.state);
    follow();
    // Only the widget can say what prints for the reader's input, even if it is out of sight.
    if (memo.state?.input) frame.loading = "eager";
    return () => scheme === schemeAround(frame) || greet();
  }

  /**
   * Shows the fallback in place of a widget that gives up or stays silent, as it does under a strict
   * Content-Security-Policy. One that was only slow comes back when it speaks.
   * @param {HTMLIFrameElement} frame
   */
  function watch(frame) {
    const reason = document.createElement("p");
    reason.className = "kreide-blocked";
    reason.textContent = frame.dataset.blocked ?? "";
    let [spoken, givenUp] = [false, false];
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow || !data?.kreide) return;
      spoken = true;
      givenUp ||= data.kreide === "blocked";
      if (givenUp) frame.after(reason);
      else reason.remove();
    });
    /** @param {number} time */
    const expect = (time) => setTimeout(() => spoken || frame.after(reason), time);
    frame.addEventListener("load", () => expect(LOADED_PATIENCE_MS));
    // The frame may have loaded before this script, or be forbidden to load at all.
    new IntersectionObserver(
      (seen) => seen.some(({ isIntersecting }) => isIntersecting) && expect(VISIBLE_PATIENCE_MS),
    ).observe(frame);
  }

  function adoptAll() {
    const all = [...document.querySelectorAll("iframe")].filter((frame) =>
      frame.matches(".kreide-widget > *"),
    );
    const memos = recall(all);
    const checks = all.flatMap((frame, index) => {
      if (frame.dataset.kreide) return [];
      frame.dataset.kreide = "adopted";
      if (frame.dataset.blocked) watch(frame);
      return [adopt(frame, index, memos)];
    });
    if (!checks.length) return;
    keep(memos);

    let queued = 0;
    const recheck = () => {
      cancelAnimationFrame(queued);
      queued = requestAnimationFrame(() => checks.forEach((check) => check()));
    };
    const observer = new MutationObserver(recheck);
    observer.observe(document.documentElement, { attributes: true });
    observer.observe(document.body, { attributes: true });
    observer.observe(document.head, { attributes: true, childList: true, subtree: true });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recheck);
    // A swapped stylesheet and a fading background both settle later.
    for (const type of ["load", "transitionend"]) document.addEventListener(type, recheck, true);
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", adoptAll);
  else adoptAll();
})();
