// The host page's side of its widgets: their height, their colour scheme, links to an input and
// step, and the step after a reload. A classic script that any theme may include, even twice.

(() => {
  const MAX_HEIGHT = 20000;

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

  /**
   * Reads or writes the tab's storage, which the reader may have turned off.
   * @param {string} key
   * @param {object} [state]
   */
  function stored(key, state) {
    try {
      if (state) sessionStorage.setItem(key, JSON.stringify(state));
      return JSON.parse(sessionStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @type {(frame: HTMLIFrameElement) => string} */
  const fileName = (frame) => frame.src.replace(/^.*\/|\.html.*$/g, "");

  /**
   * @param {HTMLIFrameElement} frame
   * @param {number} index
   * @param {HTMLIFrameElement[]} all
   */
  function adopt(frame, index, all) {
    const file = fileName(frame);
    const twins = all.slice(0, index).filter((other) => fileName(other) === file).length;
    const name = twins ? `${file}~${twins + 1}` : file;
    // Editing a block changes the hash in its file's name, and the preview should keep its step.
    const key = `kreide ${location.pathname} ${index} ${file.replace(/-[\da-f]{6,}/, "")}`;
    let scheme = "";
    let state = stored(key);

    /** @param {object} [restore] */
    function greet(restore) {
      scheme = frame.style.colorScheme = schemeAround(frame);
      const link = `${location.href.split("#")[0]}#${new URLSearchParams({ widget: name })}&`;
      // A sandboxed frame has no origin to name.
      frame.contentWindow?.postMessage({ kreide: "host", scheme, link, state: restore }, "*");
    }

    function follow() {
      const { widget, ...linked } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
      if (widget !== name) return;
      greet((state = linked));
      frame.scrollIntoView();
    }

    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      if (data?.kreide === "ready") greet(state);
      if (data?.kreide === "state") stored(key, (state = data.state));
      if (data?.kreide === "height" && data.height > 0) {
        frame.style.height = `${Math.min(data.height, MAX_HEIGHT)}px`;
      }
    });
    addEventListener("hashchange", follow);

    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    greet(state);
    if (!state || visit?.type === "navigate") follow();
    return () => scheme === schemeAround(frame) || greet();
  }

  function adoptAll() {
    const all = [...document.querySelectorAll("iframe")].filter((frame) =>
      frame.matches(".kreide-widget > *"),
    );
    const checks = all.flatMap((frame, index) => {
      if (frame.dataset.kreide) return [];
      frame.dataset.kreide = "adopted";
      return [adopt(frame, index, all)];
    });
    if (!checks.length) return;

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
