// The bitboard widget and the alpha-beta tree.

import assert from "node:assert/strict";
import test from "node:test";
import { assertStandards, DESKTOP, widgetFile } from "./standards.js";
import { newPage } from "./support.js";

async function open(t, words) {
  const page = await newPage(t, { viewport: DESKTOP, reducedMotion: "reduce" });
  await page.goto(widgetFile(words));
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const lastWord = async (page) => Number(await page.locator(".walk code").last().textContent());
const bit = (x, y) => (x >= 0 && x < 8 && y >= 0 && y < 8 ? 2 ** ((50 + 4 * y - 3 * x) % 32) : 0);

test("bitboard meets the standards", (t) =>
  assertStandards(t, {
    words: ["bitboard"],
    controls: ".controls button, .word button",
    act: (frame) => frame.locator(".primary").press("Enter"),
  }));

test("board, word and number follow each other", async (t) => {
  const page = await open(t, ["bitboard", "--set", "fen=W:W:B", "--set", "square=0"]);
  const number = page.getByLabel("Hexadecimal");
  const named = (name) => page.getByRole("button", { name, exact: true });
  assert.equal(
    await page.locator(".formulas h2").textContent(),
    "Bit 0 is the square x = 6, y = 0",
  );

  await press(page, "Bit 31, x = 5, y = 7");
  assert.equal(await number.inputValue(), "0x80000000");
  assert.equal(await page.locator(".word").textContent(), "1".padEnd(32, "0"));
  assert.match(await page.locator(".formulas").textContent(), /\(18 \+ 4·7 − 3·5\) mod 32 = 31/);

  await named("Bit 31: 1").press("ArrowRight");
  await page.keyboard.press("Space");
  assert.equal(await named("Bit 30, x = 4, y = 6").getAttribute("aria-pressed"), "true");

  await number.fill("41c71c3");
  await number.press("Enter");
  assert.equal(await page.locator(".squares [aria-pressed=true]").count(), 12);
  await number.fill("0xZ");
  await number.press("Enter");
  assert.equal(await page.locator(".error").textContent(), "Up to eight digits 0–9 and A–F.");
});

test("mask and rotation give the targets that coordinates give", async (t) => {
  const page = await open(t, ["bitboard"]);
  const white = [
    [0, 0],
    [7, 3],
    [3, 3],
    [6, 6],
    [1, 5],
  ];
  const black = [
    [4, 4],
    [2, 4],
    [4, 2],
    [2, 2],
    [7, 7],
  ];
  const word = (squares) => squares.reduce((sum, [x, y]) => sum + bit(x, y), 0);
  const empty = ~(word(white) | word(black));
  await page.goto(
    `${page.url()}#white=${word(white).toString(16)}&black=${word(black).toString(16)}`,
  );
  const ways = {
    "up-right": [1, 1],
    "up-left": [-1, 1],
    "down-right": [1, -1],
    "down-left": [-1, -1],
  };
  for (const [name, [dx, dy]] of Object.entries(ways)) {
    await press(page, name);
    await press(page, "Step");
    assert.equal(
      await lastWord(page),
      (word(white.map(([x, y]) => [x + dx, y + dy])) & empty) >>> 0,
      name,
    );
    await press(page, "Jump");
    const jumpers = white.filter(([x, y]) => bit(x + dx, y + dy) & word(black));
    assert.equal(
      await lastWord(page),
      (word(jumpers.map(([x, y]) => [x + 2 * dx, y + 2 * dy])) & empty) >>> 0,
      name,
    );
  }
  for (let stage = 0; stage < 5; stage++) await press(page, "Next");
  assert.match(await page.locator("[aria-current]").textContent(), /^w &= empty/);
  assert.equal(await page.locator(".walk .piece.white:not(.faded)").count(), 1);
  assert.equal(await page.locator(".walk .piece.black").count(), black.length);
});

test("it starts with a jump in each direction, and Reset leads back there", async (t) => {
  const page = await open(t, ["bitboard"]);
  const atFirst = await page.locator(".app").innerText();
  await press(page, "Jump");
  for (const [side, way] of Object.entries({ white: "up", black: "down" })) {
    await page.getByLabel("Word of").selectOption(side);
    for (const direction of [`${way}-left`, `${way}-right`]) {
      await press(page, direction);
      assert.notEqual(await lastWord(page), 0, direction);
    }
  }
  await page.getByLabel("Hexadecimal").fill("FFFFFFFF");
  await page.keyboard.press("Enter");
  await press(page, "Reset");
  assert.equal(await page.locator(".app").innerText(), atFirst);
});

test("alpha-beta meets the standards", (t) => assertStandards(t, { words: ["alpha-beta"] }));

test("alpha-beta ends with its bounds, its cut-offs and the best move", async (t) => {
  const page = await open(t, ["alpha-beta"]);
  await page.getByRole("slider").press("End");
  const texts = await page.locator("svg.tree text").allTextContents();
  assert.equal(texts.filter((text) => text === "×").length, 5);
  for (const text of ["α=231", "≥278", "≤211"]) assert.ok(texts.includes(text), text);
  assert.match(
    await page.locator(".app").innerText(),
    /best move is 20-16\. Positions visited: 17; minimax would need 10 more/,
  );
});
