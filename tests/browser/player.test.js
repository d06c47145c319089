// The shared player, used as a reader uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, assertStandards, widgetFile } from "./standards.js";
import { assertAccessible, newPage, scratch } from "./support.js";

for (const type of ["selection-sort", "insertion-sort", "shell-sort", "binary-search"]) {
  test(`${type} meets the standards`, (t) => assertStandards(t, { words: [type] }));
}

async function open(t, words, { hash = "", viewport = DESKTOP, ...options } = {}) {
  const page = await newPage(t, { viewport });
  await page.goto(widgetFile(words, options) + hash);
  return page;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const position = async (page) => +(await page.getByRole("slider").inputValue());
const picture = (page) => page.locator(".stage svg").first().getAttribute("aria-label");
const shows = (page, values) =>
  page.locator(`.stage svg[aria-label^="Array: ${values}"]`).waitFor();
const rows = (page) => page.locator(".table tbody tr").allTextContents();

async function enter(page, text) {
  await page.getByRole("textbox", { name: "Input" }).fill(text);
  await page.keyboard.press("Enter");
}

test("a reader steps through Shellsort to PHELLSORTEXAMSLE", async (t) => {
  const page = await open(t, ["shell-sort"], { language: "de" });
  await button(page, "Bis Tausch").click();
  await shows(page, [..."PHELLSORTEXAMSLE"].join(", "));
  assert.match(await page.locator(".code [aria-current]").innerText(), /tausche\(a, j, j - h\);$/);
  assert.deepEqual(await page.locator(".counters dd").allInnerTexts(), ["1", "1", "4 / 130"]);
  assert.match(await page.getByRole("status").textContent(), /^P und S tauschen.*Schritt 4 von/);
  assert.deepEqual(await rows(page), ["SHELLSORTEXAMPLE", "13130PHELLSORTEXAMSLE"]);
  await button(page, "Zurück").click();
  assert.deepEqual(await rows(page), ["SHELLSORTEXAMPLE"]);
  await button(page, "Von vorn").click();
  assert.equal(await position(page), 0);
});

test("keys step, and playback runs to the end", async (t) => {
  const page = await open(t, ["insertion-sort", "--input", "3 1 2"]);
  const expected = { ArrowRight: 1, End: 8, ArrowLeft: 7, Home: 0 };
  for (const [key, index] of Object.entries(expected)) {
    await page.keyboard.press(key);
    assert.equal(await position(page), index, key);
  }
  await page.getByLabel("Speed").selectOption("16");
  await button(page, "Play").click();
  await page.locator(".now", { hasText: "All values are sorted." }).waitFor();
  await button(page, "Play").waitFor();
});

test("a swap glides the same two bars", async (t) => {
  const page = await open(t, ["insertion-sort"]);
  const gliding = await button(page, "To swap").evaluate((skip) => {
    skip.click();
    const all = skip.ownerDocument.querySelector(".values").getAnimations({ subtree: true });
    const moves = all.filter((one) => one.transitionProperty === "transform");
    return moves.map((one) => one.effect.target.textContent);
  });
  assert.deepEqual(gliding.sort(), ["O", "S"]);
});

test("own input is recorded, and bad input is explained in place", async (t) => {
  const page = await open(t, ["insertion-sort"]);
  await enter(page, "5, -3, 5");
  await shows(page, "5, -3, 5");
  assert.equal(await page.getByLabel("Arrangement").inputValue(), "own");
  const bad = { "": /empty/, "1 x": /cannot be compared/, ["1 ".repeat(101)]: /at most 100/ };
  for (const [text, hasText] of Object.entries(bad)) {
    await enter(page, text);
    await page.getByRole("alert").filter({ hasText }).waitFor();
    assert.equal(
      await page.getByRole("textbox", { name: "Input" }).getAttribute("aria-invalid"),
      "true",
    );
  }
  assert.equal(await picture(page), "Array: 5, -3, 5");
  await assertAccessible(page);
  await enter(page, "</script>&");
  await shows(page, [..."</script>&"].join(", "));
  await enter(page, "[]");
  await page.locator('.stage svg[aria-label="Array: "]').waitFor();
});

test("arrangements keep the input's size and sort", async (t) => {
  const page = await open(t, ["insertion-sort"]);
  await page.getByLabel("Arrangement").selectOption("reversed");
  await page.waitForURL(/input=/);
  const letters = [...(await page.getByRole("textbox", { name: "Input" }).inputValue())];
  assert.match(letters.join(""), /^[A-Z]{11}$/);
  assert.deepEqual(letters, letters.toSorted().reverse());
  await page.getByLabel("Arrangement").selectOption("example");
  await shows(page, "S, O, R, T");
});

test("a link names input, option and step", async (t) => {
  const page = await open(t, ["binary-search"], { hash: "#input=1+3+5&key=4&step=3" });
  await shows(page, "1, 3, 5");
  assert.match(await page.locator(".now").innerText(), /^4 is greater than 3/);
  await button(page, "Step").click();
  assert.match(page.url(), /#input=1\+3\+5&key=4&step=4$/);
  assert.deepEqual(await page.locator(".side text").allTextContents(), [
    "search(0, 2)",
    "search(2, 2)",
  ]);
  await enter(page, "3 1");
  await page.getByRole("alert").filter({ hasText: "3 comes before 1" }).waitFor();
});

test("print shows the whole table of the reader's own input", async (t) => {
  const page = await open(t, ["insertion-sort"], { hash: "#input=CAB" });
  await shows(page, "C, A, B");
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => globalThis.dispatchEvent(new Event("beforeprint")));
  assert.deepEqual(await page.locator("tbody tr:visible").allTextContents(), [
    "CAB",
    "10ACB",
    "21ABC",
  ]);
});

test("the largest input fits a phone", async (t) => {
  const input = Array.from({ length: 100 }, (_, k) => 100 - k).join(" ");
  const page = await open(t, ["insertion-sort"], { viewport: PHONE });
  await enter(page, input);
  await shows(page, "100, 99");
  await page.getByRole("slider").press("End");
  await shows(page, "1, 2, 3");
  assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), PHONE.width);
  assert.match(await page.locator(".table p").innerText(), /^95 earlier rows/);
});

