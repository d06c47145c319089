// What a listing's steps show: true at every step of every test program, and legible.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import yaml from "js-yaml";
import { assertTrue } from "./listings/truth.js";
import { DESKTOP, widgetFile } from "./standards.js";
import { kreide, newPage, repository, scratch } from "./support.js";

const DATA = path.join(repository, "tests/data/listings");
const python = (call) => ({ src: "shapes.py", call });
const java = (call, more) => ({ src: "Shapes.java", call, ...more });
const BLOCKS = {
  slices: python("total([4, 9, 2, 7, 5, 1])"),
  counting: python("counting([2, 0, 1], 3)"),
  tree: python("plant([8, 3, 6, 1, 10])"),
  chain: python("chain([1, 2, 3])"),
  trie: python("trie(['tea', 'to'])"),
  graph: python("roads()"),
  lines: python("lines(3)"),
  generator: python("list(countdown(3))"),
  infinity: python("cheapest([2, 5, 3])"),
  queues: python("queues()"),
  memo: python("fibonacci(49)"),
  sentinel: java("plant()"),
  nearest: java("nearest()"),
  javaLines: java("lines(new int[]{5, 4, 1})"),
  asserting: java("lines(new int[]{1, 2, 3})", {
    assertions: true,
    expect: { exception: "AssertionError" },
  }),
  items: java("sum(new int[]{4, 5})"),
  pile: java("drain(new Pile())"),
  script: { src: "script.py", call: "" },
  long: { src: "long.py", call: "last(2)" },
};

/** 600 lines, most of them comments, with the code that runs at the end. */
const LONG = Array.from({ length: 60 }, (_, k) => {
  const comment = `    """What f${k} does.\n\n${"    More words.\n".repeat(4)}    """\n`;
  return `def ${k < 59 ? `f${k}` : "last"}(n):\n${comment}    return n + ${k}\n\n`;
}).join("");

const settings = (block) =>
  Object.entries({ ...block, src: `/content/${block.src}` }).flatMap(([key, value]) => [
    "--set",
    `${key}=${typeof value === "string" ? value : JSON.stringify(value)}`,
  ]);

function newSite(blocks, folders) {
  const fenced = blocks.map((one) => `~~~widget\n${yaml.dump({ type: "listing", ...one })}~~~\n`);
  const root = scratch({ "kreide.yaml": "title: Test", "content/a.md": fenced.join("\n") });
  for (const [from, to] of Object.entries(folders))
    fs.cpSync(path.join(DATA, from), path.join(root, to), { recursive: true });
  return root;
}

/** The block's steps, once they have been checked against its stored recording. */
function trueSteps(root, block, falsify) {
  const trace = JSON.parse(kreide(["trace", "listing", ...settings(block), "--format=json"], root));
  const stored = fs
    .readdirSync(path.join(root, "recordings"))
    .map((name) => JSON.parse(fs.readFileSync(path.join(root, "recordings", name))))
    .find(({ src, call }) => src === block.src && call === block.call);
  if (falsify) falsify(trace.steps.at(-1).views);
  assert.ok(assertTrue(trace, stored) > 0, block.call);
  return trace.steps;
}

const root = newSite(Object.values(BLOCKS), { pictures: "content" });
fs.writeFileSync(path.join(root, "content/long.py"), LONG);
kreide(["record"], root);

const stepsOf = (name) => trueSteps(root, BLOCKS[name]);
const texts = (steps) => steps.map(({ text }) => text);
const at = (steps, start) => {
  const step = steps.find(({ text }) => text.startsWith(start));
  assert.ok(step, `no step "${start}" in\n${texts(steps).join("\n")}`);
  return step.views;
};
const panels = (views) => Object.keys(views).flatMap((key) => (/]$/.test(key) ? views[key] : []));
/** A diagram's nodes from left to right, each with its depth. */
const row = ({ nodes }) =>
  Object.values(nodes)
    .sort((a, b) => a[1] - b[1])
    .map(([text, , depth]) => `${text}@${depth}`);

test("recordings of version 1 open without a runtime, and are true at every step", () => {
  const blocks = yaml.load(fs.readFileSync(path.join(DATA, "version-1/blocks.yaml")));
  const old = newSite(blocks, {
    java: "content",
    python: "content",
    "version-1/recordings": "recordings",
  });
  assert.equal(blocks.length, 32);
  for (const block of blocks) trueSteps(old, block);
  assert.match(kreide(["record"], old), /^0 recorded, 32 unchanged/);
});

