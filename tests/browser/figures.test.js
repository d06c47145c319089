// Figures in a real browser: in both schemes, on a phone, and among a theme's own classes.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, kreide, newPage, repository, scratch } from "./support.js";

const TYPES = "widgets/types";
const types = fs
  .readdirSync(path.join(repository, TYPES))
  .filter((type) => fs.existsSync(path.join(repository, TYPES, type, "algorithm.js")));
const blocks = types.map((type) => `\`\`\`widget\ntype: ${type}\nas: figure\n\`\`\`\n`);
const root = scratch({
  "kreide.yaml": "title: T\n",
  "content/_index.md": `---\ntitle: T\n---\n<p class="box note" id="own">Text</p>\n\n${blocks.join("\n")}`,
});
kreide(["build", "--only", "html"], root);
const address = pathToFileURL(path.join(root, "dist/html/index.html")).href;

/** How light the first node and the first letter are, from 0 to 1. */
const lightness = (page) =>
  page.evaluate(() =>
    [".k-box", ".k-box + text"].map((selector) => {
      const { fill } = getComputedStyle(document.querySelector(selector));
      return +fill.match(/[\d.]+/g)[1];
    }),
  );

test("every type's figure is whole and readable on a phone", async (t) => {
  const page = await newPage(t, { viewport: { width: 360, height: 700 } });
  await page.goto(address);
  const faults = await page.locator(".k-frame > svg:visible").evaluateAll((pictures) =>
    pictures.map((svg) => {
      const [box, room] = [svg.getBBox(), svg.viewBox.baseVal];
      if (box.x < -2 || box.x + box.width > room.width + 2) return "cut";
      return svg.getBoundingClientRect().width / room.width < 0.6 ? "tiny" : "";
    }),
  );
  assert.equal(faults.length, types.length);
  assert.deepEqual(
    types.filter((_, k) => faults[k]),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertAccessible(page);
});

test("a figure follows the text around it, and shares no style with the page", async (t) => {
  const page = await newPage(t);
  await page.goto(address);
  await page.addStyleTag({ content: ".box, .view text { fill: red !important }" });
  const [box, ink] = await lightness(page);
  assert.ok(box > 0.6 && ink < 0.3, `${box} ${ink}`);
  // As a theme does that never sets `color-scheme`.
  await page.addStyleTag({ content: "@media screen { main { color: #ddd } }" });
  const [darkBox, darkInk] = await lightness(page);
  assert.ok(darkBox < 0.4 && darkInk > 0.7, `${darkBox} ${darkInk}`);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  assert.deepEqual(await lightness(page), [box, ink]);
  assert.equal(await page.locator("#own").evaluate((own) => getComputedStyle(own).stroke), "none");
});