test("predict mode asks which two swap, and keeps the score", async (t) => {
  const page = await open(t, ["insertion-sort", "--input", "3 1 2"]);
  await button(page, "Predict").click();
  await assertAccessible(page);
  await button(page, "0: 3").click();
  await button(page, "1: 1").press("Enter");
  assert.match(await page.locator(".quiz").innerText(), /Right!\s+1 of 1 right\s+Which two/);
  await button(page, "0: 1").press(" ");
  await button(page, "2: 2").press(" ");
  assert.match(await page.locator(".quiz").innerText(), /Not quite.*1 of 2 right.*Finished/s);
  assert.equal(await page.locator(":focus").innerText(), "Restart");
  await shows(page, "1, 2, 3");
});

test("predict mode asks which half", async (t) => {
  const page = await open(t, ["binary-search"]);
  await button(page, "Predict").click();
  for (const choice of ["Left half", "Right half"]) {
    await button(page, choice).click();
    await button(page, "Next").click();
  }
  await button(page, "It is a hit").click();
  assert.match(await page.getByRole("status").textContent(), /3 of 3 right Finished/);
});

test("projector mode fills the screen and follows a clicker", async (t) => {
  const page = await open(t, ["shell-sort"], { viewport: { width: 1920, height: 1080 } });
  await button(page, "Projector mode").click();
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  assert.equal(await position(page), 1);
  const { width, height } = await page.locator("main").boundingBox();
  assert.deepEqual([width, height].map(Math.round), [1920, 1080]);
  await page.keyboard.press("Escape");
  await page.getByRole("textbox", { name: "Input" }).waitFor();
});

const OWN = `import { step } from "kreide";
export const example = [1, 2];
export function run(input) {
  while (input[0] === 0);
  for (const value of input) step("Now <b>" + value + "</b> & more.");
  return input;
}`;

test("an author's algorithm shows its own source, has questions, and cannot freeze the page", async (t) => {
  const page = await open(t, ["own"], { root: scratch({ "widgets/own/algorithm.js": OWN }) });
  await enter(page, "0");
  await button(page, "Step").click();
  assert.equal(await page.locator(".now").innerText(), "Now <b>1</b> & more.");
  assert.match(await page.locator(".code [aria-current]").innerText(), /for \(const value/);
  await page.getByRole("alert").filter({ hasText: "was stopped" }).waitFor();
  await button(page, "Predict").click();
  await button(page, "Now <b>2</b> & more.").click();
  assert.match(await page.locator(".verdict").innerText(), /Right/);
});

test("a long listing follows the current line until it is unfolded", async (t) => {
  const root = scratch({ "widgets/own/algorithm.js": "// Remark\n".repeat(60) + OWN });
  const page = await open(t, ["own"], { root });
  await button(page, "Step").click();
  const box = (selector) => page.locator(selector).boundingBox();
  const [folded, line] = [await box(".code pre"), await box(".code [aria-current]")];
  assert.ok(line.y >= folded.y && line.y + line.height <= folded.y + folded.height);
  await button(page, "Whole listing").click();
  assert.ok((await box(".code pre")).height > 2 * folded.height);
});
