// Data structures: how operations are read, and what a reader can do with them.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import "./catalogue.js";
import { readCalls, writeCall } from "../../widgets/runtime/operations/notation.js";
import { DESKTOP, assertStandards, widgetFile } from "./standards.js";
import { kreide, newPage, scratch } from "./support.js";

const ARITIES = { insert: 1, delete: 1, pop: 0, union: 2 };
const read = (raw) =>
  readCalls(ARITIES, raw)
    .map((call) => writeCall(ARITIES, call))
    .join(", ");

test("operations are read as people write them", () => {
  const alike = {
    "insert 5, insert -3, delete 5, pop": [
      "Insert(5); insert −3\ndelete: 5, pop()",
      "insert 5 -3 delete 5 pop",
      "5, -3, delete\u00a05, pop,",
      ["insert 5", { insert: -3 }, ["delete", 5], { pop: null }],
      { insert: [5, -3], delete: 5, pop: null },
    ],
    "insert 5, insert 3, insert 8": ["5 3 8", "insert 5,3,8", [5, 3, 8], "insert [5, 3, 8]"],
    "insert A, insert V, insert L": ["AVL", "insert A, V, L"],
    'insert pear, insert "New York", delete "pop"': ["insert pear „New York“, delete 'pop'"],
    "union 1 2, union 3 4": ["union(1,2), union 3, 4", "union 1 2 3 4"],
    "": [[], " ", null],
  };
  for (const [expected, spellings] of Object.entries(alike)) {
    for (const raw of [expected, ...spellings, readCalls(ARITIES, expected)]) {
      assert.equal(read(raw), expected, JSON.stringify(raw));
    }
  }
});

test("a slip in the operations is named", () => {
  const slips = {
    "insrt 5": /“insrt” is no operation. There are insert, delete, pop, union/,
    peek: /“peek” is no operation/,
    extractMin: /“extractMin” is no operation/,
    "extract_min()": /“extract_min” is no operation/,
    "insert 5 remove 3": /“remove” is no operation/,
    "insert A, remove B": /“remove” is no operation/,
    "insert 5, delete": /delete needs a value, as in delete 5/,
    "pop 3": /pop takes no value/,
    "union 1": /union needs 2 values/,
    "insert 5, delete x": /“5” and “x” cannot be compared/,
    "insert 5x": /“5x” is neither/,
    "insert 1,5": /two readings/,
    [`insert ${"1 ".repeat(201)}`]: /201 operations; at most 200/,
  };
  for (const [raw, message] of Object.entries(slips)) assert.throws(() => read(raw), message, raw);
});

test("a false law fails with a short sequence, whatever the setup", () => {
  const words = [
    "search-tree",
    "--input=delete 4",
    "--set=setup=4 2 6 1 3",
    "--set=laws=[height < 2]",
  ];
  assert.throws(
    () => kreide(["trace", ...words]),
    /false for the input "(insert \d, ){2}insert \d"\n/,
  );
});

const WORDS = ["search-tree", "--set=setup=20 10 30", "--input=insert 25"];
const button = (page, name) => page.getByRole("button", { name, exact: true });
const tree = (page) => page.locator(".stage svg.nodes").getAttribute("aria-label");

async function operate(page, name, value, input) {
  await page.getByRole("textbox", { name: "Value" }).fill(value);
  await button(page, name).click();
  if (input)
    await page.waitForURL((url) => new URLSearchParams(url.hash.slice(1)).get("input") === input);
}

test("a data structure meets the standards", (t) => assertStandards(t, { words: WORDS }));

