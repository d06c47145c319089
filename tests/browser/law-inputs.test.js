// The inputs on which a law is tried, and what the reader is told about them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SKETCH, types } from "./algorithms/support/types.js";
import { widgetFile } from "./standards.js";
import { kreide, newPage, scratch } from "./support.js";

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

/** Of the 300, since the runs without shortcuts are slow. Each size from 1 to 20 is among them. */
const SAMPLES = 20;

test("the shortcuts for the laws of built-in types change no sample", () => {
  const names = types.filter((type) => type !== SKETCH);
  const root = scratch({
    "widgets/all/algorithm.js": `
      ${names.map((name, k) => `import * as type${k} from "../types/${name}/algorithm.js";`).join("")}
      import { samplesFor } from "../runtime/build/samples.js";
      import { builtInSamples } from "../runtime/build/trials.js";
      import { toJson } from "../runtime/recorder/exact.js";
      const ways = [[samplesFor, true], [builtInSamples, true], [builtInSamples, false]];
      export const run = () => [${names.map((_, k) => `type${k}`)}].map((type) =>
        ways.map(([make, rows]) => toJson(make(type, { options: {}, rows }, ${SAMPLES}))));`,
  });
  const { result } = JSON.parse(kreide(["trace", "all", "--format=json"], root));
  // A run that keeps no steps numbers them only roughly.
  const parse = (text) => JSON.parse(text, (key, value) => (key === "step" ? undefined : value));
  names.forEach((name, place) => {
    const [usual, withRows, counted] = result[place].map(parse);
    assert.ok(usual.length > SAMPLES / 2, name);
    assert.deepEqual([name, withRows.length, counted.length], [name, usual.length, usual.length]);
    usual.forEach((sample, k) => {
      assert.deepEqual({ name, ...withRows[k] }, { name, ...sample });
      assert.deepEqual({ name, ...counted[k] }, { name, ...sample, rows: [] });
    });
  });
});
