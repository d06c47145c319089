// A deck in the browser: splitting, keys, widgets, the presenter's window, print and weight.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DOCUMENTED_POLICY } from "./small-course.js";
import { host } from "./static-site.js";
import { assertAccessible, newPage, repository, scratch } from "./support.js";

const MAX_GZIPPED = 50_000;

const deck = (text) => `---\ntitle: Talk\nslides: true\n---\n\n${text}\n`;
const many = (count, line) => Array.from({ length: count }, (_, k) => line(k + 1)).join("");
const row = (count, cell) => `|${many(count, (k) => `${cell(k)}|`)}\n`;

const TALK = `Welcome.

## Sorting

Say this first.

\`\`\`widget
type: insertion-sort
input: 2 1
\`\`\`

## Größe

Say this second.

- By [](#task).

## Work

> [!EXERCISE] {#task}
> Think.
>
> > [!SOLUTION]
> > Thought.

## Game

\`\`\`widget
type: bit-operators
\`\`\``;

const LONG = `## List

${many(25, (k) => `1. item${k}\n`)}
## Code

\`\`\`java {linenos=true}
${many(40, (k) => `int line${k};\n`)}\`\`\`

\`\`\`java
${many(30, (k) => `int second${k};\n`)}\`\`\`

## Address

|name|place|
|-|-|
|far|https://example.org/${many(30, (k) => `part${k}/`)}|

## Table

Table: Rows

|head|more|
|-|-|
${many(20, (k) => `|row${k}|x|\n`)}
## Wide

${row(20, (k) => `column${k}`)}${row(20, () => "-")}${row(20, (k) => k)}
$$${many(30, (k) => `x_{${k}} +`)} 1$$

## Proof

> [!PROOF]
> ${many(300, (k) => `word${k} `)}

![tall](tall.svg)

---
`;

const site = await host(
  scratch({
    "kreide.yaml": "title: Course\nlanguage: en\n",
    "content/talk.md": deck(TALK),
    "content/long.md": deck(LONG),
    "content/visuals.md": deck(
      "```widget\ntype: checkers\n```\n\n```widget\ntype: growth\nof: [merge-sort]\nsizes: [2, 4, 6, 8, 10, 12, 14, 16]\n```",
    ),
    "content/tall.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="3000"/>',
  }),
);

const ready = (page) => page.waitForSelector("body.ready", { state: "attached" });
const reaches = (page, name) => page.locator(`.current[data-name="${name}"]`).waitFor();
const scrubber = (page) => page.frameLocator(".current iframe").locator("[type=range]");
const reachesStep = (page, step) =>
  scrubber(page).evaluate(async (range, step) => {
    while (+range.value !== step) await new Promise((done) => setTimeout(done, 20));
  }, step);

async function open(t, address, { policy = DOCUMENTED_POLICY, ...options } = {}) {
  site.headers["content-security-policy"] = policy;
  const page = await newPage(t, { reducedMotion: "reduce", ...options });
  await page.goto(new URL(address, site.url).href);
  await ready(page);
  return page;
}

test("what overflows is split, and nothing is lost or cut", async (t) => {
  const page = await open(t, "long/slides/");
  const slides = await page.locator(".slide").evaluateAll((slides) =>
    slides.map((slide) => ({
      name: slide.dataset.name,
      heading: slide.querySelector("header").textContent.trim(),
      text: slide.querySelector(".body").textContent,
      start: slide.querySelector("ol")?.start,
      line: slide.querySelector("pre")?.style.counterReset,
      zoom: +slide.querySelector(".body > *").style.zoom || 1,
      tableZoom: slide.querySelector(".table")?.style.zoom,
      isCut: [...slide.querySelectorAll(".body, .table, .math-block")].some(
        (box) =>
          box.scrollWidth > box.clientWidth + 1 ||
          (box.matches(".body") && box.scrollHeight > box.clientHeight + 1),
      ),
    })),
  );
  assert.deepEqual(
    slides.filter(({ isCut, zoom }) => isCut || zoom < 0.8),
    [],
  );
  const text = slides.map((slide) => slide.text).join(" ");
  for (const [word, count] of Object.entries({ item: 25, line: 40, row: 20, word: 300 })) {
    assert.equal(
      text.match(RegExp(`${word}\\d+`, "g")).join(""),
      many(count, (k) => word + k),
    );
  }
  assert.equal(new Set(text.match(/column\d+/g)).size, 20);

  const second = (name) => slides.find((slide) => slide.name === `${name}/2`);
  assert.equal(second("list").heading, "List");
  assert.equal(second("list").start, +second("list").text.match(/\d+/)[0]);
  assert.equal(second("code").line, `line ${second("code").text.match(/\d+/)[0] - 1}`);
  assert.ok(!slides.some(({ text }) => /line\d/.test(text) && /second\d/.test(text)));
  assert.equal(slides.find((slide) => slide.name === "address").tableZoom, "");
  assert.match(second("table").text, /Table 1\.1: Rows\s*headmore/);
  assert.match(second("proof").text, /^\s*Proof\s*word/);

  const phone = await open(t, "long/slides/", { viewport: { width: 360, height: 640 } });
  assert.equal(await phone.locator(".slide").count(), slides.length);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\s/g).length, slides.length);
});

