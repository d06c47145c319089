// Search, from the index that Rust writes to the result that a reader opens.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { host } from "./static-site.js";
import { assertAccessible, newPage, scratch } from "./support.js";

const article = (title, text) => `---\ntitle: ${JSON.stringify(title)}\n---\n\n${text}\n`;
const SPELLINGS = [
  "Ångström",
  "Mu\u0308nchen",
  "ΟΔΌΣ",
  "Дерево",
  "排序",
  "ﬁnal",
  "Sil\u00adbe",
  "पेड़",
  "İzmir",
];

const site = await host(
  scratch({
    "kreide.yaml": "title: Kurs\nlanguage: de\nlanguages: [de, en]\n",
    "content/a.md": article(
      "Felder",
      "Ein Heap, Heap, Heap.\n\n## Speicher\n\nDie Größe steht fest.",
    ),
    "content/b.md": article("Bäume", "## Der Heap\n\nEine große Breitensuche."),
    "content/c.md": article("Heap", "Wächst und wächst."),
    "content/c.en.md": article("Pile", "A heap grows."),
    "content/d.md": article("</script><b>&", "Zeichen wie `<img src=x onerror=alert(1)>` bleiben."),
    "content/e.md": article("Schriften", SPELLINGS.join(", ")),
    "content/f.md": "---\ntitle: Klausur\ndraft: true\n---\n",
  }),
);

async function openSearch(t, url, options) {
  const page = await newPage(t, options);
  await page.goto(url);
  await page.keyboard.press("/");
  await page.getByRole("combobox").waitFor();
  return page;
}

/** The titles found. The status is empty between two searches, so it shows when one has ended. */
async function titles(page, query) {
  await page.getByRole("combobox").fill("");
  await page.locator("dialog [role=status]:empty").waitFor({ state: "attached" });
  await page.getByRole("combobox").fill(query);
  await page.locator("dialog [role=status]:not(:empty)").waitFor();
  return page.locator("[role=option] strong").allTextContents();
}

