// The three kinds of test for each algorithm. A file in algorithms/ describes one:
//
//   type                       the widget type
//   generate(random, index)    a case, {input, options}; random(n) is a whole number below n
//   reference(case)            an independent {result, counters, rows}; a row may leave fields out
//   invariants(recording)      asserts what holds for every input
//   golden(trace)              asserts known values; trace(case) is QuickJS's recording
//   java.run                   the body of `Object[] runCase(int[] numbers)`, beside the listing
//   java.expected(recording)   what that array must be, as JSON
//   java.numbers(case), java.members, java.instrument(listing)    optional

import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, test } from "node:test";
import { below, seeded } from "../../widgets/runtime/recorder/random.js";
import { compile } from "./algorithms/support/java.js";
import { widgetFile } from "./standards.js";
import { kreide, newPage, scratch } from "./support.js";

const CASES = 300;
/** So many cases share one run of QuickJS, well within its limits on a slow machine. */
const BATCH = 50;

const folder = new URL("algorithms/", import.meta.url);
const names = fs.readdirSync(folder).filter((name) => name.endsWith(".js"));
const specs = await Promise.all(
  names.map(async (name) => (await import(new URL(name, folder))).default),
);
let java;

const written = (value) => (typeof value === "string" ? value : JSON.stringify(value));

function trace(type, { input, options = {} }) {
  const settings = Object.entries(options).map(([key, value]) => `--set=${key}=${written(value)}`);
  const words = [`--input=${written(input)}`, ...settings, "--lang=en", "--format=json"];
  return JSON.parse(kreide(["trace", type, ...words]));
}

/** Records the cases as a reader's input: in the worker of the real widget file. */
async function recordInChromium(t, type, cases) {
  const page = await newPage(t);
  await page.goto(widgetFile([type]));
  const ask = async (jobs) => {
    const text = (id) => globalThis.document.getElementById(id).textContent;
    const worker = new globalThis.Worker(URL.createObjectURL(new Blob([text("worker")])));
    const { lines } = JSON.parse(text("data")).editor;
    const replies = [];
    for (const job of jobs) {
      worker.postMessage({ ...job, lines, language: "en" });
      replies.push((await new Promise((resolve) => (worker.onmessage = resolve))).data);
    }
    return JSON.stringify({ lines, replies });
  };
  const jobs = cases.map(({ input, options }) => ({ fields: { input, ...options } }));
  const { lines, replies } = JSON.parse(await page.evaluate(ask, jobs));
  return {
    lines,
    recordings: replies.map(({ recorded, error }) => recorded ?? assert.fail(error)),
  };
}

/** A process for each case would take minutes, so an algorithm of the test records a whole batch. */
function recordInQuickJs(type, cases, lines) {
  const root = scratch({
    "widgets/batch/algorithm.js": `
      import * as type from "../types/${type}/algorithm.js";
      import { record } from "../runtime/recorder/record.js";
      const lines = ${JSON.stringify(lines)};
      const one = (given) => JSON.stringify(record(type, { ...given, language: "en", lines }));
      export const run = () => ${JSON.stringify(cases)}.map(one);`,
  });
  const { result } = JSON.parse(kreide(["trace", "batch", "--format=json"], root));
  return result.map((text) => JSON.parse(text));
}

function assertAgrees({ result, counters, rows }, expected) {
  const cut = (row, like = {}) =>
    Object.fromEntries(Object.keys(like).map((key) => [key, row[key]]));
  assert.deepEqual(
    { result, counters, rows: rows.map((row, k) => cut(row, expected.rows[k])) },
    expected,
  );
}

/** Every step has a finished sentence and every counter, and no counter ever falls. */
function assertWellFormed({ steps, counters }) {
  steps.forEach((step, k) => {
    assert.doesNotMatch(step.text, /^$|\{\w+\}|undefined|NaN/);
    for (const name in counters) {
      assert.ok(step.counters[name] >= (steps[k - 1]?.counters[name] ?? 0), `${name} in step ${k}`);
    }
  });
  assert.deepEqual(steps.at(-1).counters, counters);
}

for (const spec of specs) {
  describe(spec.type, () => {
    const random = seeded(1);
    const cases = Array.from({ length: CASES }, (_, k) =>
      spec.generate((n) => below(n, random), k),
    );

    test(`${spec.type}: golden`, () => spec.golden((one) => trace(spec.type, one)));

    test(`${spec.type}: ${CASES} seeded inputs`, async (t) => {
      const { lines, recordings } = await recordInChromium(t, spec.type, cases);
      await t.test(`${spec.type} agrees with an independent version`, () => {
        recordings.forEach((recording, k) => assertAgrees(recording, spec.reference(cases[k])));
      });
      await t.test(`${spec.type} agrees with its Java listing`, () => {
        java ??= compile(specs);
        assert.deepEqual(java(spec, cases), recordings.map(spec.java.expected));
      });
      await t.test(`${spec.type} is the same in QuickJS`, () => {
        for (let from = 0; from < CASES; from += BATCH) {
          recordInQuickJs(spec.type, cases.slice(from, from + BATCH), lines).forEach((one, k) => {
            assert.deepEqual(one, { version: 1, labels: one.labels, ...recordings[from + k] });
          });
        }
      });
      await t.test(`${spec.type} keeps its invariants`, () => {
        recordings.forEach(assertWellFormed);
        for (const recording of recordings) spec.invariants(recording);
      });
    });
  });
}