test("the reader goes on from the present state, takes back, and links", async (t) => {
  const page = await newPage(t, { viewport: DESKTOP, reducedMotion: "reduce" });
  await page.goto(widgetFile(WORDS));
  const start = "Root 20. Below 20: 10, 30.";
  assert.equal(await tree(page), start);
  await operate(page, "Delete", "20", "insert 25, delete 20");
  await button(page, "Next operation").click();
  assert.equal(await tree(page), "Root 25. Below 25: 10, 30.");
  await button(page, "Python").click();
  await page.reload();
  await page.locator(".operations code", { hasText: "delete 20" }).waitFor();
  assert.match(await page.locator(".code [aria-current]").innerText(), /node.value = next.value$/);
  await button(page, "Previous operation").click();
  assert.equal(await tree(page), `${start} Below 30: 25, –.`);

  await operate(page, "Insert", "pear");
  await page.getByRole("alert").getByText("“25” and “pear” cannot be compared").waitFor();
  await button(page, "Take back the last operation").click();
  await page.waitForURL(/input=insert\+25&/);
  await button(page, "Take back the last operation").click();
  await page.waitForURL(/input=&/);
  assert.equal(await tree(page), start);
});

test("in a phone's article, the field and its three buttons share a row", async (t) => {
  const page = await newPage(t, { viewport: { width: 326, height: 640 } });
  await page.goto(widgetFile(["search-tree"], { language: "de" }));
  const field = await page.getByRole("textbox", { name: "Wert" }).boundingBox();
  assert.equal((await button(page, "Suchen").boundingBox()).y, field.y);
});

test("in the hall, an operation waits for the clicker", async (t) => {
  const page = await newPage(t, {
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
  });
  await page.goto(widgetFile(["search-tree", "--input=20 10 30"]));
  await button(page, "Projector mode").click();
  await page.getByRole("textbox", { name: "Value" }).fill("Delete(20)");
  await page.keyboard.press("Enter");
  await page.waitForURL(/find\+30%2C\+delete\+20/);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".now").innerText(), "20 is to leave the tree.");
});

test("an author's own nodes make forests, and keep a rotated subtree in the picture", () => {
  const root = scratch({
    "widgets/own/algorithm.js": `import { step } from "kreide";
      import { treeOf } from "kreide/nodes";
      import { callTree } from "kreide/tree";
      export function run() {
        const low = { key: 2, red: true }, high = { key: 1, right: low, red: false };
        const t = treeOf(() => high);
        step();
        [high.right, low.left] = [null, high];
        t.visit(low);
        const parent = [0, 0, 2];
        const all = [...parent.keys()];
        treeOf(() => all.filter((v) => parent[v] === v), {
          name: "forest", children: (u) => all.filter((v) => v !== u && parent[v] === u),
        });
        const calls = callTree({ name: "calls" });
        const f = (n) => (calls.call("f" + n), calls.leave(n ? f(n - 1) + 2 : 0));
        return f(1);
      }`,
  });
  const figure = (at) =>
    fs.readFileSync(
      new URL(widgetFile(["own", "--set=as=figure", `--set=at=${at}`], { root })),
      "utf8",
    );
  assert.match(figure("start"), /Root 1 \(black\)/);
  assert.match(figure(2), /Root 2 \(red\). Below 2 \(red\): 1 \(black\), –\./);
  assert.match(
    figure("end"),
    /Root 0. Below 0: 1. Root 2. Root f1 \(2\). Below f1 \(2\): f0 \(0\)/,
  );
});

test("the manual's AVL tree builds the built-in one's trees, and points at its own lines", () => {
  const manual = fs.readFileSync(new URL("../../docs/data-structures.md", import.meta.url), "utf8");
  const source = /my-avl.algorithm.js"\n(.*?)```/s.exec(manual)[1];
  const root = scratch({ "widgets/my-avl/algorithm.js": source });
  const input = "--input={random: 60, seed: 3}";
  const own = JSON.parse(kreide(["trace", "my-avl", input, "--format=json"], root));
  const calls = `--input=${own.input.map((call) => call.join(" "))}`.replaceAll(",", ", ");
  const builtIn = JSON.parse(kreide(["trace", "avl-tree", calls, "--format=json"]));
  assert.deepEqual(
    [own.result, own.counters.rotations],
    [builtIn.result, builtIn.counters.rotations],
  );
  const { line } = own.steps.find(({ text }) => text.startsWith("Rotate"));
  assert.match(source.split("\n")[line - 1], /t\.visit/);
});
