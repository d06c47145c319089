// The standards that every widget meets, as one check for the player's types and the games.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { maxGzipped } from "./sizes.js";
import { assertAccessible, kreide, newPage, repository, scratch } from "./support.js";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 800, height: 900 };
const LIGHT = "rgb(255, 255, 255)";
const DARK = "rgb(29, 36, 34)";

/** The address of what `kreide widget WORDS` writes; by default in English. */
export function widgetFile(words, { language = "en", root } = {}) {
  const file = path.join(scratch(), "widget.html");
  kreide(["widget", ...words, "--lang", language, "-o", file], root);
  return pathToFileURL(file).href;
}

/** The address of a page of a foreign site that embeds these widgets, and the script twice. */
export function hostFile(urls, style = "") {
  const shell = (name) => pathToFileURL(path.join(repository, "widgets/runtime/frame", name));
  const figures = urls.map(
    (url) => `<figure class="kreide-widget"><iframe src="${url}" title="Widget" height="50"
      sandbox="allow-scripts allow-forms" allow="fullscreen; clipboard-write"></iframe></figure>`,
  );
  const script = `<script defer src="${shell("embed.js")}"></script>`;
  const html = `<!doctype html><meta name="viewport" content="width=device-width">
    <link rel="stylesheet" href="${shell("embed.css")}"><style>${style}</style>
    ${script}${figures.join("")}${script}`;
  return pathToFileURL(path.join(scratch({ "host.html": html }), "host.html")).href;
}

/** The host page's widget, once the two have greeted each other. */
export async function hostedFrame(page, index = 0) {
  const frame = await (await page.locator("iframe").nth(index).elementHandle()).contentFrame();
  await frame.locator("html.hosted").waitFor();
  return frame;
}

export const waitForScheme = (frame, scheme) =>
  frame.waitForFunction(
    (colour) => globalThis.getComputedStyle(globalThis.document.body).backgroundColor === colour,
    scheme === "dark" ? DARK : LIGHT,
  );

/** The frame is as high as its content: no inner scrollbar, and no empty room. */
const waitForFit = (frame) =>
  frame.locator("html").evaluate(async (html) => {
    for (let tries = 0; Math.abs(html.offsetHeight - html.clientHeight) > 1; tries++) {
      if (tries > 1000)
        throw new Error(`${html.offsetHeight} px in a frame of ${html.clientHeight}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  });

async function assertFitsWidth(frame) {
  const excess = await frame
    .locator("html")
    .evaluate((html) => html.scrollWidth - html.clientWidth);
  assert.equal(excess, 0, "the widget is wider than its frame");
}

const placesOf = (frame, selector) =>
  frame
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** The player's act: one step by keyboard, then on to the middle of the run. */
export async function stepThrough(frame) {
  await frame.locator(".transport .primary").press("Enter");
  const scrubber = frame.getByRole("slider");
  await scrubber.fill(`${Math.ceil((await scrubber.getAttribute("max")) / 2)}`);
}

/**
 * Checks one widget against every standard.
 *
 * - `words`: what follows `kreide widget`; or `file(language)`, the address of a built widget
 * - `act(frame)`: uses the widget by keyboard, in either language, so that it announces something
 * - `controls`: a selector for what must not move meanwhile
 * - `fallback`: a selector for what shows in print and without JavaScript
 */
export async function assertStandards(t, options) {
  const { words, root, act = stepThrough } = options;
  const { controls = ".transport :is(button, input, select)", fallback = ".fallback table" } =
    options;
  const { file = (language) => widgetFile(words, { language, root }) } = options;
  const urls = { de: file("de"), en: file("en") };
  for (const url of Object.values(urls)) {
    const size = gzipSync(fs.readFileSync(fileURLToPath(url))).length;
    assert.ok(size <= maxGzipped(words?.[0]), `${size} bytes gzipped`);
  }

  const said = {};
  async function use(frame, language) {
    assert.equal(await frame.locator("html").getAttribute("lang"), language);
    const before = await placesOf(frame, controls);
    assert.ok(before.length, `nothing matches ${controls}`);
    await act(frame);
    await frame.locator(".sr-only[role=status]:not(:empty)").waitFor({ state: "attached" });
    assert.deepEqual(await placesOf(frame, controls), before, "the controls have moved");
    await assertFitsWidth(frame);
    await assertAccessible(frame);
    said[language] = await frame.locator(".app").innerText();
  }

  const page = await newPage(t, {
    viewport: DESKTOP,
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(urls.en);
  await waitForScheme(page, "dark");
  await use(page, "en");
  assert.deepEqual(
    requests.filter((url) => !/^(blob|data):/.test(url)),
    [urls.en],
  );
  assert.equal(await page.evaluate(() => globalThis.document.getAnimations().length), 0);
  assert.equal(await page.locator(fallback).first().isVisible(), false);
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator(fallback).first().isVisible(), "nothing to print");

  // A light page on a dark system, on a phone.
  await page.emulateMedia({ media: "screen" });
  await page.setViewportSize(PHONE);
  await page.goto(hostFile([urls.de]));
  const frame = await hostedFrame(page);
  await waitForScheme(frame, "light");
  await waitForFit(frame);
  await use(frame, "de");
  await waitForFit(frame);
  assert.notEqual(said.de, said.en);

  const plain = await newPage(t, { viewport: PHONE, javaScriptEnabled: false });
  await plain.goto(urls.de);
  assert.ok(await plain.locator(fallback).first().isVisible(), "nothing without JavaScript");
}
