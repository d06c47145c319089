// The game, and the program that its tutorial prints.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { assertStandards, hostedFrame, hostFile, PHONE, widgetFile } from "./standards.js";
import { assertAccessible, newPage, repository, scratch } from "./support.js";

const NUMBERS = Array.from({ length: 128 }, (_, number) => number);
const BITS = [1, 2, 4, 8, 16, 32, 64];

/** Plays every number honestly, knowing only what a reader sees. Runs in the page. */
function playAll({ yes, no, restart, result, progress }) {
  const { document } = globalThis;
  const press = (name) =>
    [...document.querySelectorAll("button")].find((one) => one.textContent === name).click();
  const look = () => {
    const bar = document.querySelector(progress);
    return {
      rows: [...document.querySelector("table").rows].map((row) =>
        [...row.cells].map((cell) => +cell.textContent),
      ),
      progress: +(bar.ariaValueNow ?? bar.value),
      result: document.querySelector(result).textContent,
    };
  };
  return Array.from({ length: 128 }, (_, number) => {
    press(restart);
    const rounds = Array.from({ length: 7 }, () => {
      const seen = look();
      press(seen.rows.flat().includes(number) ? yes : no);
      return seen;
    });
    const end = look();
    press(yes);
    press(no);
    return { rounds, end, later: look() };
  });
}

/** Which bit a table asks for, and whether it holds the numbers that have it. */
function questionOf({ rows }) {
  assert.deepEqual(
    rows.map((row) => row.length),
    Array(8).fill(8),
  );
  const set = !rows.flat().includes(0);
  const holds = (bit) => `${NUMBERS.filter((number) => !!(number & bit) === set)}`;
  return { set, bit: BITS.find((bit) => holds(bit) === `${rows.flat()}`) };
}

async function assertGuessesAll(page, names) {
  const games = await page.evaluate(playAll, names);
  const openings = new Set();
  for (const number of NUMBERS) {
    const { rounds, end, later } = games[number];
    const questions = rounds.map(questionOf);
    assert.deepEqual(new Set(questions.map(({ bit }) => bit)), new Set(BITS));
    rounds.forEach((seen, k) => assert.deepEqual([seen.progress, seen.result], [k, "?"]));
    assert.deepEqual([end.progress, end.result], [7, `${number}`]);
    assert.deepEqual(later, end, "a click after the end changed something");
    openings.add(questions[0].bit).add(questions[0].set);
  }
  // A fair deal has 9; it misses two of them in fewer than one run in 10^17.
  assert.ok(openings.size >= 8 && openings.has(true) && openings.has(false), "no shuffle or coin");
}

const GERMAN = { yes: "Ja", no: "Nein", restart: "Neues Spiel" };
const ENGLISH = { yes: "Yes", no: "No", restart: "New game" };

test("the widget guesses all 128 numbers", async (t) => {
  const page = await newPage(t);
  await page.goto(widgetFile(["number-guess"], { language: "de" }));
  const parts = { result: ".result strong", progress: "[role=progressbar]" };
  await assertGuessesAll(page, { ...GERMAN, ...parts });
  assert.equal(await page.locator("[role=progressbar] i").count(), 7);
});

test("it shows its working bit by bit, and a link leads back there", async (t) => {
  const page = await newPage(t);
  await page.goto(widgetFile(["number-guess"]));
  const button = (name) => page.getByRole("button", { name, exact: true });
  const shown = async () => (await page.locator(".numbers td").allTextContents()).map(Number);
  const tables = [];
  for (const round of BITS.keys()) {
    assert.ok(await button("How did it know?").isDisabled());
    tables[round] = await shown();
    await page.keyboard.press(tables[round].includes(42) ? "y" : "n");
  }
  assert.equal(await page.getByRole("status").textContent(), "Your number is 42.");

  await button("How did it know?").click();
  assert.equal(await page.locator(".sum").textContent(), "42 = 32 + 8 + 2");
  assert.equal((await page.locator(".bits b").allTextContents()).join(""), "0101010");
  for (const bit of BITS.toReversed()) {
    const reason = await page.locator(".reason").textContent();
    const table = tables[/^Question (\d)/.exec(reason)[1] - 1];
    assert.deepEqual(await shown(), table);
    assert.ok(reason.includes(`that ${table.includes(bit) ? "have" : "do not have"} the ${bit} `));
    const [answer, effect] = [table.includes(42) ? "Yes" : "No", 42 & bit ? "added" : "left out"];
    assert.ok(reason.endsWith(`You said ${answer}, so the ${bit} is ${effect}.`), reason);
    await button("Next bit").click();
  }
  await button("Bit worth 8: 1").click();
  await assertAccessible(page);

  const before = await page.locator(".app").innerText();
  await page.reload();
  assert.equal(await page.locator(".app").innerText(), before);
  await button("New game").click();
  assert.equal(await page.locator(".working").isVisible(), false);
});