test("nothing of it loads until first use, and keys typed meanwhile count", async (t) => {
  const page = await newPage(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${site.url}c/`);
  assert.deepEqual(
    requests.filter((url) => url.includes("search")),
    [],
  );
  await page.keyboard.press("Control+k");
  await page.keyboard.type("groesse");
  await page.locator("[role=option] p mark", { hasText: "Größe" }).waitFor();
  await page.keyboard.press("Enter");
  await page.waitForURL(`${site.url}a/#speicher`);
});

test("it ranks title over heading over text, and forgives spellings", async (t) => {
  const page = await openSearch(t, site.url);
  const cases = {
    heap: ["Heap", "Bäume", "Felder"],
    "HEAP speich": ["Felder"],
    groesse: ["Felder"],
    Größe: ["Felder"],
    grosse: ["Bäume"],
    baume: ["Bäume"],
    suche: ["Bäume"],
    "angstroem münchen οδος final silbe izmir": ["Schriften"],
    ...Object.fromEntries(SPELLINGS.map((word) => [word, ["Schriften"]])),
    "heap nirgends": [],
    klausur: [],
    grows: [],
    "(*": [],
  };
  for (const [query, expected] of Object.entries(cases)) {
    assert.deepEqual(await titles(page, query), expected, query);
  }
  assert.deepEqual(await titles(await openSearch(t, `${site.url}en/c/`), "heap"), ["Pile"]);
});

test("keys move through the results, which are accessible in both schemes", async (t) => {
  const page = await openSearch(t, site.url, { viewport: { width: 360, height: 740 } });
  await titles(page, "heap");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
  await page.keyboard.press("Escape");
  assert.ok(await page.getByRole("dialog").isHidden());
  await page.getByRole("button", { name: "Suchen" }).click();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(`${site.url}b/#der-heap`);
});

test("titles and excerpts stay text", async (t) => {
  const page = await openSearch(t, site.url);
  assert.deepEqual(await titles(page, "onerror"), ["</script><b>&"]);
  await page.getByRole("option").getByText("<img src=x onerror=alert(1)>").waitFor();
});

test("it works from disk", async (t) => {
  const page = await openSearch(t, pathToFileURL(path.join(site.folder, "c/index.html")).href);
  assert.deepEqual(await titles(page, "speicher"), ["Felder"]);
  await page.keyboard.press("Enter");
  await page.waitForURL(/\/a\/index\.html#speicher$/);
});

test("a failed download is explained, and tried again", async (t) => {
  const page = await openSearch(t, site.url);
  await page.route(/words-/, (route) => route.abort());
  assert.deepEqual(await titles(page, "heap"), []);
  assert.match(await page.getByRole("status").textContent(), /nicht geladen/);
  await page.unrouteAll();
  assert.equal((await titles(page, "heap")).length, 3);
});

test("in a large site, a query reads few files and every result can be reached", async (t) => {
  const word = (page, n) => `w${(page * 7919 + n * 104729).toString(36)}x${page}y`;
  const pages = Array.from({ length: 300 }, (_, page) => [
    `content/p${page}.md`,
    article(
      `Seite ${page}`,
      `${page % 25 ? "" : "selten"} ${Array.from({ length: 160 }, (_, n) => word(page, n)).join(" ")}`,
    ),
  ]);
  const large = await host(scratch({ "kreide.yaml": "title: K\n", ...Object.fromEntries(pages) }));
  const files = fs.readdirSync(large.folder, { recursive: true });
  assert.ok(files.filter((file) => file.includes("words-")).length > 4);

  const page = await openSearch(t, large.url);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  assert.deepEqual(await titles(page, word(299, 3)), ["Seite 299"]);
  assert.equal(requests.filter((url) => url.includes("words-")).length, 1);
  for (const n of [0, 40, 80, 120, 159]) {
    assert.deepEqual(await titles(page, word(n, n).slice(0, -1)), [`Seite ${n}`]);
  }

  assert.equal((await titles(page, "selten")).length, 10);
  assert.equal(await page.getByRole("status").textContent(), "12 pages found");
  for (let n = 0; n < 11; n++) await page.keyboard.press("ArrowDown");
  await page.locator("[role=option]:nth-child(12)[aria-selected=true]").waitFor();
});

test("signs in names, tags and addresses count", async (t) => {
  const course = await host(
    scratch({
      "kreide.yaml": "title: K\n",
      "content/p1.md": article("Generics", "C# and C♯. C# again, a B+-tree, and IDA* too."),
      "content/p2.md": article("Templates", "Since C++17, a+b counts."),
      "content/p3.md": article("Pointers", "C has a b, and needs O(n*log(n)) or so."),
      "content/p4.md": article("Paths", "The A* search, or a B*tree. Sorting, sorting: mergesort."),
      "content/week/one.md": article("Merge sort", "Halves."),
      "content/week/heap-sort.md": "---\ntitle: Piles\ntags: [Sorting, Data structures]\n---\n",
    }),
  );
  const page = await openSearch(t, course.url);
  const cases = {
    "C++": ["Templates"],
    "c#": ["Generics"],
    "A*": ["Paths"],
    "B+": ["Generics"],
    "b+ tree": ["Generics"],
    "B*": ["Paths"],
    ida: ["Generics"],
    "F#": [],
    C: ["Pointers", "Generics", "Templates"],
    "n log n": ["Pointers"],
    mergesort: ["Merge sort", "Paths"],
    heapsort: ["Piles"],
    sorting: ["Piles", "Paths"],
    "data structures": ["Piles"],
    "week halves": ["Merge sort"],
  };
  for (const [query, expected] of Object.entries(cases)) {
    assert.deepEqual(await titles(page, query), expected, query);
  }
  await titles(page, "c++");
  await page.locator("[role=option] p mark", { hasText: /^C\+\+$/ }).waitFor();
});
