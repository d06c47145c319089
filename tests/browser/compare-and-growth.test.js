// The types that are made of others: `compare` and `growth`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { types } from "./algorithms/support/types.js";
import { PHONE, widgetFile } from "./standards.js";
import { assertAccessible, kreide, newPage, scratch } from "./support.js";

/** A type of the site's own. It is insertion sort that walks all the way back up. */
const GNOME = `import { array } from "kreide/array";
export const title = "Gnome";
export function run(input) {
  const a = array(input);
  for (let i = 1; i < a.length; ) i += i && a.less(i, i - 1) ? (a.swap(i, i - 1), -1) : 1;
  return a.values;
}`;
const OWN = { "widgets/gnome/algorithm.js": GNOME };
/** It counts, and makes no step. */
const PAIRS = `import { count } from "kreide";
export const run = (a) => a.forEach(() => a.forEach(() => count("pairs")));`;
const root = scratch({ ...OWN, "widgets/pairs/algorithm.js": PAIRS });
const COMPARE = "type: compare\nof: [insertion-sort, gnome]\ninput: 3 2 1";
const GROWTH = "type: growth\nof: [insertion-sort, gnome]\nsizes: [10, 20]\narrangements: reversed";

const sets = (keys) => Object.entries(keys).map(([key, value]) => `--set=${key}=${value}`);
const trace = (type, keys) =>
  JSON.parse(kreide(["trace", type, "--format=json", ...sets(keys)], root));
