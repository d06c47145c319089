// Holds every built-in algorithm to one standard. size.test.js, figures.test.js and
// exercises.test.js do their part.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf } from "./algorithms/support/listings.js";
import { SKETCH, types } from "./algorithms/support/types.js";
import { PHONE, widgetFile } from "./standards.js";
import { assertAccessible, kreide, newPage } from "./support.js";

const recordingOf = (type, ...words) =>
  JSON.parse(kreide(["trace", type, "--format=json", ...words]));
const namesIn = (listing) => listing.match(/@[\w-]+(?=( @[\w-]+)*$)/gm).sort();

function assertRecordings(type) {
  const [english, german] = [
    recordingOf(type),
    recordingOf(type, "--lang=de", "--set=code=python"),
  ];
  const alike = english.steps.filter(({ text }, k) => text === german.steps[k].text);
  assert.ok(alike.length < english.steps.length / 2, `not translated: ${alike[0]?.text}`);
  for (const { text, ask } of german.steps) {
    assert.doesNotMatch(`${text} ${ask?.text ?? ""} ${ask?.choices ?? ""}`, /\{\w+\}|undefined/);
  }
  assert.ok(Object.keys(english.counters).length, "no counters");
  assert.notEqual(english.columns[0], "step", "no table of its own");
  assert.ok(
    english.steps.some(({ ask, kind }) => ask || kind === "swap"),
    "no questions of its own",
  );
  assert.deepEqual(namesIn(fileOf(type, "listing.py")), namesIn(fileOf(type, "Listing.java")));
  assert.ok(type === SKETCH || fileOf(type, "exercise.js"));
  return german;
}

/** What a reader on a phone finds at a step. */
const look = (page, index) =>
  page.evaluate((index) => {
    const { document, Event } = globalThis;
    const slider = document.querySelector("[type=range]");
    slider.value = index;
    slider.dispatchEvent(new Event("input"));
    const pictures = [...document.querySelectorAll(".app svg.view")];
    const current = document.querySelector(".code [aria-current]");
    return {
      excess: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      // A view without a description is labelled with its panel's name.
      undescribed: pictures
        .map((one) => one.ariaLabel)
        .filter((words) => /^[a-z]*\d?$/.test(words)),
      line: current && [...current.parentNode.children].indexOf(current) + 1,
    };
  }, index);

test("every algorithm meets the standard", async (t) => {
  const page = await newPage(t, { viewport: PHONE, reducedMotion: "reduce" });
  for (const type of types) {
    await t.test(type, async () => {
      const { steps } = assertRecordings(type);
      await page.goto(widgetFile([type], { language: "de" }));
      await page.getByRole("button", { name: "Python" }).click();
      for (const index of [steps.length >> 1, steps.length - 1]) {
        assert.deepEqual(await look(page, index), {
          excess: 0,
          undescribed: [],
          line: steps[index].line,
        });
      }
      await assertAccessible(page);
    });
  }
});
