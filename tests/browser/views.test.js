// The queue, tree, graph and grid views, in the built-in types and in an author's own.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, assertStandards, widgetFile } from "./standards.js";
import { assertAccessible, kreide, newPage, repository, scratch } from "./support.js";

const SORTS = ["merge-sort", "quick-sort", "heap-sort"];
const TYPES = [...SORTS, "breadth-first", "dijkstra", "edit-distance"];
/** The width at which `kreide trace` draws figures. */
const FIGURE_WIDTH = 714;

for (const type of TYPES) {
  test(`${type} meets the standards`, (t) => assertStandards(t, { words: [type] }));
}

async function open(t, words, { viewport = DESKTOP, root, reducedMotion = "reduce" } = {}) {
  const page = await newPage(t, { viewport, reducedMotion });
  await page.goto(widgetFile(words, { root }));
  return page;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const described = (page, view) => page.locator(`.stage svg.${view}`).getAttribute("aria-label");

/** The boxes in the picture of what can be picked in a view, by id. */
const boxes = (page, view) =>
  page.locator(`.stage svg.${view} [data-pick]`).evaluateAll((all) =>
    Object.fromEntries(
      all.map((one) => {
        const [box, picture] = [one, one.ownerSVGElement].map((part) =>
          part.getBoundingClientRect(),
        );
        const { width, height } = box;
        return [one.dataset.pick, { x: box.x - picture.x, y: box.y - picture.y, width, height }];
      }),
    ),
  );

async function enter(page, text, name = "Input") {
  await page.getByRole("textbox", { name, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("on a phone, nodes are legible, apart, and never move", async (t) => {
  const cases = [
    ["graph", "dijkstra", "{random: 20}"],
    ["graph", "breadth-first", "{random: 26, arrangement: directed}"],
    ["graph", "breadth-first", "A-B A-C A-D A-E A-F A-G A-H A-I A-J A-K A-L X-Y Z"],
    ["graph", "dijkstra", "Bonn-Hamburg 450, Hamburg-Berlin 289, Berlin-Bonn 600, Bonn-Ulm 400"],
    ["heap", "heap-sort", "{random: 20}"],
    ["grid", "edit-distance", "ALGORITHMUS LOGARITHMUS"],
  ];
  const page = await newPage(t, { viewport: PHONE, reducedMotion: "reduce" });
  for (const [view, type, input] of cases) {
    await page.goto(widgetFile([type, "--input", input]));
    await page.getByRole("slider").fill("20");
    const early = await boxes(page, view);
    await page.keyboard.press("End");
    const late = await boxes(page, view);
    assert.ok(Object.keys(early).length, input);
    const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    for (const id in early) assert.deepEqual(middle(late[id]), middle(early[id]), input);
    const all = Object.values(late);
    all.forEach((a, k) => {
      assert.ok(a.height >= 19, input);
      for (const b of all.slice(0, k)) {
        const [[ax, ay], [bx, by]] = [middle(a), middle(b)];
        assert.ok(Math.hypot(ax - bx, ay - by) >= a.height, input);
      }
    });
  }
});

test("a graph is laid out alike in QuickJS and in Chromium", async (t) => {
  const page = await newPage(t, { viewport: { ...DESKTOP, height: 4000 } });
  const lines = (markup) => [...markup.matchAll(/ d="(M[^"]*Q[^"]*)"/g)].map((found) => found[1]);
  for (const input of ["{random: 9}", "{random: 26, seed: 2, arrangement: directed}"]) {
    const words = ["dijkstra", "--input", input];
    await page.goto(widgetFile(words));
    await page.addStyleTag({ content: `.app { width: ${FIGURE_WIDTH}px }` });
    const svg = page.locator(`.stage svg.graph[width="${FIGURE_WIDTH}"]`);
    const printed = lines(kreide(["trace", ...words, "--format", "svg", "--step", "0"]));
    assert.ok(printed.length >= 8);
    assert.deepEqual(lines(await svg.innerHTML()), printed);
  }
});

test("each view tells a screen reader what it shows", async (t) => {
  const page = await newPage(t, { viewport: DESKTOP });
  const at = async (type, input, step) => {
    await page.goto(widgetFile([type, "--input", input]));
    await page.getByRole("slider").fill(`${step}`);
  };
  await at("dijkstra", "A>B 4, A>C 1", 6);
  assert.equal(await described(page, "graph"), "A (0) leads to B (4), C (1). B (4). C (1).");
  await at("breadth-first", "A-C, A-B", 6);
  assert.equal(await described(page, "queue"), "Queue: B, C");
  await at("heap-sort", "HEAPS", 0);
  assert.equal(await described(page, "heap"), "Heap: H; E, A; P, S");
  await at("search-tree", "5 8 6", 9);
  assert.equal(await described(page, "nodes"), "Root 5. Below 5: –, 8. Below 8: 6, –.");
  await at("edit-distance", "A AB", 4);
  assert.equal(await described(page, "grid"), "Row ε: 0, 1, 2. Row A: 1, 0, –.");
});

test("a swap in the heap glides in the tree too", async (t) => {
  const page = await open(t, ["heap-sort"], { reducedMotion: "no-preference" });
  const gliding = await button(page, "To swap").evaluate((skip) => {
    skip.click();
    const all = skip.ownerDocument.querySelector(".heap").getAnimations({ subtree: true });
    const moves = all.filter((one) => one.transitionProperty === "transform");
    return moves.map((one) => one.effect.target.textContent);
  });
  assert.deepEqual(gliding.sort(), ["E", "L"]);
});

test("bad graphs and words are explained in place", async (t) => {
  const refusals = {
    dijkstra: {
      "A-B 4, B-C": "“B-C” is not an edge like A-B 4.",
      "A-B 4, <b>": "“<b>” is not an edge like A-B 4.",
      "A-B -2": "from 0 to 999. This algorithm cannot handle negative ones.",
      "A-B 1.5": "“A-B 1.5”: weights are whole numbers from 0 to 999.",
      "A-B 1, B-A 2": "“B-A 2” is there twice.",
      ", ,": "A graph has 1 to 26 nodes and up to 60 edges.",
    },
    "breadth-first": { "A-B 4": "“A-B 4” is not an edge like A-B." },
    "edit-distance": {
      ONE: "Give exactly two words",
      [`A ${"B".repeat(25)}`]: "A word has 25 characters; at most 24 are allowed.",
    },
  };
  for (const [type, cases] of Object.entries(refusals)) {
    const page = await open(t, [type]);
    for (const [input, message] of Object.entries(cases)) {
      await enter(page, input);
      await page.locator(".editor .error", { hasText: message }).waitFor();
    }
  }
});

test("a graph may be written in several ways", () => {
  const read = (input) =>
    JSON.parse(kreide(["trace", "dijkstra", "--input", input, "--format", "json"])).input;
  const edges = [
    ["1", "2", 30],
    ["2", "3", 4],
  ];
  for (const input of ["1-2 30 2-3 4", "1 - 2: 30; 2 - 3: 4", "[1-2 30, 2-3 4]"]) {
    assert.deepEqual(read(input), { nodes: ["1", "2", "3"], edges, directed: false }, input);
  }
  assert.deepEqual(read("1->2 30, 2-3 4").edges, [...edges, ["3", "2", 4]]);
});

test("predict mode asks sensible questions, and the right answers score", async (t) => {
  const runs = [
    ["merge-sort", "3 1 2", /leaves the helper array/, ["1: 1", "0: 1", "2: 2"]],
    ["quick-sort", "2 1", /next pivot/, ["0: 2", "1: 1", "1: 1", "0: 2", "1: 1"]],
    ["heap-sort", "1 2", /Which two/, ["1: 1", "2: 2", "1: 2", "2: 1"]],
    ["search-tree", "5 8 6", /is 6 compared last/, ["8", "6"]],
    ["breadth-first", "A-C, A-B", /Which one/, ["A", "B", "C", "B", "C"]],
    ["dijkstra", "A-B 4, A-C 1, B-C 2", /Which one/, ["A", "C", "Yes", "B"]],
    ["edit-distance", "A AB", /marked cell/, ["0", "1"]],
  ];
  for (const [type, input, question, answers] of runs) {
    const page = await open(t, [type, "--input", input]);
    await button(page, "Predict").click();
    assert.match(await page.locator(".prompt").innerText(), question);
    await assertAccessible(page);
    for (const answer of answers) {
      if (await button(page, "Next").isVisible()) await button(page, "Next").click();
      await button(page, answer).click();
    }
    assert.match(await page.locator(".quiz").innerText(), /\b(\d) of \1\b.*Finished/s, type);
  }
});

test("the manual's depth-first search runs", () => {
  const manual = fs.readFileSync(path.join(repository, "docs/views.md"), "utf8");
  const root = scratch({ "widgets/depth-first/algorithm.js": /```js\n(.*?)```/s.exec(manual)[1] });
  const { result, counters } = JSON.parse(kreide(["trace", "depth-first", "--format=json"], root));
  assert.deepEqual([result.join(""), counters], ["ABDCE", { visits: 5, edges: 10 }]);
  // It takes neither the listing nor the exercise of the built-in type of this name.
  const sheet = kreide(["trace", "depth-first", "--exercise"], root);
  assert.match(sheet, /paintEdge/);
  assert.doesNotMatch(sheet, /depthFirst|The clock/);
});

const OWN = `import { step } from "kreide";
import { graph } from "kreide/graph";
import { grid } from "kreide/grid";
import { queue } from "kreide/queue";
import { tree } from "kreide/tree";

export function run() {
  const odd = "</script><b>";
  const edges = [["constructor", odd, "x"], ["constructor", odd, "y"], [odd, odd], [odd, "constructor"]];
  const g = graph({ edges, directed: true, notes: {} });
  const t = tree({ root: "toString", children: { toString: [odd, "toString"] } });
  graph({ edges: [] });
  graph({ edges: [[1, 2]], places: { 1: [0, 1], 2: [0, 0] } });
  grid([[odd], [], [1, null]]);
  const waiting = queue();
  [7, 3, 5, 3].forEach((priority, k) => waiting.addByPriority(odd + k, priority));
  waiting.remove(odd + 2);
  g.panel.set({ nodes: [...g.panel.state.nodes, "late"] });
  g.note("late", "new");
  t.add("leaf", odd, { edge: "down", label: "two\\nlines" });
  step("All has changed.");
}`;

test("an author's shapes may be odd: loops, cycles, growth, nothing, and markup as text", async (t) => {
  const root = scratch({ "widgets/odd/algorithm.js": OWN });
  const page = await open(t, ["odd"], { root });
  await page.keyboard.press("End");
  const odd = "</script><b>";
  const texts = (view, k = 0) =>
    page.locator(`.stage svg.${view}`).nth(k).locator("text").allTextContents();
  assert.deepEqual(await texts("graph"), ["x, y", "constructor", odd, "late", "new"]);
  assert.deepEqual(await texts("tree"), ["toString", odd, "two", "lines", "down"]);
  assert.equal(await described(page, "queue"), `Queue: ${odd}1 (3), ${odd}3 (3), ${odd}0 (7)`);
  assert.ok((await texts("grid")).includes(odd));
  const heads = page.locator(".stage svg.graph").first().locator(".head");
  assert.equal(await heads.count(), 3);
  const placed = await boxes(page, "graph");
  assert.ok(placed[1].y > placed[2].y && placed[1].x === placed[2].x);
  assert.doesNotMatch(await page.locator(".stage").innerHTML(), /NaN|Infinity|undefined/);
});
