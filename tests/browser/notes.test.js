// Formulas, references, tabs and drawings, as a reader of lecture notes meets them.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { host } from "./static-site.js";
import { assertAccessible, newPage, repository } from "./support.js";

const [FORMULAS, TREES] = ["basics/formulas/", "trees/avl/"];
const site = await host(path.join(repository, "tests/data/notes"));

async function open(t, address, options) {
  const page = await newPage(t, options);
  await page.goto(site.url + address);
  return page;
}

const shownTabs = (page) =>
  page.locator("[data-tab]:visible").evaluateAll((all) => all.map(({ dataset }) => dataset.tab));

test("notes are accessible and fit a phone, and no inline formula tears its line apart", async (t) => {
  for (const address of [FORMULAS, TREES]) {
    const page = await open(t, address, { viewport: { width: 360, height: 740 } });
    await page.evaluate(() => document.fonts.ready);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await assertAccessible(page);
    }
    for (const piece of await page.locator("p math:not([display]) > :visible").all()) {
      assert.ok((await piece.boundingBox()).height < 45, await piece.textContent());
    }
  }
});

test("only a page with maths loads the font", async (t) => {
  const page = await newPage(t);
  const fonts = [];
  page.on("request", (request) => request.resourceType() === "font" && fonts.push(page.url()));
  for (const address of ["", FORMULAS]) {
    await page.goto(site.url + address);
    // As on a device that has no maths font.
    await page.addStyleTag({ content: 'math { font-family: "Kreide Math" }' });
    await page.evaluate(() => document.body.offsetHeight && document.fonts.ready);
  }
  assert.deepEqual(fonts, [site.url + FORMULAS]);
  assert.ok(
    await page.evaluate(() => [...document.fonts].some((font) => font.status === "loaded")),
  );
});

test("hovering over or focusing a reference previews its target", async (t) => {
  const page = await open(t, TREES);
  const preview = page.getByRole("tooltip");
  await page.getByRole("link", { name: "Theorem 2.1" }).focus();
  await preview.getByText("Height of an AVL tree").waitFor();
  await page.keyboard.press("Escape");
  await preview.waitFor({ state: "hidden" });

  await page.getByRole("link", { name: "Equation (1)" }).hover();
  const number = await preview.locator(".number").first().boundingBox();
  const box = await preview.boundingBox();
  assert.ok(number.x + number.width <= box.x + box.width);
});

test("tabs keep the reader's choice, and all show in print and without JavaScript", async (t) => {
  const all = ["Java", "Python", "Python", "C"];
  const page = await open(t, TREES);
  assert.deepEqual(await shownTabs(page), ["Java", "Python"]);
  await page.getByRole("tab", { name: "C" }).click();
  await page.reload();
  assert.deepEqual(await shownTabs(page), ["Java", "C"]);
  await page.getByRole("tab", { name: "Java" }).press("ArrowRight");
  assert.deepEqual(await shownTabs(page), ["Python", "Python"]);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await shownTabs(page), all);
  assert.deepEqual(await shownTabs(await open(t, TREES, { javaScriptEnabled: false })), all);
});

test("a transparent drawing lies on light paper in the dark scheme", async (t) => {
  const page = await open(t, TREES, { colorScheme: "dark" });
  const colour = await page
    .getByAltText("Two nodes")
    .evaluate((image) => getComputedStyle(image).backgroundColor);
  assert.match(colour, /^rgb\(2\d\d, 2\d\d, 2\d\d\)$/);
});

test("search finds a formula, and shows it as text", async (t) => {
  const page = await open(t, "");
  await page.keyboard.press("/");
  await page.getByRole("combobox").fill("dist");
  await page.getByRole("option").filter({ hasText: "a_i+1" }).waitFor();
  await page.getByRole("combobox").fill("n log n");
  await page.getByRole("option").first().filter({ hasText: "Sorting in O(n log n)" }).waitFor();
});
