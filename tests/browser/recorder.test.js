// The recorder's own rules, which need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import "./catalogue.js";
import { addView, count, row, step, values } from "../../widgets/runtime/recorder/index.js";
import { below, seeded } from "../../widgets/runtime/recorder/random.js";
import { withKind } from "../../widgets/runtime/recorder/input.js";
import { record } from "../../widgets/runtime/recorder/record.js";

const recordOf = (algorithm, request) =>
  record(withKind({ run() {}, ...algorithm }), {
    type: "test",
    language: "en",
    input: [],
    ...request,
  });
const copy = (value) => JSON.parse(JSON.stringify(value));
const read = (input, language = "en") => recordOf({}, { input, language }).input;

test("input is read as people write it", () => {
  for (const text of [
    "[5, -3, 5]",
    "5, -3, 5",
    "5 -3 5",
    " 5;−3;\n5, ",
    [5, -3, 5],
    ["5", "-3", "5"],
  ]) {
    assert.deepEqual(read(text), [5, -3, 5], text);
  }
  for (const text of ["ÄBC", "A\u0308BC", "Ä B C", '["Ä", "B", "C"]', ["Ä", "B", "C"]]) {
    assert.deepEqual(read(text), ["Ä", "B", "C"], text);
  }
  assert.deepEqual([read(42), read("42"), read("1.5 .5")], [[42], [42], [1.5, 0.5]]);
});

test("bad input is refused in the reader's language", () => {
  for (const input of ["", "1 x", "12x", "1e999", "[5, 3", [[1], [2]], [null], {}]) {
    assert.throws(() => read(input), { name: "Refusal", field: "input" }, JSON.stringify(input));
  }
  assert.throws(() => read("1 ".repeat(101), "de"), { message: /101 Werte.*höchstens 100/ });
});

test("whatever is read can be written and read again", () => {
  const random = seeded(1);
  const pieces = [..."aB19-.,;[](){}„“\"'< ", "😀", "ab", "  "];
  let accepted = 0;
  for (let k = 0; k < 20000; k++) {
    const text = Array.from(
      { length: below(7, random) },
      () => pieces[below(pieces.length, random)],
    );
    let list;
    try {
      list = values.read(text.join(""));
    } catch (error) {
      assert.equal(error.name, "Refusal");
      continue;
    }
    accepted++;
    assert.deepEqual(values.read(list), list, text.join(""));
    assert.deepEqual(values.read(values.write(list)), list, text.join(""));
  }
  assert.ok(accepted > 5000);
});

test("Math.random is pinned", () => {
  const run = () => Math.random();
  assert.equal(recordOf({ run }).result, recordOf({ run }).result);
});

test("a cue picks line and sentence, and a reference to no line is an error", () => {
  const texts = { "take.last": { de: "Nimm {a}.", en: "Take {a}." } };
  const request = { lines: { take: 7 }, language: "de" };
  const { line, text } = recordOf({ texts, run: () => step("take.last", { a: 0 }) }, request)
    .steps[1];
  assert.deepEqual([line, text], [7, "Nimm 0."]);
  const run = () => step("taek");
  assert.throws(
    () => recordOf({ run }, request),
    /no listing line is named @taek; there are @take/,
  );
});

test("endless steps are refused, also when only counting", () => {
  const run = () => {
    for (;;) step();
  };
  for (const quiet of [false, true])
    assert.throws(() => recordOf({ run }, { quiet }), /30000 steps/);
});

function changing() {
  const panel = addView({ view: "array", values: [1, 2] });
  panel.flash({ marks: { 0: "focus" } });
  step({ ask: { view: "array", answer: [0] } });
  count("late");
  panel.set({ values: [1, 3], range: null });
  step();
  addView({ view: "array", values: [] });
}

test("every step has every counter, and a table is made if the author makes none", () => {
  const { steps, rows } = recordOf({ run: changing });
  assert.deepEqual(
    steps.map((one) => one.counters.late),
    [0, 0, 1, 1],
  );
  assert.deepEqual(rows, [{ late: 1, step: 2, values: [1, 3], marks: ["", "focus"] }]);
  assert.deepEqual(copy(recordOf({ run: () => row({ i: 1 }) }).rows), [{ i: 1, step: 0 }]);
});

test("maps, sets and typed arrays in a result keep their content", () => {
  const run = () => new Map([["A", { seen: new Set([2, 1]), far: Int32Array.of(7), by: null }]]);
  assert.deepEqual(recordOf({ run }).result, { A: { seen: [2, 1], far: [7], by: null } });
});

test("a run can record another inside itself, and none takes steps outside", () => {
  const inner = () => count("inner", 2);
  const run = () => {
    step();
    const { counters } = recordOf({ run: inner });
    count("outer");
    return counters;
  };
  const { result, counters, steps } = recordOf({ run });
  assert.deepEqual([result, counters, steps.length], [{ inner: 2 }, { outer: 1 }, 3]);
  assert.throws(step, /inside `run`/);
});
