// What the reader does in pictures of graphs: drawing walls, and picking edges.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, widgetFile } from "./standards.js";
import { assertAccessible, kreide, newPage, scratch } from "./support.js";

const GRID = "S..../...../....G";
const WIDTH = 5;

async function open(t, words, options) {
  const page = await newPage(t, { viewport: DESKTOP, reducedMotion: "reduce", ...options });
  await page.goto(widgetFile(words));
  return page;
}

async function centreOf(page, row, column) {
  const cell = page.locator(".app .cell").nth(row * WIDTH + column);
  const { x, y, width, height } = await cell.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const waitForInput = (page, text) =>
  page.waitForFunction(
    (text) =>
      globalThis.document.querySelector("[name=input]").value === text &&
      globalThis.location.hash.includes(new URLSearchParams({ input: text })),
    text,
  );

test("the reader draws walls with a mouse", async (t) => {
  const page = await open(t, ["a-star", "--input", GRID]);
  async function drag(from, to, outcome) {
    for (const [place, action] of [
      [from, "down"],
      [to, "up"],
    ]) {
      const { x, y } = await centreOf(page, ...place);
      await page.mouse.move(x, y);
      await page.mouse[action]();
    }
    await waitForInput(page, outcome);
  }
  await drag([0, 2], [2, 2], "S.#../..#../..#.G");
  await page.keyboard.press("End");
  assert.match(await page.locator(".now").innerText(), /no way/);
  await drag([1, 2], [1, 2], "S.#../...../..#.G");
  assert.match(await page.locator(".now").innerText(), /length 6/);
  await drag([2, 4], [0, 3], "S.#G./...../..#..");
  await drag([0, 0], [0, 3], "S.#G./...../..#..");
  await page.reload();
  await page.locator(".app .wall").nth(1).waitFor();
  await page.getByRole("button", { name: "Clear walls" }).click();
  await waitForInput(page, "S..G./...../.....");
});

test("the reader draws walls with the keyboard", async (t) => {
  const page = await open(t, ["a-star", "--input", GRID, "--set=factor=0"]);
  await page.getByRole("button", { name: "Clear walls" }).focus();
  const keys =
    "Tab ArrowLeft Space ArrowRight Space ArrowDown Enter ArrowRight g ArrowDown ArrowDown s";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await waitForInput(page, ".#.../.#G../..S..");
  assert.equal(await page.locator("[name=factor]").inputValue(), "0");
  await page.locator("[role=status]", { hasText: "C3: start" }).waitFor({ state: "attached" });
  await assertAccessible(page);
});

test("a finger draws sideways, and scrolls up and down", async (t) => {
  const page = await open(t, ["a-star", "--input", GRID], { viewport: PHONE, hasTouch: true });
  const session = await page.context().newCDPSession(page);
  async function stroke(...places) {
    const points = await Promise.all(places.map((place) => centreOf(page, ...place)));
    for (const [k, point] of points.entries()) {
      await session.send("Input.dispatchTouchEvent", {
        type: k ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await stroke([0, 4]);
  await waitForInput(page, "S...#/...../....G");
  await stroke([1, 0], [1, 1], [1, 2], [2, 2]);
  await waitForInput(page, "S...#/###../..#.G");
  await stroke([2, 3], [1, 3], [0, 3]);
  await page.waitForFunction(() => globalThis.scrollY > 0);
  assert.equal(await page.locator(".app .wall").count(), 5);
});

test("a wall drawn in a comparison stands in both grids", async (t) => {
  const of = "--set=of=[{type: a-star, factor: 0}, {type: a-star, factor: 1}]";
  const page = await open(t, ["compare", of, "--input", GRID]);
  const { x, y } = await centreOf(page, 3, 1);
  await page.mouse.click(x, y);
  await waitForInput(page, "S#.../...../....G");
  assert.equal(await page.locator(".app .wall").count(), 2);
});

test("predict mode picks edges and cells", async (t) => {
  const answers = [
    ["kruskal", "A-B 3, C-B 1, A-C 2", ["C – B (1)", "A – C (2)"]],
    ["prim", "A-B 3, C-B 1, A-C 2", ["A – C (2)", "C – B (1)"]],
    ["max-flow", "S>A 3, A>T 2", ["A → T (2)"]],
    ["a-star", ".S.G", ["C1 (2)", "D1 (2)"]],
  ];
  for (const [type, input, names] of answers) {
    const page = await open(t, [type, "--input", input]);
    const button = (name) => page.getByRole("button", { name, exact: true });
    await button("Predict").click();
    await assertAccessible(page);
    for (const name of names) {
      if (await button("Next").isVisible()) await button("Next").click();
      await button(name).click();
    }
    assert.match(
      await page.locator(".quiz").innerText(),
      RegExp(`${names.length} of ${names.length}.*Finished`, "s"),
    );
  }
});

test("generated inputs have a cycle just if they are cyclic", () => {
  const block = (type, hasCycle) => `\`\`\`widget
type: ${type}
laws:
  - random: (${hasCycle}) == false
  - cyclic: n < 2 || ${hasCycle}
\`\`\`
`;
  const negative = "input.nodes.some(v => result[v][v] < 0)";
  const root = scratch({
    "kreide.yaml": "title: Laws\n",
    "content/_index.md": `---\ntitle: Laws\n---\n${block("topological-sort", "result === null")}${block("floyd-warshall", negative)}`,
  });
  assert.match(kreide(["build", "--only=html"], root), /2 widgets/);
});
