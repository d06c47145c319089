// The bit calculator, and the examples that its article states.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { assertStandards, widgetFile } from "./standards.js";
import { assertAccessible, newPage, repository } from "./support.js";

async function open(t, words = []) {
  const page = await newPage(t);
  await page.goto(widgetFile(["bit-operators", ...words]));
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  const text = (selector) => page.locator(selector).textContent();
  async function enter(a, operator, b) {
    await field("a").fill(a);
    await field("b").fill(b);
    await page.locator(`.operators [value="${operator}"]`).click();
  }
  return { page, field, text, enter };
}

/** The rows "`6 & 10` | 2" of the article's tables. */
function examplesOf(name) {
  const text = fs.readFileSync(path.join(repository, "content/zahlenraten", name), "utf8");
  const rows = text.matchAll(/\| `(\S+) \\?(\S+) (\S+)` \| (-?\d+) \|/g);
  return [...rows].map((row) => row.slice(1));
}

test("it agrees with the article's examples, in decimal, hex and bits", async (t) => {
  const examples = examplesOf("operatoren.md");
  assert.equal(examples.length, 14);
  assert.deepEqual(examplesOf("operatoren.en.md"), examples);
  const { page, text, enter } = await open(t);
  for (const [a, operator, b, result] of [...examples, ["6", "~", "0", "-7"]]) {
    await enter(a, operator, b);
    const word = BigInt.asUintN(32, BigInt(result));
    assert.equal(await text(".equation strong"), result);
    assert.deepEqual(await page.locator(".outcome tr:last-child td").allTextContents(), [
      result,
      `0x${word.toString(16).toUpperCase().padStart(8, "0")}`,
    ]);
    const bits = await page.locator(".result .bit").allTextContents();
    assert.equal(bits.join(""), word.toString(2).padStart(32, "0"));
  }
});

test("bits flip by click and by keyboard, and a link keeps them", async (t) => {
  const { page, field, text } = await open(t, ["--set", "a=0x0F", "--set", "operator=^"]);
  assert.equal(await text(".equation"), "15 ^ 10 = 5");
  await page.getByRole("button", { name: "Bit 31 of a" }).click();
  assert.equal(await field("a").inputValue(), "-2147483633");
  for (const key of ["End", "ArrowLeft", "Space", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await text(".equation"), "-2147483635 ^ 11 = -2147483642");
  await page.reload();
  assert.equal(await text(".equation"), "-2147483635 ^ 11 = -2147483642");
});

test("it explains the edges of 32 bits", async (t) => {
  const { page, text, enter } = await open(t);
  await enter("1", "<<", "32");
  assert.match(await text(".meaning"), /32 becomes 0/);
  await enter("2**31", "|", "0");
  assert.match(await text(".meaning"), /2147483648 becomes -2147483648/);
  await enter("2**31", ">>>", "0");
  assert.match(await text(".meaning"), /from the left\.$/);
  assert.equal(await page.locator(".outcome td").first().textContent(), "2147483648");
  await enter("-1", ">>>", "0");
  assert.match(await text(".meaning"), /without a sign, -1 is 4294967295/);
  await enter("6442450944", ">>>", "0");
  assert.match(await text(".meaning"), /6442450944 becomes 2147483648/);
  await enter("-7", ">>", "3");
  assert.equal(await page.locator(".result .fresh.set").count(), 3);
  assert.deepEqual(await page.locator(".a .idle").allTextContents(), ["0", "0", "1"]);
  await assertAccessible(page);
});

test("a bad operand is explained in place, or fails the build", async (t) => {
  const { page, field, text } = await open(t);
  const colour = () =>
    page.locator(".equation strong").evaluate((one) => globalThis.getComputedStyle(one).color);
  const valid = await colour();
  for (const bad of ["", "1.5", "0xG", "2**53", "<b>"]) {
    await field("b").fill(bad);
    assert.equal(await field("b").getAttribute("aria-invalid"), "true", bad);
    assert.match(await text("#hint"), /^b must be a whole number/);
    assert.equal(await text(".equation"), "6 & 10 = 2");
    assert.notEqual(await colour(), valid);
  }
  await assertAccessible(page);
  await field("b").fill(" −0b1_00 ");
  assert.equal(await text(".equation"), "6 & -4 = 4");
  assert.equal(await colour(), valid);
  assert.throws(() => widgetFile(["bit-operators", "--set", "a=six"]), /a must be a whole number/);
  assert.throws(() => widgetFile(["bit-operators", "--set", "operator=+"]), /Write one of "&"/);
});

test("bit-operators meets the standards", (t) =>
  assertStandards(t, {
    words: ["bit-operators"],
    controls: ".app :is(button, input)",
    async act(frame) {
      await frame.locator("[role=toolbar] button").first().press("Enter");
      await frame.locator(".operators button").last().press("Enter");
    },
  }));
