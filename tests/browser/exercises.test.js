// Exercises on the site, and sheets on paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import "./catalogue.js";
import { matches, matchesTree } from "../../widgets/runtime/exercise/check.js";
import { assertAccessible, kreide, newPage, repository, scratch } from "./support.js";

const block = (keys) => `\`\`\`widget\n${keys}\nas: exercise\n\`\`\`\n\n`;
const site = (blocks) =>
  scratch({
    "kreide.yaml": "title: T\n",
    "content/_index.md": `---\ntitle: T\n---\n${blocks.map(block).join("")}`,
  });
const address = (...parts) => pathToFileURL(path.join(...parts)).href;

const root = site([
  "type: insertion-sort\nid: sort\ninput: {random: 5}\nwhere: swaps == 6",
  "type: search-tree\nid: tree\ninput: 5 3 8\nkey: 8",
  "type: binary-search\nid: search\ninput: 1 2 3 4 5 6 7\nkey: 2",
]);
kreide(["build", "--only", "html"], root);

async function open(t, id) {
  const page = await newPage(t, { viewport: { width: 360, height: 700 } });
  await page.goto(address(root, `dist/html/widgets/${id}.html`));
  const answer = async (text) => {
    await page.locator(".task input").first().fill(text);
    await page.keyboard.press("Enter");
    return page.locator(".outcome").textContent();
  };
  return { page, answer };
}

test("a reader finds the first mistake, watches it, and solves a new task", async (t) => {
  const { page, answer } = await open(t, "sort");
  const given = async () => (await page.locator(".facts b").textContent()).split(" ").map(Number);
  const passes = (values) =>
    [2, 3, 4, 5].flatMap((n) => [...values.slice(0, n).sort((a, b) => a - b), ...values.slice(n)]);
  const first = await given();
  assert.match(await answer(passes(first).with(12, 0).join("  ")), /row i = 3, column 2/);
  assert.equal(await page.locator("input.right").count(), 12);
  await page.getByText("Watch this step").click();
  assert.match(await page.locator(".now").textContent(), RegExp(`\\b${first[3]}\\b`));
  await assertAccessible(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await page.getByText("New task", { exact: true }).click();
  await page.waitForURL(/task=1/);
  const second = await given();
  assert.notDeepEqual(second, first);
  assert.match(await answer(passes(second).join(", ")), /Go on here: Compares/);
  await page.getByLabel("Swaps").fill("6");
  await page.reload();
  await page.locator(".facts", { hasText: second.join(" ") }).waitFor();
  assert.equal(await page.getByLabel("Swaps").inputValue(), "6");
});

test("a tree may be typed in brackets or by its keys", async (t) => {
  const { page, answer } = await open(t, "tree");
  const typed = ["5", "5( 3,- )", "5 8 3", "2", "1"];
  for (const [k, text] of typed.entries()) await page.locator(".task input").nth(k).fill(text);
  assert.match(await answer("5"), /All correct/);
  await page.getByLabel("after insert 3").fill("5(-, 3)");
  assert.match(await answer("5"), /first mistake is here: after insert 3/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a table does not tell how many rows it needs", async (t) => {
  const { page, answer } = await open(t, "search");
  assert.equal(await page.locator(".sheet tbody tr:visible").count(), 1);
  assert.match(await answer("0 3 6"), /Go on here: row 2/);
  assert.match(await answer("0 3 6 0 1 2 1"), /has ended before this row: row 3/);
});

test("an answer is read however it is spaced and spelt, but no other is", () => {
  const right = {
    "∞": " INF",
    "-3": "−3",
    2.5: "2,50",
    "": "–",
    "B C": "bc",
    "1 2": "[1,2]",
    7: "07",
  };
  for (const [answer, typed] of Object.entries(right)) assert.ok(matches(typed, answer), typed);
  const wrong = { 0: "", "010": "10", "1 2": "12", "-3": "3", "[1 2] [3]": "[1] [2 3]" };
  for (const [answer, typed] of Object.entries(wrong)) assert.ok(!matches(typed, answer), typed);
  assert.ok(!matches("01", "1", { hasCodes: true }));
  assert.ok(!matches("a", "A", { isCased: true }) && !matchesTree("5(3", "5(3, -)"));
});

test("every type's task and solution fit the width of A4", async (t) => {
  const has = (type, file) => fs.existsSync(path.join(repository, "widgets/types", type, file));
  const types = fs
    .readdirSync(path.join(repository, "widgets/types"))
    .filter((type) => has(type, "algorithm.js") && has(type, "exercise.js"));
  const towns = [..."ABCDEFGHIJ"].map((letter) => `${letter}mannheimburg`);
  const roads = towns.slice(1).map((town, k) => `${towns[k]}-${town} 123`);
  const wide = [
    `type: dijkstra\ninput: ${roads.join(", ")}`,
    "type: shell-sort\ninput: {random: 60}",
  ];
  const all = site([...types.map((type) => `type: ${type}`), ...wide]);
  kreide(["sheet", "_index", "-o", "out"], all);
  const page = await newPage(t, { viewport: { width: 658, height: 900 } });
  await page.emulateMedia({ media: "print" });
  for (const file of ["sheets/variant-001.html", "solutions/variant-001-solution.html"]) {
    await page.goto(address(all, "out", file));
    assert.equal(await page.locator(".k-task").count(), types.length + wide.length);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 658);
  }
});

test("each student gets a PDF of their own, on A4", () => {
  const names = ["Jörg Müller", "An Li", "Bo"];
  fs.writeFileSync(
    path.join(root, "list.csv"),
    names.map((name, k) => `${k + 1};${name}\n`).join(""),
  );
  kreide(["sheet", "_index", "-o", "out", "--format", "pdf", "--students", "list.csv"], root);
  for (const folder of ["sheets", "solutions"]) {
    const files = fs.readdirSync(path.join(root, "out", folder)).sort();
    assert.equal(files.length, names.length);
    files.forEach((name, k) => {
      const file = path.join(root, "out", folder, name);
      assert.match(fs.readFileSync(file, "latin1"), /^%PDF[^]*\/MediaBox \[0 0 59[45]/);
      const text = execFileSync("pdftotext", [file, "-"], { encoding: "utf8" });
      assert.ok(text.includes(names[k]), name);
      assert.equal(text.includes("Solution"), folder === "solutions");
    });
  }
});