test("next steps through a widget, opens a solution, and goes on", async (t) => {
  const page = await open(t, "talk/slides/");
  await page.keyboard.press("PageDown");
  await page.locator(".current .projected").waitFor();
  const last = +(await scrubber(page).getAttribute("max"));
  for (let step = 1; step <= last; step++) await page.keyboard.press("PageDown");
  await reachesStep(page, last);
  await page.keyboard.press("PageDown");
  await reaches(page, "größe");
  assert.ok(await page.getByText("Say this second.").isHidden());

  // With the focus in the widget, the same keys do the same.
  await page.keyboard.press("PageUp");
  await page.frameLocator(".current iframe").locator(".sentence").click();
  await page.keyboard.press("PageUp");
  await reachesStep(page, last - 1);
  await page.keyboard.press("Shift+PageDown");
  await reaches(page, "größe");

  await page.keyboard.press("ArrowRight");
  assert.ok(await page.getByText("Thought.").isHidden());
  await page.keyboard.press("Space");
  assert.ok(await page.getByText("Thought.").isVisible());
  await page.keyboard.press("Space");
  await page.frameLocator(".current iframe").locator("input:visible").first().focus();
  await page.keyboard.press("PageUp");
  await reaches(page, "work");
});

test("each slide has an address, and the overview leads to each", async (t) => {
  const page = await open(t, "talk/slides/#größe", { colorScheme: "dark" });
  await reaches(page, "größe");
  await assertAccessible(page);
  await page.getByRole("link", { name: "Exercise 2.1" }).click();
  await reaches(page, "work");
  assert.equal(new URL(page.url()).hash, "#work");
  await page.goBack();
  await reaches(page, "größe");
  await page.goto(`${site.url}talk/slides/#2`);
  await reaches(page, "sorting");

  await page.keyboard.press("o");
  assert.equal(await page.getByRole("link", { name: /^Slide \d of 5/ }).count(), 5);
  await assertAccessible(page);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.locator("[data-view=slide] .current[data-name=größe]").waitFor();
});

test("from disk, the presenter's window shows notes and clock, and steers the hall", async (t) => {
  const hall = await open(t, `${pathToFileURL(path.join(site.folder, "talk/slides/index.html"))}`);
  const [desk] = await Promise.all([hall.waitForEvent("popup"), hall.keyboard.press("s")]);
  const notes = (text) => desk.locator(".spoken", { hasText: text }).waitFor();
  await notes("Welcome.");
  assert.match(await desk.locator(".times").textContent(), /^\d+:\d\d.*0:\d\d$/);
  await hall.keyboard.press("PageDown");
  await notes("Say this first.");
  await hall.locator(".current .projected").waitFor();
  await desk.keyboard.press("PageDown");
  await reachesStep(hall, 1);
  await reachesStep(desk, 1);
  assert.ok(await desk.getByRole("heading", { name: "Größe", includeHidden: true }).isVisible());
  await assertAccessible(desk);

  await hall.reload();
  await ready(hall);
  await hall.keyboard.press("Shift+PageDown");
  await notes("Say this second.");
  await desk.keyboard.press("b");
  await hall.waitForSelector(".blank", { state: "attached" });
});

test("under a strict policy a widget is its picture, and the keys go on", async (t) => {
  const page = await open(t, "talk/slides/#sorting", { policy: "default-src 'self'" });
  await page.locator(".current .kreide-fallback svg").waitFor();
  await page.keyboard.press("PageDown");
  await reaches(page, "größe");
});

test("the deck of an article is light, and asks no other site for anything", async (t) => {
  const text = fs.readFileSync(path.join(repository, "content/sortieren/insertionsort.md"), "utf8");
  const content = text.replace(/\]\([^)]*\.md\)/g, "](a.md)");
  const { url, folder } = await host(
    scratch({ "kreide.yaml": "title: K\n", "content/a.md": content }),
  );
  const page = await newPage(t);
  const files = new Set();
  page.on("request", (request) => files.add(request.url().split("?")[0]));
  await page.goto(`${url}a/slides/`);
  await ready(page);
  assert.deepEqual(
    [...files].filter((file) => !file.startsWith(url) && !/^(data|blob):/.test(file)),
    [],
  );
  const own = [...files].filter((file) => file.startsWith(url) && !/\/widgets\/|\.otf$/.test(file));
  const read = (file) =>
    fs.readFileSync(path.join(folder, file.slice(url.length).replace(/\/$/, "/index.html")));
  const size = own.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  t.diagnostic(`${own.length} files, ${size} bytes`);
  assert.ok(own.length >= 3 && size <= MAX_GZIPPED, `${size} bytes`);
});

test("a game and a plot leave out what would make them small", async (t) => {
  const page = await open(t, "visuals/slides/", { policy: "" });
  for (const name of ["/2", "/3"]) {
    await page.keyboard.press("PageDown");
    await reaches(page, name);
    await page.frameLocator(".current iframe").locator(".app svg").first().waitFor();
    await page.waitForFunction(() => {
      const frame = document.querySelector(".current iframe");
      return frame.style.height && frame.style.getPropertyValue("--fit") >= 0.9;
    });
  }
});