test("the check refuses a wrong list and a mirrored tree", () => {
  const wrongList = (views) => views["front[]"].values.reverse();
  assert.throws(() => trueSteps(root, BLOCKS.slices, wrongList), /front\[0\] is drawn as 2/);
  const mirror = ({ objects }) => Object.values(objects.nodes).forEach((node) => (node[1] *= -1));
  assert.throws(() => trueSteps(root, BLOCKS.tree, mirror), /the side/);
});

test("a recursion on slices shows one call's lists, and names calls by what was passed", () => {
  const steps = stepsOf("slices");
  const views = at(steps, "Call total([4]).");
  assert.deepEqual(views.stack.frames, [
    "total([4, 9, 2, 7, 5, 1])",
    "total([4, 9, 2])",
    "total([4])",
  ]);
  assert.deepEqual(
    panels(views).map(({ label, values }) => `${label}: ${values}`),
    ["values: 4", "back in total([4, 9, 2]): 9,2"],
  );
  assert.ok(!("UNUSED" in views.variables.values) && !("memo" in views.variables.values));
  const { root: top, children, labels, notes } = steps.at(-1).views.calls;
  assert.deepEqual(
    children[top].map((id) => `${labels[id]} ${notes[id]}`),
    ["[4, 9, 2] = 15", "[7, 5, 1] = 13"],
  );
  assert.ok(!trueSteps(root, { ...BLOCKS.slices, call_tree: false }).at(-1).views.calls);
});

test("a script's unused globals stay out, and no global stands in for a function's variable", () => {
  const steps = stepsOf("script");
  const names = ({ views }) => [
    ...Object.keys(views.variables.values),
    ...panels(views).map(({ label }) => label),
  ];
  assert.deepEqual([...new Set(steps.flatMap(names))].sort(), ["a", "data", "i", "result"]);
  assert.deepEqual(at(steps, "Call first([3, 1]).").variables.values, {});
});

test("a marker stands only under the array that its loop indexes", () => {
  const marked = stepsOf("counting")
    .filter(({ text }) => text.startsWith("counts["))
    .map(({ views }) => panels(views).flatMap((one) => ("i" in one.pointers ? one.label : [])));
  assert.deepEqual(marked.flat(), ["values", "values", "values", "counts", "counts"]);
});

test("a tree with links to parents has its root on top at every step", () => {
  const steps = stepsOf("tree");
  for (const { views } of steps.slice(steps.findIndex(({ text }) => text.startsWith("root"))))
    assert.ok(row(views.objects).includes("8@0"));
  const { objects } = steps.at(-1).views;
  assert.deepEqual(row(objects), ["1@2", "3@1", "6@2", "8@0", "10@1"]);
  assert.equal(objects.edges.filter((edge) => edge[4]).length, 4);
});

test("a sentinel is no node of its tree", () => {
  const { objects } = stepsOf("sentinel").at(-1).views;
  assert.deepEqual(row(objects), ["5@0", "6@2", "8@1"]);
});

test("a doubly linked list stands in one row, and is told with the line's names", () => {
  const steps = stepsOf("chain");
  assert.deepEqual(row(steps.at(-1).views.objects), ["–@0", "1@0", "2@0", "3@0"]);
  at(steps, "current.next becomes Cell(3).");
  at(steps, "node.prev becomes Cell(2).");
});

test("nested maps are a trie, and objects with neighbours a graph", () => {
  const trie = stepsOf("trie").at(-1).views.objects;
  assert.deepEqual(trie.edges.map((edge) => edge[3]).sort(), ["a", "e", "o", "t"]);
  const { view, labels, edges } = stepsOf("graph").at(-1).views.objects;
  assert.equal(view, "graph");
  assert.deepEqual(
    edges.map(([from, to, weight]) => labels[from] + labels[to] + weight),
    ["AB4", "BA4", "BC2"],
  );
});

