// Tests each algorithm against an independent version and its listings. algorithms/TYPE.js exports:
//
//   generate(random, index)       a case, {input, options}; random(n) is a whole number below n
//   reference(case)               an independent {result, counters, rows}; a row may leave fields out
//   invariants(recording)         asserts what holds for every input
//   golden(trace)                 asserts known values; trace(case) is QuickJS's recording
//   listings.words(case)          what the drivers get as `words`, and as `numbers` if they are
//                                 whole numbers; by default the input
//   listings.expected(recording)  what both drivers must return, as JSON
//   listings.java, .python        a driver each, beside the listing:
//     run                         the body of a function of `words` and `numbers`
//     members                     further fields and functions
//     before                      by a line's name, a statement to run ahead of it
//     instrument(listing)         changes the listing's text in other ways
//   gauges                        the counters that may fall; by default only `height`

import assert from "node:assert/strict";
import { test } from "node:test";
import { below, seeded } from "../../widgets/runtime/recorder/random.js";
import { recordInQuickJs, recordInWorker, trace } from "./algorithms/support/engines.js";
import { runJava, runPython } from "./algorithms/support/listings.js";
import { SKETCH, types } from "./algorithms/support/types.js";

const CASES = 300;
/** QuickJS is slow, so it records only every so many cases. */
const STRIDE = 23;

const specs = [];
for (const type of types.filter((type) => type !== SKETCH)) {
  const spec = (await import(`./algorithms/${type}.js`)).default;
  const random = seeded(1);
  const cases = Array.from({ length: CASES }, (_, k) => spec.generate((n) => below(n, random), k));
  specs.push({ ...spec, type, cases });
}
let java;

const plain = (value) => JSON.parse(JSON.stringify(value));

function assertAgrees({ result, counters, rows }, expected, one) {
  const cut = (row, like = {}) =>
    Object.fromEntries(Object.keys(like).map((key) => [key, row[key]]));
  assert.deepEqual(
    { one, result, counters, rows: rows.map((row, k) => cut(row, expected.rows[k])) },
    { one, ...expected },
  );
}

/** Every step has a finished sentence and every counter, and only a gauge ever falls. */
function assertWellFormed({ steps, counters }, gauges = ["height"]) {
  steps.forEach((step, k) => {
    assert.doesNotMatch(step.text, /^$|\{\w+\}|undefined|NaN|\[object/);
    for (const name in counters) {
      const least = gauges.includes(name) ? -Infinity : (steps[k - 1]?.counters[name] ?? 0);
      if (!(step.counters[name] >= least)) assert.fail(`${name} in step ${k}`);
    }
  });
  assert.deepEqual(steps.at(-1).counters, counters);
}

for (const spec of specs) {
  const { type, cases } = spec;
  test(`${type}: golden`, () => spec.golden((one) => trace(type, one)));

  test(`${type}: ${CASES} seeded inputs`, async (t) => {
    const { lines, recordings } = recordInWorker(type, cases);
    const assertListing = (outputs) =>
      recordings.forEach((recording, k) => {
        const expected = plain(spec.listings.expected(recording));
        assert.deepEqual([cases[k], outputs[k]], [cases[k], expected]);
      });
    await t.test(`${type} agrees with an independent version`, () => {
      recordings.forEach((one, k) => assertAgrees(one, spec.reference(cases[k]), cases[k]));
    });
    await t.test(`${type} agrees with its Java listing`, () => {
      assertListing((java ??= runJava(specs))[type]);
    });
    await t.test(`${type} agrees with its Python listing`, () => assertListing(runPython(spec)));
    await t.test(`${type} is the same in QuickJS`, () => {
      const some = (list) => list.filter((_, k) => k % STRIDE === 0);
      assert.deepEqual(recordInQuickJs(type, some(cases), lines), plain(some(recordings)));
    });
    await t.test(`${type} keeps its invariants`, () => {
      for (const recording of recordings) {
        assertWellFormed(recording, spec.gauges);
        spec.invariants(recording);
      }
    });
  });
}
