// An open page of the preview, while its author saves, renames and edits.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { serve } from "./serve.js";
import { newPage, scratch } from "./support.js";

const SCROLLED = 700;
const BETWEEN_STEPS_MS = 45;

const block = (options) => `\`\`\`widget\ntype: insertion-sort\n${options}\n\`\`\`\n\n`;
const article = (start) => `---\ntitle: Sorting\n---\n${start}\n\n${"More text.\n\n".repeat(80)}`;
/** Blocks the thread, so that nothing can come between the two steps of a save. */
const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BETWEEN_STEPS_MS);

async function preview(t, text, options) {
  const root = scratch({
    "kreide.yaml": "title: K\nbase_url: https://example.org/k/\n",
    "content/a.md": article(text),
  });
  const url = await serve(t, root, options);
  const page = await newPage(t, { viewport: { width: 900, height: 1600 } });
  await page.goto(`${url}a/`);
  return { page, url, root, file: path.join(root, "content/a.md") };
}

const widget = (page, index) => page.locator("iframe").nth(index).contentFrame();
const isScrolled = (page) => page.waitForFunction((top) => scrollY === top, SCROLLED);
const isAt = (frame, step) =>
  frame.locator(".counters div:last-child dd", { hasText: new RegExp(`^${step} /`) }).waitFor();

async function stepTo(page, index, step) {
  await widget(page, index).getByRole("slider").first().fill(`${step}`);
  const saved = `step\\":\\"${step}`;
  await page.waitForFunction((saved) => JSON.stringify(sessionStorage).includes(saved), saved);
}

const SAVES = {
  "emptying and filling": (file, text) => {
    fs.truncateSync(file);
    pause();
    fs.writeFileSync(file, text);
  },
  "moving away and back": (file, text) => {
    fs.renameSync(file, `${file}~`);
    pause();
    fs.writeFileSync(`${file}~`, text);
    fs.renameSync(`${file}~`, file);
  },
};

for (const options of [[], ["--poll"]]) {
  test(`a save in two steps shows only its result ${options}`, async (t) => {
    const { page, root, file } = await preview(t, "Start", options);
    const failures = [];
    page.on("response", (response) => response.ok() || failures.push(response.url()));
    const lengths = [];
    await page.exposeFunction("noteLength", (length) => lengths.push(length));
    await page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () =>
        globalThis.noteLength(document.body.innerText.length),
      ),
    );
    await page.evaluate((top) => scrollTo({ top, behavior: "instant" }), SCROLLED);
    const config = path.join(root, "kreide.yaml");
    for (const [name, save] of Object.entries(SAVES)) {
      for (const round of [1, 2]) {
        save(config, fs.readFileSync(config));
        save(file, article(`${name} ${round}`));
        await page.getByText(`${name} ${round}`).waitFor();
        await isScrolled(page);
      }
    }
    assert.deepEqual(failures, []);
    assert.ok(lengths.length >= 4 && Math.min(...lengths) > 800, `${lengths}`);
  });
}

test("a renamed page is followed, and one that comes back is where it was", async (t) => {
  const { page, url, root, file } = await preview(t, block("input: 5 4 3 2"));
  await stepTo(page, 0, 4);
  await page.evaluate((top) => scrollTo({ top, behavior: "instant" }), SCROLLED);
  const renamed = path.join(root, "content/Größe.md");
  fs.renameSync(file, renamed);
  await page.waitForURL(`${url}gr%C3%B6%C3%9Fe/`);
  await isScrolled(page);
  await isAt(widget(page, 0), 4);

  fs.renameSync(renamed, `${renamed}~`);
  await page.getByRole("heading", { name: "Page not found" }).waitFor();
  fs.renameSync(`${renamed}~`, renamed);
  await isScrolled(page);
});

for (const id of ["", "id: mine"]) {
  test(`a widget keeps its step, and shows its author's new input ${id}`, async (t) => {
    const { page, file } = await preview(t, block(`input: 5 4 3 2\n${id}`));
    const save = async (text, mark) => {
      fs.writeFileSync(file, article(text + mark));
      await page.getByText(mark).waitFor();
    };
    const input = (index) => widget(page, index).getByRole("textbox", { name: "Input" });
    await input(0).fill("9 8 7 6");
    await input(0).press("Enter");
    await widget(page, 0).locator('svg[aria-label="Array: 9, 8, 7, 6"]').waitFor();
    await stepTo(page, 0, 4);

    const above = block("input: 3 2 1");
    await save(above + block(`input: 5 4 3 2\ncaption: New\n${id}`), "Inserted");
    await isAt(widget(page, 1), 4);
    await isAt(widget(page, 0), 0);
    assert.equal(await input(1).inputValue(), "9 8 7 6");

    await save(above + block(`input: 40 30 20 10\n${id}`), "Edited");
    await isAt(widget(page, 1), 4);
    assert.equal(await input(1).inputValue(), "40 30 20 10");
  });
}
