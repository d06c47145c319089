// The game of checkers, with the real engine in its worker.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { loadEngine } from "../../widgets/types/checkers/engine.js";
import { assertStandards, DESKTOP, hostedFrame, hostFile, PHONE, widgetFile } from "./standards.js";
import { assertAccessible, newPage } from "./support.js";

const read = (name) =>
  fs.readFileSync(new URL(`../../widgets/types/checkers/${name}`, import.meta.url));
const engine = await loadEngine(read("engine.wasm"));

const file = (settings = {}) =>
  widgetFile([
    "checkers",
    ...Object.entries(settings).flatMap((entry) => ["--set", entry.join("=")]),
  ]);

async function open(t, settings, options) {
  const page = await newPage(t, { viewport: DESKTOP, reducedMotion: "reduce", ...options });
  await page.goto(file(settings));
  await page.locator(".squares").waitFor();
  return page;
}

const square = (page, number) => page.locator(`.squares button[value="${number}"]`);
const marked = (page, look) =>
  page
    .locator(`.squares .${look}`)
    .evaluateAll((all) => all.map(({ value }) => Number(value)).sort((a, b) => a - b));
const moves = async (page) =>
  (await page.locator(".moves td:not(:first-child)").allTextContents()).filter(Boolean);
const status = (page, text) => page.locator(".status", { hasText: text }).waitFor();
const announced = (page, text) =>
  page.locator("[role=status]", { hasText: text }).waitFor({ state: "attached" });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const answered = (page) => page.locator(".moves td:nth-child(3):not(:empty)").waitFor();

async function click(page, ...numbers) {
  for (const number of numbers) await square(page, number).click();
}

async function centre(page, number) {
  const { x, y, width } = await square(page, number).boundingBox();
  return { x: x + width / 2, y: y + width / 2 };
}

test("the WASM build matches the perft table", () => {
  const rows = `${read("engine/tests/data/perft.tsv")}`.match(/^(english|house)\t.*/gm);
  assert.equal(rows.length, 9);
  for (const [rules, name, fen, counts] of rows.map((row) => row.split("\t"))) {
    const stated = counts.split(",").slice(0, 6).map(Number);
    const counted = stated.map((_, k) => engine.perft({ rules, fen, moves: [] }, k + 1));
    assert.deepEqual(counted, stated, `${rules} ${name}`);
  }
});

test("checkers meets the standards, and its worker runs in a sandboxed frame", (t) =>
  assertStandards(t, {
    words: ["checkers"],
    controls: ".actions button, select, .squares",
    fallback: ".fallback svg",
    async act(frame) {
      await square(frame, 11).press("Enter");
      await square(frame, 15).press("Enter");
      await answered(frame);
    },
  }));

test("legal moves are shown, the computer answers and explains, and undo takes both back", async (t) => {
  const page = await open(t, { level: 3 });
  assert.deepEqual(await marked(page, "movable"), [9, 10, 11, 12]);
  await click(page, 1);
  await status(page, "This piece cannot move.");
  await click(page, 11);
  assert.deepEqual(await marked(page, "target"), [15, 16]);
  await click(page, 15);
  await answered(page);

  const played = await moves(page);
  const state = engine.state({ rules: "english", fen: "B:W21-32:B1-12", moves: played });
  const words = (await page.locator(".words code").allTextContents()).map(Number);
  assert.deepEqual(words, [state.black, state.white, state.kings]);
  const [depth, nodes, score, line] = await page.locator(".facts dd").allTextContents();
  assert.deepEqual([depth, line.split(" ")[0]], ["6", played[1]]);
  assert.match(`${nodes} ${score}`, /^[1-9][\d,]+ [+-]?\d\.\d\d men$/);

  await press(page, "Undo");
  assert.deepEqual(await moves(page), []);
  assert.deepEqual(await marked(page, "movable"), [9, 10, 11, 12]);
});

