// What a reader relies on: the order of words, fair questions, and a place that is kept.

import assert from "node:assert/strict";
import { test } from "node:test";
import { host } from "./static-site.js";
import { PHONE, hostedFrame, widgetFile } from "./standards.js";
import { kreide, newPage, scratch } from "./support.js";

const article = (title) => `---
title: ${title}
---

\`\`\`widget
type: insertion-sort
id: sort
title: ${title}
input: Zebra apfel Äpfel Birne
laws:
  - result == sorted(input)
  - swaps == inversions(input)
\`\`\`

Text[^1]

[^1]: Note
`;
const site = await host(
  scratch({
    "kreide.yaml": "title: Kurs\nlanguages: [en, de]\n",
    "content/a.md": article("Sorting"),
    "content/a.de.md": article("Sortieren"),
  }),
);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const position = async (page) => +(await page.locator("[type=range]").inputValue());
const shows = (page, values) =>
  page.locator(`.stage svg[aria-label^="Array: ${values}"]`).waitFor();
const reaches = (frame, step) =>
  frame.locator(".counters div:last-child dd", { hasText: new RegExp(`^${step} /`) }).waitFor();
const isKept = (page, text) =>
  page.waitForFunction((text) => Object.values(sessionStorage).join().includes(text), text);

async function enter(page, text) {
  await page.locator("[name=input]").fill(text);
  await page.locator("[name=input]").press("Enter");
}

async function open(t, words, options) {
  const page = await newPage(t, { reducedMotion: "reduce", ...options });
  await page.goto(widgetFile(words));
  return page;
}

test("words and letters sort as in a dictionary, in the build and in the browser", async (t) => {
  const result = (type, input, ...more) =>
    JSON.parse(kreide(["trace", type, "--input", input, "--format=json", ...more])).result;
  const sorted = ["apfel", "Äpfel", "Birne", "Zebra"];
  for (const sort of ["selection", "insertion", "shell", "merge", "quick", "heap"]) {
    assert.deepEqual(result(`${sort}-sort`, "Zebra apfel Äpfel Birne"), sorted, sort);
  }
  assert.deepEqual(result("search-tree", "Zebra apfel Äpfel Birne").keys, sorted);
  assert.equal(result("binary-search", sorted.join(" "), "--set=key=Birne"), 2);
  const page = await open(t, ["quick-sort"]);
  await enter(page, "Martin");
  await shows(page, "M, a");
  await page.getByRole("slider").press("End");
  await shows(page, "a, i, M, n, r, t");
});

test("a new input adapts an option that no longer fits, unless the reader has typed it", async (t) => {
  const page = await open(t, ["dijkstra"]);
  await enter(page, "Ulm-Bonn 4");
  await page.waitForURL(/start=Bonn/);
  await page.locator("[name=start]").fill("Kiel");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").filter({ hasText: "“Kiel” is not a node" }).waitFor();
  await page.goto(widgetFile(["binary-search"]));
  await enter(page, "ant bee cat");
  await page.waitForURL(/key=bee/);
});

test("on sorted input, the right sentence stands in every position", async (t) => {
  const page = await open(t, ["insertion-sort", "--input", "ABCDEFGHIJ"]);
  await button(page, "Predict").click();
  const places = await page.locator(".app").evaluate((app) =>
    Array.from({ length: 15 }, () => {
      const choices = [...app.querySelectorAll(".choices button")].map((one) => one.textContent);
      app.querySelector(".quiz button").click();
      const place = choices.indexOf(app.querySelector(".now").textContent);
      app.querySelector(".quiz button").click();
      return place;
    }),
  );
  assert.deepEqual(new Set(places), new Set([0, 1, 2]));
});

test("turned on at a compare, predict mode does not ask for the pair that is marked", async (t) => {
  const page = await open(t, ["insertion-sort", "--input", "3 1 2"], { viewport: PHONE });
  await page.getByRole("slider").fill("2");
  assert.equal(await page.locator(".stage .partner").count(), 1);
  assert.ok((await button(page, "Predict").locator("span").boundingBox()).width > 30);
  await button(page, "Predict").click();
  await shows(page, "1, 3, 2");
  assert.equal(await page.locator(".stage :is(.focus, .partner)").count(), 0);
});

test("alpha-beta shows no cut-off before it happens", async (t) => {
  const page = await open(t, ["alpha-beta"]);
  assert.equal(await page.locator(".stage [data-pick]").count(), 1);
  await button(page, "Predict").click();
  // Below a move that has not been searched there is nothing yet, whether it will be or not.
  const waiting = await page
    .locator(".stage [data-pick].idle")
    .evaluateAll((all) => all.map((one) => one.dataset.pick));
  assert.ok(waiting.length);
  for (const id of waiting) assert.equal(await page.locator(`[data-pick^="${id}."]`).count(), 0);
});

test("a double click and an arrow on a bar answer nothing, and the last pick clears", async (t) => {
  const page = await open(t, ["insertion-sort", "--input", "4 3 2 1"]);
  await button(page, "Predict").click();
  await button(page, "0: 4").click();
  await button(page, "1: 3").dblclick();
  assert.equal(await page.locator(".stage [aria-pressed=true]").count(), 0);
  const focused = page.locator(".stage :focus");
  assert.equal(
    await focused.evaluate((bar) => globalThis.getComputedStyle(bar).outlineStyle),
    "none",
  );
  await page.keyboard.press("ArrowRight");
  assert.equal(await focused.getAttribute("aria-label"), "2: 2");
  assert.match(await page.locator(".quiz").innerText(), /Right!\s+1 of 1 right/);
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".verdict").innerText(), "");
  await button(page, "Show me").dblclick();
  assert.match(await page.locator(".quiz").innerText(), /1 of 2 right/);
});

test("predict mode hides the claims, and a reload keeps it and its score", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site.url}a/`);
  let frame = await hostedFrame(page);
  assert.ok(await frame.locator(".claims").isVisible());
  await button(frame, "Predict").click();
  assert.ok(await frame.locator(".claims").isHidden());
  await button(frame, "0: Zebra").click();
  await button(frame, "1: apfel").click();
  await isKept(page, '"predict":"1-1"');
  await page.reload();
  frame = await hostedFrame(page);
  await frame.locator(".quiz", { hasText: /1 of 1 right.*Which two/s }).waitFor();
  await shows(frame, "apfel, Zebra");
});

test("the place survives a reload during Play", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site.url}a/`);
  await button(await hostedFrame(page), "Play").click();
  await isKept(page, '"step":"2"');
  await page.reload();
  const frame = await hostedFrame(page);
  assert.ok((await position(frame)) >= 2);
});

test("after a shared link, the reader's own input survives a footnote, Back and a change of language", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site.url}a/#widget=sort&input=5+4&step=1`);
  let frame = await hostedFrame(page);
  await shows(frame, "5, 4");
  await enter(frame, "9 8 7");
  await shows(frame, "9, 8, 7");
  await button(frame, "To swap").click();
  await isKept(page, '"step":"3"');
  await page.locator(".prose sup a").click();
  await page.goBack();
  await page.locator("a.language").click();
  await page.waitForURL(/\/de\//);
  frame = await hostedFrame(page);
  await shows(frame, "8, 9, 7");
  await reaches(frame, 3);
});
