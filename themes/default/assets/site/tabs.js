// Makes tabs of neighbouring listings, and keeps the reader's choice for the whole site.

const STORAGE_KEY = "kreide-tabs";
const REMEMBERED = 20;

/** @typedef {{name: string, tab: HTMLButtonElement, panel: HTMLElement}[]} Group */

/**
 * The names that the reader has chosen, the latest first.
 * @returns {string[]}
 */
function choices() {
  try {
    return localStorage.getItem(STORAGE_KEY)?.split("\n") ?? [];
  } catch {
    return [];
  }
}

/** @param {string} name */
function remember(name) {
  const names = [...new Set([name, ...choices()])].slice(0, REMEMBERED);
  try {
    localStorage.setItem(STORAGE_KEY, names.join("\n"));
  } catch {
    // Where storage is forbidden, the choice lasts for this page.
  }
}

/**
 * Shows the tab with the first of these names that the group has, if it has any.
 * @param {Group} group
 * @param {string[]} names
 */
function show(group, names) {
  const chosen = names.find((name) => group.some((member) => member.name === name));
  if (chosen === undefined) return;
  for (const { name, tab, panel } of group) {
    tab.ariaSelected = String(name === chosen);
    tab.tabIndex = name === chosen ? 0 : -1;
    panel.classList.toggle("behind", name !== chosen);
  }
}

/** A name that comes again starts a new group. */
function findGroups() {
  /** @type {Group[]} */
  const groups = [];
  for (const panel of document.querySelectorAll(".code[data-tab]")) {
    if (!(panel instanceof HTMLElement)) continue;
    const member = { name: panel.dataset.tab ?? "", tab: document.createElement("button"), panel };
    const last = groups.at(-1) ?? [];
    const textBetween = panel.previousSibling instanceof Text && panel.previousSibling.data.trim();
    const follows = last.at(-1)?.panel === panel.previousElementSibling && !textBetween;
    if (follows && last.every(({ name }) => name !== member.name)) last.push(member);
    else groups.push([member]);
  }
  return groups.filter((group) => group.length > 1);
}

export function setUpTabs() {
  const groups = findGroups();
  /** @param {Group[number]} member */
  const choose = ({ name, tab }) => {
    const top = tab.getBoundingClientRect().top;
    for (const group of groups) show(group, [name]);
    // Listings further up change their height too, which must not move this one.
    scrollBy(0, tab.getBoundingClientRect().top - top);
    tab.focus({ preventScroll: true });
    remember(name);
  };

  for (const [number, group] of groups.entries()) {
    const list = Object.assign(document.createElement("div"), {
      className: "tabs",
      role: "tablist",
    });
    for (const [index, member] of group.entries()) {
      const { name, tab, panel } = member;
      Object.assign(tab, { role: "tab", textContent: name });
      Object.assign(panel, {
        role: "tabpanel",
        ariaLabel: name,
        id: `site:tab-${number}-${index}`,
      });
      tab.setAttribute("aria-controls", panel.id);
      tab.addEventListener("click", () => choose(member));
      tab.addEventListener("keydown", (event) => {
        const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
        const other = to === undefined ? undefined : group.at(to % group.length);
        if (!other || event.altKey || event.metaKey) return;
        event.preventDefault();
        choose(other);
      });
      list.append(tab);
    }
    group[0].panel.before(list);
    show(group, [...choices(), group[0].name]);
  }
}
