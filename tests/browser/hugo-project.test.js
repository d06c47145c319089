// The exported project with a page that was added in Hugo, published by the real Hugo.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { host } from "./static-site.js";
import { assertAccessible, kreide, newPage, scratch } from "./support.js";

const root = scratch({
  "kreide.yaml": "title: Kurs\nlanguage: de\n",
  "content/a.md": "---\ntitle: Felder\n---\nEin Heap.\n\n```widget\ntype: insertion-sort\n```\n",
});
const site = await host(root);
kreide(["build", "--only", "hugo"], root);
const project = path.join(root, "dist/hugo");
fs.writeFileSync(
  path.join(project, "content/neu.md"),
  "---\ntitle: Heap sort\ntags: [Auswahl]\n---\n- [x] \\(n^2\\)\n\n## Kosten\n\nDie Größe zählt.\n\n" +
    "> [!NOTE]\n> Text\n\n```java\nint a = 1; // eins\n```\n",
);
fs.rmSync(site.folder, { recursive: true });
execFileSync(process.env.HUGO ?? "hugo", ["--baseURL", site.url, "-d", site.folder], {
  cwd: project,
});

test("search finds and ranks a page that was added in Hugo", async (t) => {
  const page = await newPage(t);
  await page.goto(site.url);
  await page.keyboard.press("/");
  const titles = async (query) => {
    await page.getByRole("combobox").fill("");
    await page.locator("[role=status]:empty").waitFor({ state: "attached" });
    await page.getByRole("combobox").fill(query);
    await page.locator("[role=status]:not(:empty)").waitFor();
    return page.locator("[role=option] strong").allTextContents();
  };
  assert.deepEqual(await titles("heap"), ["Heap sort", "Felder"]);
  assert.deepEqual(await titles("static"), []);
  for (const query of ["heapsort", "auswahl", "groesse"]) {
    assert.deepEqual(await titles(query), ["Heap sort"]);
  }
  await page.locator("[role=option][href$='#kosten']").click();
  await page.waitForURL(`${site.url}neu/#kosten`);
  await assertAccessible(page);
});

test("a widget runs, and shows its listing to a reader without JavaScript", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site.url}a/`);
  await page.frameLocator("iframe").getByRole("slider").first().waitFor();
  assert.equal(await page.locator(".kreide-fallback").isVisible(), false);

  const plain = await newPage(t, { javaScriptEnabled: false });
  await plain.goto(`${site.url}a/`);
  assert.match(await plain.locator(".kreide-fallback").innerText(), /static void/);
  assert.equal(await plain.locator(".kreide-fallback table").isVisible(), true);
});
