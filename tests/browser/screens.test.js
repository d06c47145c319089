// The player on a laptop, on a phone, in the lecture hall and on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { host } from "./static-site.js";
import { hostFile, hostedFrame, widgetFile } from "./standards.js";
import { assertAccessible, newPage, scratch } from "./support.js";

const LAPTOP = { width: 1366, height: 650 };
const PHONE = { width: 360, height: 640 };
const HALL = { width: 1280, height: 720 };
/** A slide is 540 pt high. */
const POINT = HALL.height / 540;
const TYPES = [
  ...["selection", "insertion", "shell", "merge", "quick", "heap"].map((name) => `${name}-sort`),
  ...["binary-search", "search-tree", "breadth-first", "dijkstra", "edit-distance"],
  ...["alpha-beta", "protocol"],
];
const CITIES = `Hamburg-Berlin 289, Hamburg-Hannover 150, Hannover-Kassel 165, Berlin-Leipzig 190,
  Kassel-Frankfurt 190, Leipzig-Nürnberg 280, Frankfurt-Stuttgart 205, Nürnberg-München 170,
  Stuttgart-München 230, Köln-Frankfurt 190`.replace(/\s+/g, " ");
const FRUIT = "Apfel Birne Kirsche Banane Zitrone Erdbeere Mango";

const article = (type) => `---\ntitle: ${type}\n---\n\n\`\`\`widget\ntype: ${type}\n\`\`\`\n`;
const site = await host(
  scratch({
    "kreide.yaml": "title: Kurs\nlanguages: [de]\n",
    ...Object.fromEntries(TYPES.map((type) => [`content/${type}.md`, article(type)])),
  }),
);

const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * Goes through all steps. Gives the lowest edge of these parts and the current line, from the top of
 * the picture; the smallest text in a picture; and the steps whose line or focus is hidden.
 */
const survey = (frame, parts) =>
  frame.locator(".desk").evaluate((desk, parts) => {
    const box = (element) => element.getBoundingClientRect();
    const isInside = (inner, outer) => {
      const [a, b] = [box(inner), box(outer)];
      return Math.min(a.top - b.top, b.bottom - a.bottom, a.left - b.left, b.right - a.right) > -2;
    };
    const found = { reach: 0, type: Infinity, hidden: [] };
    const slider = desk.querySelector("[type=range]");
    for (let step = 0; step <= slider.max; step += Math.ceil(slider.max / 25)) {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      for (const part of desk.querySelectorAll(`${parts}, .l[aria-current]`)) {
        found.reach = Math.max(found.reach, box(part).bottom - box(desk).top);
      }
      for (const text of desk.querySelectorAll(".view text")) {
        const scale = box(text.ownerSVGElement).width / text.ownerSVGElement.viewBox.baseVal.width;
        const inner = text.getScreenCTM().a / text.ownerSVGElement.getScreenCTM().a;
        const size = parseFloat(globalThis.getComputedStyle(text).fontSize) * scale * inner;
        found.type = Math.min(found.type, size);
      }
      const line = desk.querySelector(".l[aria-current]");
      const focus = desk.querySelector(".stage .window g.focus > .box");
      if (line && !isInside(line, line.parentNode)) found.hidden.push(`line in ${step}`);
      if (focus && !isInside(focus, focus.closest(".window")))
        found.hidden.push(`focus in ${step}`);
    }
    return found;
  }, parts);

for (const [viewport, parts] of [
  [LAPTOP, ".now, .transport, .counters"],
  [PHONE, ".now, .transport"],
]) {
  test(`each example is in one view at ${viewport.width}×${viewport.height}`, async (t) => {
    const page = await newPage(t, { viewport, reducedMotion: "reduce" });
    for (const type of TYPES) {
      await page.goto(`${site.url}${type}/`);
      const header = (await page.locator(".top").boundingBox()).height;
      const { reach, type: size, hidden } = await survey(await hostedFrame(page), parts);
      assert.ok(reach <= viewport.height - header, `${type} needs ${reach} px`);
      assert.ok(size >= 11, `${type} has text of ${size} px`);
      assert.deepEqual(hidden, [], type);
      const width = await page.locator("html").evaluate((html) => html.scrollWidth);
      assert.ok(width <= viewport.width, type);
    }
  });
}

