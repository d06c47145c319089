// What an author's script can count on in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { widgetFile } from "./standards.js";
import { kreide, newPage, scratch } from "./support.js";

async function open(t, files, options) {
  const root = scratch(files);
  const page = await newPage(t, { reducedMotion: "reduce", ...options });
  await page.goto(widgetFile(["own"], { root }));
  return { root, page };
}

/** Has the worker record an input, and returns the sentence of the first step after the start. */
async function firstSentence(page, input) {
  await page.locator("input[name=input]").fill(input);
  await page.keyboard.press("Enter");
  await page.waitForURL(/input=/);
  await page.locator(".transport .primary").click();
  return page.locator(".now").textContent();
}

const ENGINE_DEPENDENT = `import { step } from "kreide";
const early = Math.random();
const attempt = (work) => { try { return work(); } catch { return "error"; } };
export function run() {
  const asked = [];
  const sorted = [5, undefined, 3, 8, 1, 9, 2, 7].sort((a, b) => (asked.push(a, b), a - b));
  step("Found: {facts}", { facts: JSON.stringify({
    order: ["b", "Äb", "a", "B", "ac", "A", "z"].toSorted((a, b) => a.localeCompare(b)).join(" "),
    texts: [1234.5.toLocaleString(), [1234.5].toLocaleString(), "I".toLocaleLowerCase()],
    refused: [
      () => "a".localeCompare("b", "sv"), () => (1).toLocaleString("de"),
      () => new Intl.Collator(), () => performance.now(), () => new Date("1 March 2027"),
    ].map(attempt),
    time: [Date.now(), +new Date("1970-01-01T01:00"), new Date(0).getHours(), new Date().toLocaleString()],
    sorted: [sorted.join(), Int8Array.of(1, 3, 2).sort((a, b) => b - a).join()],
    asked, early, sides: [3, 5, 7, 11, 13].map((side) => Math.hypot(side, 2)),
  }) });
}`;

test("a script runs alike in the build and for a reader with another locale and zone", async (t) => {
  const files = { "widgets/own/algorithm.js": ENGINE_DEPENDENT };
  const { root, page } = await open(t, files, { locale: "tr-TR", timezoneId: "Asia/Tokyo" });
  const built = JSON.parse(kreide(["trace", "own", "--format=json"], root)).steps[1].text;
  assert.equal(await firstSentence(page, "1 2"), built);
  const { order, texts, refused, time, sorted } = JSON.parse(built.slice("Found: ".length));
  assert.equal(order, "a A Äb ac b B z");
  assert.deepEqual(texts, ["1234.5", "1234.5", "i"]);
  assert.deepEqual(refused, Array(5).fill("error"));
  assert.deepEqual(time, [0, 3_600_000, 0, "Thu, 01 Jan 1970 00:00:00 GMT"]);
  assert.deepEqual(sorted, ["1,2,3,5,7,8,9,", "3,2,1"]);
});

test("a method works for the reader even if its name is computed", async (t) => {
  const { page } = await open(t, {
    "widgets/own/algorithm.js": `import { queue } from "kreide/queue";
      import { step } from "kreide";
      export function run([first]) {
        const waiting = queue();
        waiting[["addBy", "Priority"].join("")](first, 1);
        step("First is {first}.", { first: waiting.take() });
      }`,
  });
  assert.equal(await firstSentence(page, "42"), "First is 42.");
});

test("an imported style sheet reaches the widget, also one with fixed runs", async (t) => {
  for (const more of ["", 'export const runs = () => [{ title: "One" }];']) {
    const { page } = await open(t, {
      "widgets/own/algorithm.js": `import "./look.css"; export function run() {} ${more}`,
      "widgets/own/look.css": ".now { color: rgb(1, 2, 3) }",
    });
    const colour = page.locator(".now").evaluate((now) => globalThis.getComputedStyle(now).color);
    assert.equal(await colour, "rgb(1, 2, 3)");
  }
});

test("a graph's nodes stand where `panel.set` places them, from that step on", async (t) => {
  const { page } = await open(t, {
    "widgets/own/algorithm.js": `import { step } from "kreide";
      import { graph } from "kreide/graph";
      export function run() {
        const g = graph({ edges: [["A", "B"]] });
        g.panel.set({ places: { A: [0, 1], B: [0, 0] } });
        step();
        g.panel.set({ places: { A: [0, 0], B: [1, 0] } });
        step();
      }`,
  });
  const directions = [];
  for (let step = 0; step < 3; step++) {
    await page.getByRole("slider").fill(`${step}`);
    const box = (id) => page.locator(`[data-pick=${id}]`).boundingBox();
    const [a, b] = [await box("A"), await box("B")];
    directions.push(`${Math.sign(Math.round(b.x - a.x))} ${Math.sign(Math.round(b.y - a.y))}`);
  }
  assert.deepEqual(directions, ["0 -1", "0 -1", "1 0"]);
});

test("two players on one page keep their own steps", async (t) => {
  const { page } = await open(t, {
    "widgets/own/prepare.js": 'export const prepare = () => ({ fallback: "" });',
    "widgets/own/app.js": `import { el, start } from "kreide/app";
      import { mount } from "../runtime/player/mount.js";
      start((frame) => {
        for (const name of ["a", "b"]) {
          const steps = [0, 1, 2].map((k) => ({ text: name + k, counters: {}, views: {} }));
          const root = frame.root.appendChild(el("div", { id: name }));
          mount({}, { recordings: [{ steps, rows: [] }], claims: [] }, { ...frame, root });
        }
      });`,
  });
  await page.locator("#a .transport .primary").click();
  await page.locator("#b").getByRole("slider").fill("2");
  assert.deepEqual(await page.locator(".now").allTextContents(), ["a1", "b2"]);
});