const article = (...blocks) =>
  `---\ntitle: T\n---\n${blocks.map((block) => `\`\`\`widget\n${block}\n\`\`\`\n`).join("\n")}`;

test("a comparison gives all types the same cost at each step, and each its own counts", () => {
  const [names, input] = [["insertion-sort", "merge-sort", "heap-sort", "gnome"], "SORTEXAMPLE"];
  const { steps, rows } = trace("compare", { of: `[${names}]`, input });
  const alone = names.map((name) => trace(name, { input }).counters);
  steps.slice(1, -1).forEach(({ scores }, k) => {
    const spent = scores.map(([, counters]) => counters.compares);
    assert.deepEqual(
      spent,
      alone.map(({ compares }) => Math.min(k + 1, compares)),
    );
  });
  assert.deepEqual(
    steps.at(-2).scores.map(([, counters]) => counters),
    alone,
  );
  for (const { values } of Object.values(steps.at(-1).views))
    assert.equal(values.join(""), "AEELMOPRSTX");
  const { choices, answer } = steps.find((step) => step.ask).ask;
  assert.deepEqual([choices[answer[0]], rows[0].algorithm], ["Merge sort", "Merge sort"]);
});

test("entries have options of their own, and types that share no counter spend all of theirs", () => {
  const { result } = trace("compare", {
    of: "[fibonacci, {type: fibonacci, memo: true}]",
    input: 6,
  });
  assert.deepEqual([result.fibonacci.calls, result["fibonacci 2"].calls], [25, 11]);
  const { steps } = trace("compare", { of: "insertion-sort, counting-sort", input: "2 1" });
  assert.equal(
    steps.at(-1).text,
    "All counters together at the end: Insertion sort 2, Counting sort 7.",
  );
});

test("the reader steps through a comparison, and gives it another input", async (t) => {
  const page = await newPage(t, { viewport: PHONE });
  await page.goto(widgetFile(["compare", "--set=of=[insertion-sort, gnome]"], { root }));
  const scores = () => page.locator(".scores tbody td").allTextContents();
  await page.locator("input[name=input]").fill("4 3 2 1");
  await page.keyboard.press("Enter");
  await page.waitForURL(/input=/);
  await page.locator(".transport .primary").click();
  assert.deepEqual(await scores(), ["1", "1", "0", "0"]);
  await page.keyboard.press("End");
  assert.deepEqual(await scores(), ["6", "12", "6", "6"]);
  assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), PHONE.width);
  await assertAccessible(page);
});

test("runs that keep no steps count what recorded ones do", () => {
  const sorts = types.filter((type) => /^(?!topological).*-sort$/.test(type));
  for (const type of [...sorts, "edit-distance"]) {
    const { counters } = trace(type, { input: "{random: 14, seed: 14}" });
    const counter = Object.keys(counters).join(" + ");
    const { result } = trace("growth", { of: type, sizes: 14, counter });
    assert.deepEqual(
      [type, Object.values(result[type])],
      [type, [Object.values(counters).reduce((a, b) => a + b)]],
    );
  }
});

test("a plot reaches 1,000 for a quadratic sort and 100,000 for a search", () => {
  const of = "[{type: selection-sort, sizes: 1000}]";
  assert.deepEqual(trace("growth", { of }).result, { "selection-sort": { 1000: 499500 } });
  const { result } = trace("growth", { of: "binary-search", sizes: "[1e5]" });
  assert.ok(result["binary-search"][100000] > 1 && result["binary-search"][100000] <= 17);
});

test("slips and excesses are refused with their cause", () => {
  for (const [type, keys, message] of [
    ["growth", { of: "merge-sort", sizes: "10..1,000,000" }, /beyond the limit of 100000/],
    ["growth", { of: "gnome", sizes: 100000 }, /limit of 20 million steps[^]*about n = \d{4};/],
    ["growth", { of: "fibonacci", sizes: "1..60" }, /limit of 20 million steps/],
    ["growth", { of: "pairs", sizes: 100000 }, /limit of 20 million steps/],
    ["growth", { of: "gnome", sizes: "10 100" }, /two readings: 10100, or \[10, 100\]/],
    ["growth", { of: "gnome", sizes: "100..10" }, /no range/],
    ["growth", { of: "gnome", counter: "compare" }, /no counter `compare`[^]*compares, swaps/],
    ["growth", { of: "gnome", sizes: 5, curves: "[n^2]" }, /two readings/],
    ["growth", { of: "gnome", sizes: 5, curves: "[n * log(n)]" }, /nothing named `log`/],
    ["growth", { of: "gnome", sizes: 5, expect: "{gnome: {5: 0}}" }, /claim is false/],
    ["growth", { of: "[gnome, fibonacci]", sizes: 5 }, /count different things/],
    ["compare", { of: "[gnome]" }, /2 to 4 types/],
    ["compare", { of: "[gnome, shel-sort]" }, /no widget type `shel-sort`/],
    ["compare", { of: "[gnome, checkers]" }, /no algorithm/],
    ["compare", { of: "[gnome, gnome]", counter: "moves" }, /counter “moves”/],
    ["compare", { of: "[gnome, gnome]", laws: "[result.gnome.swaps < n]" }, /law is false/],
  ]) {
    assert.throws(() => trace(type, keys), message);
  }
});

test("a plot shows its values at the pointer and the focus, and changes its axes", async (t) => {
  const page = await newPage(t, { viewport: PHONE });
  const keys = { of: "selection-sort", sizes: "[1, 10, 100]", curves: "[n * lg(n), 2 ** n]" };
  await page.goto(widgetFile(["growth", ...sets(keys)]));
  const [chart, values] = [page.getByRole("slider"), page.locator(".values")];
  await chart.hover({ position: { x: 320, y: 60 } });
  assert.match(await values.innerText(), /n = 100\s+Selection sort\s+4950\s+n \* lg\(n\)\s+664.39/);
  await chart.press("ArrowLeft");
  const spoken = "n = 10; Selection sort: 45; n * lg(n): 33.22; 2 ** n: 1024";
  assert.equal(await chart.getAttribute("aria-valuetext"), spoken);
  assert.deepEqual(await page.locator(".app tbody tr").nth(1).locator("td").allTextContents(), [
    "10",
    "45",
    "33.22",
    "1024",
  ]);
  /** Where n = 10 lies between 1 and 100. */
  const part = async () => {
    const [a, b, c] = await page
      .locator(".app .plot polygon")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().x));
    return +((b - a) / (c - a)).toFixed(2);
  };
  assert.equal(await part(), 0.09);
  await page.getByLabel("n logarithmic").check();
  assert.equal(await part(), 0.5);
  await page.getByLabel("Compares logarithmic").check();
  assert.doesNotMatch(await chart.innerHTML(), /NaN|Infinity/);
  await assertAccessible(page);
});

test("without scripts both show pictures and tables, and a plot is also a figure", async (t) => {
  const blocks = article(COMPARE, GROWTH, `${GROWTH}\nas: figure`);
  const site = scratch({ ...OWN, "kreide.yaml": "title: T\n", "content/_index.md": blocks });
  kreide(["build", "--only", "html"], site);
  const page = await newPage(t, { javaScriptEnabled: false });
  await page.goto(pathToFileURL(path.join(site, "dist/html/index.html")).href);
  assert.equal(await page.locator("article svg[role=img]:visible").count(), 4);
  const tables = await page.locator("article table:visible").allInnerTexts();
  assert.match(tables[0], /Insertion sort\s+3\s+3\s+Gnome\s+6\s+3/);
  assert.match(tables[1], /10\s+45\s+90\s+20\s+190\s+380/);
});

test("in plugin mode both work, and the counts are cached until a type changes", () => {
  const site = scratch({
    ...OWN,
    "hugo.toml": 'baseURL = "https://example.org/"\n',
    "layouts/index.html": "{{ .Content }}",
    "content/_index.md": article(COMPARE, GROWTH),
  });
  const hugo = () => execFileSync(process.env.HUGO ?? "hugo", [], { cwd: site, stdio: "pipe" });
  // The first run writes the theme, and then asks for the line that installs it.
  assert.throws(() => kreide(["hugo"], site), /not installed/);
  fs.appendFileSync(path.join(site, "hugo.toml"), 'theme = ["kreide-widgets"]\n');
  const publish = () => {
    kreide(["hugo"], site);
    hugo();
    return fs.readFileSync(path.join(site, "public/index.html"), "utf8");
  };
  const first = publish();
  assert.equal(first.match(/<iframe/g).length, 2);
  assert.match(first, />380</);
  assert.match(fs.readFileSync(path.join(site, ".kreide/laws"), "latin1"), /"compares":380/);
  assert.equal(publish(), first);
  fs.writeFileSync(path.join(site, "widgets/gnome/algorithm.js"), GNOME.replace("i = 1", "i = 99"));
  assert.throws(hugo, /gnome/);
  assert.doesNotMatch(publish(), />380</);
});
