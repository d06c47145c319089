// Runs in each previewed page: reloads it after a good build, and shows errors over it.

const RETRY_MS = 1000;
/** Frames find their height after the load, and the page can only then scroll as far as before. */
const SETTLE_MS = 1500;
const SCROLL_KEY = "kreide-scroll";
/** @param {string} path The page whose widgets' states embed.js keeps under this key. */
const widgetsKey = (path) => `kreide ${path}`;

const shownBuild = document.querySelector("[data-kreide-build]")?.getAttribute("data-kreide-build");

const style = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: "/.kreide/reload.css",
});
const overlay = Object.assign(document.createElement("div"), {
  className: "kreide-errors",
  role: "alert",
  lang: "en",
  tabIndex: 0,
});
const heading = Object.assign(document.createElement("h2"), {
  textContent: "The site has errors. This page is from the last good build.",
});
const report = document.createElement("pre");
overlay.append(heading, report);

/** @param {string} errors */
function show(errors) {
  const withoutBuild = document.querySelector("main.kreide-errors pre");
  if (!errors) return overlay.remove();
  (withoutBuild ?? report).textContent = errors;
  if (withoutBuild) return;
  document.head.append(style);
  document.body.append(overlay);
}

/** @type {number | undefined} The place to return to, for as long as the page is too short for it. */
let wanted;

function restoreScroll() {
  const top = sessionStorage.getItem(SCROLL_KEY);
  if (top === null) return;
  sessionStorage.removeItem(SCROLL_KEY);
  const observer = new ResizeObserver(() => {
    scrollTo({ top: Number(top), behavior: "instant" });
    wanted = scrollY + 1 < Number(top) ? Number(top) : undefined;
  });
  wanted = Number(top);
  observer.observe(document.body);
  setTimeout(() => observer.disconnect(), SETTLE_MS);
  const giveUp = () => {
    observer.disconnect();
    wanted = undefined;
  };
  for (const type of ["wheel", "keydown", "pointerdown"]) addEventListener(type, giveUp);
}

/** Loads the page again, or the one that it has been renamed to. */
async function reload() {
  const { pathname } = new URL((await fetch(location.pathname, { method: "HEAD" })).url);
  sessionStorage.setItem(SCROLL_KEY, String(wanted ?? scrollY));
  if (pathname === location.pathname) return location.reload();
  const widgets = sessionStorage.getItem(widgetsKey(location.pathname));
  if (widgets) sessionStorage.setItem(widgetsKey(pathname), widgets);
  location.replace(pathname + location.search);
}

/** @returns {Promise<void>} */
const visibilityChange = () =>
  new Promise((done) => addEventListener("visibilitychange", () => done(), { once: true }));

async function follow() {
  let round = 0;
  // A browser allows six connections to a server, so a hidden tab gives its own up.
  let waiting = new AbortController();
  addEventListener("visibilitychange", () => waiting.abort());
  for (;;) {
    if (document.hidden) await visibilityChange();
    waiting = new AbortController();
    try {
      const response = await fetch(`/.kreide/state?${round}`, { signal: waiting.signal });
      /** @type {{round: number, build: string, errors: string}} */
      const state = await response.json();
      if (state.build !== shownBuild) return await reload();
      show(state.errors);
      round = state.round;
    } catch {
      // The server is being restarted, and will count its rounds anew.
      round = 0;
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }
}

restoreScroll();
follow();

export {};
