// An author's own page as a widget, and exercise sheets.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, kreide, newPage, scratch } from "./support.js";

/** Builds a site whose home page embeds demo/index.html, and opens it. */
async function openDemo(t, files) {
  const root = scratch({
    "kreide.yaml": "title: Kurs\n",
    "content/_index.md": "```widget\ntype: html\nsrc: /demo/index.html\n```\n",
    ...files,
  });
  kreide(["build", "--only", "html"], root);
  const page = await newPage(t);
  // The site's own files under an origin, which modules need. Nothing reaches a network.
  await page.route("**/*", (route) =>
    route.fulfill({ path: path.join(root, "dist/html", new URL(route.request().url()).pathname) }),
  );
  await page.goto("http://localhost/index.html");
  return page;
}

const waitForHeight = (page, height) =>
  page.waitForFunction((px) => document.querySelector("iframe").clientHeight === px, height);

test("a demo loads its files, and its frame grows and shrinks with it", async (t) => {
  const page = await openDemo(t, {
    "demo/index.html": `<!doctype html><link rel="stylesheet" href="../shared/look.css">
      <div><a href="#there">Resize</a></div><script type="module" src="main.js"></script>`,
    "shared/look.css": "body { margin: 0 } div { height: 150px } .tall { height: 700px }",
    "demo/main.js": `import { toggle } from "./toggle.js"; addEventListener("click", toggle);`,
    "demo/toggle.js": `export const toggle = () => document.querySelector("div").classList.toggle("tall");`,
  });
  await waitForHeight(page, 150);
  for (const height of [700, 150]) {
    await page.frameLocator("iframe").getByText("Resize").click();
    await waitForHeight(page, height);
  }
  assert.match(page.frames()[1].url(), /html-\w+\.html#there$/);
});

test("a demo that is always higher than its frame does not grow without end", async (t) => {
  const page = await openDemo(t, {
    "demo/index.html": `<!doctype html><body style="min-height: 100vh; margin: 8px">Demo`,
  });
  await page.waitForFunction(() => document.querySelector("iframe").style.height);
  const height = await page.evaluate(async () => {
    for (let k = 0; k < 60; k++) await new Promise(requestAnimationFrame);
    return document.querySelector("iframe").clientHeight;
  });
  assert.ok(height > 400 && height < 520, `${height}`);
});

test("sheets and solutions are accessible and fit the paper's width", async (t) => {
  const page = await newPage(t, { viewport: { width: 680, height: 900 } });
  for (const words of [
    ["insertion-sort", "--exercise"],
    ["dijkstra", "--solution"],
  ]) {
    const folder = scratch({ "sheet.html": kreide(["trace", ...words]) });
    await page.goto(pathToFileURL(path.join(folder, "sheet.html")).href);
    await assertAccessible(page);
    const overflows = await page.$$eval(".k-task", (all) =>
      all.map((task) => task.scrollWidth > task.clientWidth),
    );
    assert.deepEqual(overflows, [false, false]);
  }
});