test("a slip is forgiven: a double click answers once, and any answer can be taken back", async (t) => {
  const page = await newPage(t);
  await page.goto(widgetFile(["number-guess"]));
  const button = (name) => page.getByRole("button", { name, exact: true });
  const answered = () => page.getByRole("progressbar").getAttribute("aria-valuenow");
  const table = () => page.locator(".numbers").innerText();
  assert.match(await page.locator(".keys").innerText(), /Y for yes, N for no. Backspace/);
  assert.ok(await button("Take back an answer").isDisabled());

  const first = await table();
  await button("Yes").dblclick();
  assert.equal(await answered(), "1");
  for (let held = 0; held < 3; held++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal(await answered(), "2");
  await button("Take back an answer").dblclick();
  await page.keyboard.press("Backspace");
  assert.deepEqual([await answered(), await table()], ["0", first]);

  for (const key of "yyyyyyy") await page.keyboard.press(key);
  const wrong = await page.locator(".result strong").textContent();
  await button("How did it know?").click();
  await button("Take back an answer").click();
  assert.equal(await page.locator(".result strong").textContent(), "?");
  await button("No").click();
  assert.ok(BITS.includes(wrong ^ (await page.locator(".result strong").textContent())));
});

test("the explanation scrolls into view, alone and in an article", async (t) => {
  const page = await newPage(t, { viewport: PHONE });
  const url = `${widgetFile(["number-guess"])}#seed=1&answers=1010101`;
  for (const hosted of [false, true]) {
    await page.goto(hosted ? hostFile([url]) : url);
    const frame = hosted ? await hostedFrame(page) : page;
    await frame.locator("[aria-expanded]").click();
    await frame.locator(".working").evaluate(
      (working) =>
        new Promise((resolve, reject) => {
          const seen = (entries) => entries.at(-1).intersectionRatio >= 0.99 && resolve();
          new globalThis.IntersectionObserver(seen, { threshold: 0.99 }).observe(working);
          setTimeout(() => reject(new Error("it stays out of view")), 10_000);
        }),
    );
  }
});

test("a damaged link starts a new game", async (t) => {
  const page = await newPage(t);
  await page.goto(`${widgetFile(["number-guess"])}#seed=1&answers=11111111&bit=3`);
  assert.equal(await page.locator(".intro .muted").textContent(), "Question 1 of 7");
});

test("number-guess meets the standards", (t) =>
  assertStandards(t, {
    words: ["number-guess"],
    controls: ".answers button, .outcome button",
    async act(frame) {
      for (const round of BITS.keys()) {
        const button = frame.locator(".answers button").nth(round % 2);
        await button.press("Enter");
      }
      await frame.locator("[aria-expanded]").press("Enter");
    },
  }));

const read = (file) => fs.readFileSync(path.join(repository, file), "utf8").replaceAll("\r", "");

/** The code of an article's fences. */
function listingsOf(name) {
  const fences = read(`content/zahlenraten/${name}`).matchAll(/^```(\w+).*\n([^]*?)^```$/gm);
  return [...fences].filter(([, language]) => language !== "widget").map(([, , code]) => code);
}

for (const [ending, names] of [
  ["md", GERMAN],
  ["en.md", ENGLISH],
]) {
  const program = read(/file="(.*?)"/.exec(read(`content/zahlenraten/programm.${ending}`))[1]);

  test(`the program in programm.${ending} guesses all 128 numbers`, async (t) => {
    const page = await newPage(t);
    const file = path.join(scratch({ "game.html": program }), "game.html");
    await page.goto(pathToFileURL(file).href);
    await assertGuessesAll(page, { ...names, result: "output", progress: "progress" });
    await assertAccessible(page);
  });

  test(`the tutorial's pieces (.${ending}) add up to that program`, () => {
    const [head, body, style] = listingsOf(`seite.${ending}`);
    const script = listingsOf(`skript.${ending}`).join("\n");
    assert.equal(
      `${head}\n<style>\n${style}</style>\n\n${body}\n<script type="module">\n${script}</script>\n</html>\n`,
      program,
    );
  });
}
