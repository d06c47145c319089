// What pages and decks both need: the colour scheme, icons, and links that work from disk.

const SCHEME_KEY = "kreide-theme";

/** Repeats the inline script of base.html, which a Content-Security-Policy may have blocked. */
function markRoot() {
  document.documentElement.classList.add("js");
  try {
    const scheme = localStorage.getItem(SCHEME_KEY);
    if (scheme) document.documentElement.dataset.theme = scheme;
  } catch {
    // Where storage is forbidden, no scheme was chosen.
  }
}

/** The icons are `data:` images, and a phone's buttons have nothing else. */
function checkIcons() {
  const probe = new Image();
  probe.onerror = () => document.documentElement.classList.add("no-icons");
  probe.src = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>";
}

function setUpScheme() {
  const button = document.querySelector(".scheme");
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const show = () => button?.setAttribute("aria-pressed", String(isDark()));

  button?.addEventListener("click", () => {
    const dark = !isDark();
    dataset.theme = dark ? "dark" : "light";
    show();
    try {
      // Choosing what the system shows anyway means following the system again.
      if (dark === system.matches) localStorage.removeItem(SCHEME_KEY);
      else localStorage.setItem(SCHEME_KEY, dataset.theme);
    } catch {
      // Where storage is forbidden, the choice lasts for this page.
    }
  });
  system.addEventListener("change", show);
  show();
}

/**
 * Opened from disk, a folder's address shows a file list, as no server picks its index.html.
 * @param {MouseEvent} event
 */
function linkToIndexFile({ target }) {
  const link = target instanceof Element && target.closest("a");
  if (link && link.protocol === "file:" && link.pathname.endsWith("/")) {
    link.pathname += "index.html";
  }
}

export function setUpBasics() {
  markRoot();
  checkIcons();
  setUpScheme();
  if (location.protocol === "file:") addEventListener("click", linkToIndexFile);
}