test("a loop on one line is told in order", () => {
  const steps = stepsOf("lines");
  at(steps, "i becomes 2, a[2] becomes 4.");
  at(steps, "i < n is true (i = 1, n = 3). s becomes 1, i becomes 2.");
  assert.match(texts(steps).join("\n"), /i < n is false \(i = 3, n = 3\)/);
  assert.deepEqual(texts(stepsOf("javaLines")).slice(2, -2), [
    "j becomes 2.",
    "j > 0 && a[j] < a[j - 1] is true (j = 2, a[j] = 1, a[j - 1] = 4). a[1] becomes 1, j becomes 1.",
    "j > 0 && a[j] < a[j - 1] is true (j = 1, a[j] = 1, a[j - 1] = 5). a[0] becomes 1, j becomes 0.",
    "j > 0 && a[j] < a[j - 1] is false (j = 0, a[j] = 1): the loop ends.",
    "k becomes 1. a[k] < 2 && k < 2 is true (a[k] = 1, k = 1).",
    "k becomes 2. a[k] < 2 && k < 2 is false (a[k] = 1, k = 2): the loop ends.",
  ]);
});

test("each round of a loop over items starts at its head", () => {
  const head = stepsOf("items").filter(({ line }) => line === 46);
  assert.deepEqual(texts(head), ["x becomes 4.", "x becomes 5.", "The loop ends."]);
});

test("a block turns Java's assertions on", () => {
  at(stepsOf("asserting"), "Ended by AssertionError.");
});

test("a resumed generator is no new call", () => {
  const steps = stepsOf("generator");
  assert.equal(steps.at(-1).counters.calls, 4);
  at(steps, "countdown(3) resumes.");
  assert.deepEqual(
    texts(steps).filter((text) => text.startsWith("countdown(3) yields")),
    [3, 2, 1].map((value) => `countdown(3) yields ${value}.`),
  );
});

test("queues show their contents, with the field that orders them", () => {
  const views = at(stepsOf("queues"), "heap[0] and heap[1] swap.");
  assert.deepEqual(views["waiting[]"].values, [7]);
  assert.deepEqual(views["heap[]"].values, ["size=1 name=dry", "size=3 name=wash"]);
  assert.deepEqual(views["recent[]"].keys, ["b", "a"]);
  const last = stepsOf("nearest").at(-1).views;
  assert.deepEqual(last["open[]"].values, ["way=3 town=A", "way=7 town=B"]);
  assert.deepEqual(last["best[]"].values, [3, "∞", 7]);
  assert.deepEqual(at(stepsOf("pile"), "2 joins pile.")["pile[]"].values, [2, 1]);
});

test("an exercise sheet has the call, and blanks that its solution fills", () => {
  const sheet = (flag) =>
    kreide(["trace", "listing", ...settings(BLOCKS.lines), flag, "--format=markdown"], root);
  assert.match(sheet("--exercise"), /lines\(3\)/);
  assert.match(sheet("--exercise"), /Result: .*_/);
  assert.match(sheet("--solution"), /Result: 5/);
});

async function open(t, name) {
  const page = await newPage(t, { viewport: DESKTOP, reducedMotion: "reduce" });
  await page.goto(widgetFile(["listing", ...settings(BLOCKS[name])], { root }));
  return page;
}

const boxes = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test("infinity does not flatten the other bars", async (t) => {
  const index = texts(stepsOf("infinity")).indexOf("best[1] becomes 5.");
  const page = await open(t, "infinity");
  await page.getByRole("slider").fill(`${index}`);
  const [two, five, infinite] = await boxes(page, "[aria-label^='best: 2, 5, ∞'] .values .box");
  assert.ok(two.height + 10 < five.height && five.height < infinite.height);
});

test("a memo of 50 entries shows each at full size", async (t) => {
  assert.equal(stepsOf("memo").at(-1).views["memo[]"].keys.length, 50);
  const page = await open(t, "memo");
  await page.getByRole("slider").press("End");
  const values = await boxes(page, ".map g text");
  assert.equal(values.length, 50);
  assert.ok(values.every(({ height, right }) => height >= 11 && right <= DESKTOP.width));
});

test("a long file opens at the code that runs, with its comments folded", async (t) => {
  stepsOf("long");
  const page = await open(t, "long");
  const [[frame], [line]] = [
    await boxes(page, ".code pre"),
    await boxes(page, ".code [aria-current]"),
  ];
  assert.ok(frame.top <= line.top && line.bottom <= frame.bottom);
  assert.equal(await page.locator(".code [aria-current]").getAttribute("data-line"), "591");
  const more = page.locator(".code .l:visible", { hasText: "More words." });
  assert.equal(await more.count(), 0);
  assert.equal(await page.locator(".code .l:visible", { hasText: "What f" }).count(), 60);
  await page.getByRole("button", { name: "Whole listing" }).click();
  assert.equal(await more.count(), 240);
});