test("in the hall, each example fits the screen in type of 18 pt", async (t) => {
  const page = await newPage(t, { viewport: HALL, reducedMotion: "reduce" });
  for (const type of TYPES) {
    await page.goto(`${site.url}${type}/`);
    await page.goto(await page.locator("iframe").evaluate((frame) => frame.src));
    await button(page, "Beamer-Modus").click();
    const { reach, type: size, hidden } = await survey(page, ".now, .transport, .counters");
    assert.ok(reach + (await page.locator(".desk").boundingBox()).y <= HALL.height, type);
    assert.ok(size >= 18 * POINT, `${type} has text of ${size / POINT} pt`);
    assert.deepEqual(hidden, [], type);
    await page.keyboard.press("Escape");
  }
});

test("without full screen the widget covers its page, and has keys for the hall", async (t) => {
  const page = await newPage(t, { viewport: { width: 844, height: 390 } });
  await page.addInitScript(() => delete globalThis.Element.prototype.requestFullscreen);
  const style = "figure { transform: scale(1); width: 500px }";
  await page.goto(hostFile([widgetFile(["insertion-sort"])], style));
  const frame = await hostedFrame(page);
  await button(frame, "Projector mode").click();
  await frame.waitForFunction(
    () => globalThis.innerWidth === 844 && globalThis.innerHeight === 390,
  );
  await assertAccessible(frame);

  await page.keyboard.press(" ");
  await button(frame, "Pause").waitFor();
  await page.keyboard.press(" ");
  const step = await frame.getByRole("slider").inputValue();
  await page.keyboard.press("b");
  assert.equal(await frame.locator(".blank").count(), 1);
  await page.keyboard.press("ArrowRight");
  assert.equal(await frame.locator(".blank").count(), 0);
  assert.equal(await frame.getByRole("slider").inputValue(), step);

  await button(frame, "Listing").click();
  assert.ok(await frame.locator(".code").isHidden());
  await page.keyboard.press("i");
  await page.keyboard.type("9 8 7\n");
  await frame.locator('.stage svg[aria-label="Array: 9, 8, 7"]').waitFor();
  await page.keyboard.press("Escape");
  await frame.waitForFunction(() => globalThis.innerWidth < 500);
});

test("large pictures keep their type, follow the action, and can be dragged or shown whole", async (t) => {
  const page = await newPage(t, { viewport: PHONE, reducedMotion: "reduce" });
  const cases = { dijkstra: CITIES, "search-tree": "{random: 40}", "insertion-sort": FRUIT };
  for (const [type, input] of Object.entries(cases)) {
    await page.goto(widgetFile([type, "--input", input]));
    const { type: size, hidden } = await survey(page, ".now");
    assert.ok(size >= 11, `${type} has text of ${size} px`);
    assert.deepEqual(hidden, [], type);
  }
  assert.equal(await page.locator(".stage .values text").count(), 7);
  await assertAccessible(page);

  await page.keyboard.press("Home");
  const pane = page.locator(".window");
  await pane.evaluate((pane) => (pane.scrollLeft = 0));
  await pane.dragTo(pane, { sourcePosition: { x: 200, y: 90 }, targetPosition: { x: 140, y: 90 } });
  assert.ok((await pane.evaluate((pane) => pane.scrollLeft)) > 40);
  await button(page, "Whole picture").click();
  assert.ok(await pane.evaluate((pane) => pane.scrollWidth <= pane.clientWidth + 1));
});

test("a table keeps each value under its heading, and each name in one piece", async (t) => {
  const page = await newPage(t, { viewport: PHONE });
  await page.goto(widgetFile(["breadth-first", "--input", CITIES.replace(/ \d+/g, "")]));
  await page.keyboard.press("End");
  const { lefts, words } = await page.locator(".table table").evaluate((table) => ({
    lefts: [...table.rows].map((row) => `${[...row.cells].map((cell) => cell.offsetLeft)}`),
    words: [...table.querySelectorAll("td.prose")].flatMap(({ firstChild: text }) =>
      [...(text?.data ?? "").matchAll(/\S+/g)].map(({ 0: word, index }) => {
        const range = new globalThis.Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length;
      }),
    ),
  }));
  assert.equal(new Set(lefts).size, 1);
  assert.deepEqual(new Set(words), new Set([1]));
  await assertAccessible(page);
});

