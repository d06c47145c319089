// What the reader is told about the inputs on which a law was tried.

import assert from "node:assert/strict";
import { test } from "node:test";
import { widgetFile } from "./standards.js";
import { newPage } from "./support.js";

test("an input counts once, however often it is drawn", async (t) => {
  const page = await newPage(t);
  for (const [type, laws, told] of [
    ["n-queens", "[placements <= tries]", /for 12 inputs/],
    ["insertion-sort", "[isSorted(result)]", /for 300 inputs/],
    ["insertion-sort", "[{sorted: [compares == n - 1]}]", /for 300 inputs \(sorted\)/],
  ]) {
    await page.goto(widgetFile([type, "--set", `laws=${laws}`]));
    assert.match(await page.locator(".app").textContent(), told);
  }
});