test("a move can be made with the keyboard alone", async (t) => {
  const page = await open(t, { play: "both", fen: "W:W22:B1" });
  await page.locator("[name=rules]").focus();
  await page.keyboard.press("Tab");
  assert.equal(
    await page.locator(":focus").getAttribute("aria-label"),
    "Square 22, white man, can move",
  );
  await page.keyboard.press("Enter");
  await announced(page, "From 22 you can go to 17, 18.");
  await page.keyboard.press("Escape");
  assert.deepEqual(await marked(page, "target"), []);
  for (const key of ["Space", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await announced(page, "White moves from 22 to 17. Black to move.");
});

test("pieces can be dragged with a mouse, and tapped or dragged with a finger", async (t) => {
  const page = await open(t, { play: "both" }, { viewport: PHONE, hasTouch: true });
  async function drag(...numbers) {
    const [from, to] = await Promise.all(numbers.map((number) => centre(page, number)));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  }
  await drag(11, 19);
  assert.deepEqual(await moves(page), []);
  await drag(9, 13);
  await square(page, 24).tap();
  await square(page, 20).tap();
  await status(page, "Black to move");

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await centre(page, 10));
  await touch("touchMove", await centre(page, 14));
  await touch("touchEnd");
  await status(page, "White to move");
  assert.deepEqual(await moves(page), ["9-13", "24-20", "10-14"]);
});

test("a capture is forced, and a chain is made jump by jump or at once", async (t) => {
  const page = await open(t, { play: "both", fen: "B:W14,22,23,32:B4,9" }, { reducedMotion: null });
  await click(page, 4);
  await status(page, "A capture must be made here.");
  await click(page, 9, 18);
  assert.deepEqual(await marked(page, "target"), [25, 27]);
  await click(page, 4);
  await status(page, "The piece must jump on, to 25, 27.");
  await click(page, 27);
  assert.deepEqual(await moves(page), ["9x18x27"]);
  await press(page, "Undo");
  await click(page, 9, 25);
  await status(page, "White to move");
  assert.deepEqual(await moves(page), ["9x18x25"]);
  assert.equal(await square(page, 22).getAttribute("aria-label"), "Square 22, empty");
});

test("a king can capture in a ring, which wins", async (t) => {
  const page = await open(t, { fen: "B:W14,15,22,23:BK10" });
  await click(page, 10, 19, 26, 17, 10);
  await announced(page, "Black wins. You have won");
  const board = await page.locator(".squares").boundingBox();
  assert.ok((await page.locator(".banner").boundingBox()).x > board.x + board.width);
  await assertAccessible(page);
});

test("a loss and a draw are announced", async (t) => {
  const lost = await open(t, { fen: "B:W14,22:B9", play: "white" });
  await announced(lost, "Black wins. You have lost");
  const page = await open(t, { fen: "B:WK32:BK1", play: "both" });
  for (let round = 0; round < 2; round++) await click(page, 1, 5, 32, 28, 5, 1, 28, 32);
  await announced(page, "Draw. The same position for the third time.");
  assert.deepEqual(await marked(page, "movable"), []);
});

test("under the house rules kings fly, and a capture brings another move", async (t) => {
  const page = await open(t, { rules: "house", play: "both", fen: "W:WK29,25,6:B18,12" });
  await click(page, 29);
  assert.deepEqual(await marked(page, "target"), [4, 8, 11, 15, 22]);
  await click(page, 11);
  await announced(page, "takes 18. Another move follows. White to move.");
  await click(page, 6, 1);
  await announced(page, "A new king! Black to move.");
  assert.deepEqual(await moves(page), ["29x11 6-1"]);
  await page.selectOption("[name=rules]", "english");
  assert.deepEqual([await moves(page), await marked(page, "movable")], [[], [6, 25]]);
});

test("the hint finds a winning sacrifice, and leaves the chosen piece chosen", async (t) => {
  const page = await open(t, { fen: "W:W19,20,24,28:B11,12" });
  await click(page, 20);
  await press(page, "Hint");
  await status(page, "Hint: 19-16");
  assert.equal(await square(page, 20).getAttribute("aria-pressed"), "true");
  assert.deepEqual(await marked(page, "target"), [16]);
});

test("a half-made jump says to jump on, and a finger can cancel it", async (t) => {
  const settings = { play: "both", fen: "B:W14,22,23,32:B4,9" };
  const page = await open(t, settings, { viewport: PHONE, hasTouch: true });
  for (const cancel of [square(page, 18), square(page, 9), page.getByText("Undo")]) {
    for (const number of [9, 18]) await square(page, number).tap();
    await status(page, "The piece must jump on, to 25, 27. Tap it to cancel.");
    await cancel.tap();
    await status(page, "The jump is cancelled.");
    assert.deepEqual([await marked(page, "movable"), await moves(page)], [[9], []]);
  }
});

test("a new game and a change of rules can be undone", async (t) => {
  const page = await open(t, { play: "both" });
  await click(page, 11, 15, 24, 20);
  await page.getByRole("button", { name: "New game" }).dblclick();
  await status(page, "Undo brings back the last one.");
  assert.deepEqual(await moves(page), []);
  await press(page, "Undo");
  assert.deepEqual(await moves(page), ["11-15", "24-20"]);

  await page.selectOption("[name=rules]", "house");
  await click(page, 9, 13);
  for (let twice = 0; twice < 2; twice++) await press(page, "Undo");
  assert.deepEqual(await moves(page), ["11-15", "24-20"]);
  assert.equal(await page.inputValue("[name=rules]"), "english");
});

test("the beginner's score is the true one, with its side and unit", async (t) => {
  const page = await open(t, { level: 1, play: "white" });
  await status(page, "White to move");
  assert.match(
    await page.locator(".facts .score").innerText(),
    /^Score for Black\s+[+-]?0\.[0-2]\d men$/,
  );
});

test("in an article on a phone, settings show whole and the link button copies the game", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await newPage(t, { viewport: PHONE, permissions });
  const host = hostFile(
    [widgetFile(["checkers", "--set=play=both"], { language: "de" })],
    "body { margin: 16px }",
  );
  await page.goto(host);
  const frame = await hostedFrame(page);
  const squeezed = await frame.locator("select").evaluateAll((all) =>
    all.filter((select) => {
      const free = globalThis.document.body.appendChild(select.cloneNode(true));
      free.style.padding = globalThis.getComputedStyle(select).padding;
      return free.offsetWidth > select.offsetWidth;
    }),
  );
  assert.equal(squeezed.length, 0);

  await click(frame, 11, 15);
  await press(frame, "Link zu diesem Stand kopieren");
  await announced(frame, "Link kopiert");
  const other = await newPage(t);
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await status(await hostedFrame(other), "Schwarz zieht von 11 nach 15.");
  assert.ok(other.url().startsWith(`${host}#widget=widget&`));
});