const MOVING = `import { step } from "kreide";
import { graph } from "kreide/graph";
import { tree } from "kreide/tree";
export function run() {
  const t = tree({ root: 1, children: { 1: [null, 2], 2: [null, 3] } });
  const g = graph({ edges: [["A", "B"]], directed: true, places: { A: [0, 0], B: [1, 0] } });
  step("All is at rest.");
  t.panel.set({ root: 2, children: { 2: [1, 3] } });
  g.panel.set({ places: { A: [1, 1], B: [0, 0] } });
  step("The tree rotates.");
}`;

test("edges stay on their nodes all through a rotation", async (t) => {
  const page = await newPage(t);
  await page.goto(widgetFile(["own"], { root: scratch({ "widgets/own/algorithm.js": MOVING }) }));
  await page.keyboard.press("ArrowRight");
  const moments = await button(page, "Step").evaluate(async (forward) => {
    const { document, requestAnimationFrame } = globalThis;
    forward.click();
    const glides = document.querySelector(".stage").getAnimations({ subtree: true });
    const centre = (id) => {
      const { x, y, width, height } = document
        .querySelector(`.stage [data-pick="${id}"]`)
        .getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const ends = [2, 1, 2, 3, "A", "B"];
    const moments = [];
    for (const time of [0, 120, 240]) {
      for (const glide of glides) (glide.pause(), (glide.currentTime = time));
      for (let k = 0; k < 2; k++) await new Promise(requestAnimationFrame);
      const points = [...document.querySelectorAll(".stage .link")].flatMap((link) =>
        [0, link.getTotalLength()].map((far) =>
          link.getPointAtLength(far).matrixTransform(link.getScreenCTM()),
        ),
      );
      const gaps = points.map(({ x, y }, k) => {
        const [nodeX, nodeY] = centre(ends[k]);
        return Math.round(Math.hypot(x - nodeX, y - nodeY));
      });
      moments.push({ gaps, places: [1, 2, 3].map((id) => `${centre(id)}`) });
    }
    return moments;
  });
  for (const { gaps } of moments) {
    assert.deepEqual(gaps.slice(0, 4), [0, 0, 0, 0]);
    assert.ok(gaps[4] < 22 && gaps[5] < 32, `${gaps}`);
  }
  assert.equal(new Set(moments.flatMap(({ places }) => places)).size, 9, "each node glides");
});

test("an article prints title, picture, input, counters and table of the reader's own run", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site.url}dijkstra/`);
  const frame = await hostedFrame(page);
  await frame.locator("[name=input]").fill("X-Y 4, Y-Z 1");
  await page.keyboard.press("Enter");
  await page.locator(".kreide-own").waitFor({ state: "attached" });
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator(".kreide-fallback").innerText();
  assert.match(printed, /^Dijkstras Algorithmus.*Eingabe: X-Y 4, Y-Z 1 Start: X.*Kanten: 4/s);
  assert.doesNotMatch(printed, /A-B|JavaScript/);
  const nodes = page.locator(".kreide-fallback svg:visible g:not(.tag) > text");
  assert.deepEqual(await nodes.allTextContents(), ["X", "Y", "Z"]);
  const rows = await page.locator(".kreide-fallback tbody tr:visible").allTextContents();
  assert.deepEqual(rows, ["X04∞", "Y045", "Z045"]);

  await page.emulateMedia({ media: "screen" });
  await frame.getByLabel("Anordnung").selectOption("example");
  await page.locator(".kreide-own").waitFor({ state: "detached" });
});

test("a wide table prints in parts that fit the page", async (t) => {
  const page = await newPage(t, { viewport: { width: 700, height: 900 } });
  await page.goto(widgetFile(["insertion-sort", "--input", "{random: 60}"]));
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(".paper th:not(.var)").count(), 60);
  assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), 700);
});

test("without scripts, the page says that stepping needs them", async (t) => {
  const page = await newPage(t, { viewport: PHONE, javaScriptEnabled: false });
  await page.goto(`${site.url}heap-sort/`);
  assert.match(await page.locator(".kreide-fallback noscript").innerText(), /nur mit JavaScript/);
  assert.equal(await page.locator(".kreide-fallback svg:visible").count(), 2);
});