test("the page stays usable during a search, which undo abandons", async (t) => {
  const page = await open(t, { level: 4 });
  const worker = page.waitForEvent("worker");
  await click(page, 11, 15);
  const ended = (await worker).waitForEvent("close");
  // In one task of the page, so that no answer can come in between however slow the machine is.
  const during = await page.evaluate(() => {
    const { document } = globalThis;
    const undo = document.querySelector(".actions button");
    undo.click();
    for (const number of [9, 13]) document.querySelector(`[value="${number}"]`).click();
    const headline = document.querySelector(".status strong").textContent;
    undo.click();
    return headline;
  });
  assert.equal(during, "White is thinking …");
  await ended;
  assert.deepEqual(await moves(page), []);
});

test("a reload keeps the game, and a link's illegal moves are dropped", async (t) => {
  const page = await newPage(t, { viewport: DESKTOP, reducedMotion: "reduce" });
  const url = file();
  await page.goto(`${url}#play=both&level=9&moves=11-15+24-20+1-32+8-11`);
  await status(page, "White moves from 24 to 20.");
  await click(page, 9, 13);
  await page.reload();
  await status(page, "White to move");
  assert.deepEqual(await moves(page), ["11-15", "24-20", "9-13"]);

  await page.goto(hostFile([url]));
  const frame = await hostedFrame(page);
  await frame.selectOption("[name=play]", "white");
  await status(frame, "White to move");
  assert.equal((await moves(frame)).length, 1);
});
