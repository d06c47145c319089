// The views for slots, buckets and lists, and options with a menu.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, widgetFile } from "./standards.js";
import { newPage, scratch } from "./support.js";

async function open(t, words, root) {
  const page = await newPage(t, { viewport: PHONE, reducedMotion: "reduce" });
  await page.goto(widgetFile(words, { root }));
  return page;
}

const described = (page) => page.locator(".stage svg.view").first().getAttribute("aria-label");

async function describedAt(page, step) {
  await page.getByRole("slider").fill(`${step}`);
  return described(page);
}

test("a menu changes an option at once, and the link keeps it", async (t) => {
  const page = await open(t, ["hash-probing", "--input=insert 27 16 38"]);
  await page.getByRole("combobox", { name: "Probing" }).selectOption({ label: "quadratic" });
  await page.waitForURL(/probing=quadratic/);
  await page.reload();
  await page.getByText("(k + i²) mod 11").first().waitFor();
  assert.equal(await page.getByRole("combobox", { name: "Probing" }).inputValue(), "quadratic");
  assert.match(await describedAt(page, 13), /taken are 5: 27, 6: 16, 9: 38$/);
});

test("predict mode takes a click on a slot, also on one that is taken", async (t) => {
  const page = await open(t, ["hash-probing", "--set=setup=27", "--input=insert 16"]);
  await page.getByRole("button", { name: "Predict" }).click();
  await page.getByRole("button", { name: "5: 27" }).click();
  await page.locator(".quiz").getByRole("button", { name: "Next" }).click();
  await page.getByRole("button", { name: "6: –" }).click();
  assert.match(await page.locator(".quiz").textContent(), /2 of 2 right/);
});

test("an author's list shows nodes outside it, and a cycle", async (t) => {
  const root = scratch({
    "widgets/own/algorithm.js": `
      import { step } from "kreide";
      import { listOf } from "kreide/list";
      export const example = "1 2";
      export function run(input) {
        let head = input.reduceRight((next, value) => ({ value, next }), null);
        let fresh;
        listOf(() => ({ head, fresh }));
        fresh = { value: 7, next: head };
        step("It is new.");
        head = head.next.next = fresh;
      }`,
  });
  const page = await open(t, ["own"], root);
  assert.equal(await described(page), "1 (head) → 2 → null");
  assert.equal(await describedAt(page, 1), "1 (head) → 2 → null; 7 (fresh) → 1 (head)");
  assert.equal(await describedAt(page, 2), "7 (head, fresh) → 1 → 2 → 7 (head, fresh)");
});

test("on a phone, no two boxes of a large structure meet", async (t) => {
  const page = await newPage(t, { viewport: PHONE, reducedMotion: "reduce" });
  const cases = [
    ["hash-chaining", "insert Augsburg Bonn Chemnitz Dresden Erfurt Fulda Gera Halle Jena"],
    ["hash-probing", "{random: 30}"],
    ["ring-buffer", "{random: 20, arrangement: sorted}"],
    ["linked-list", "{random: 20}"],
  ];
  for (const [type, input] of cases) {
    await page.goto(widgetFile([type, "--input", input]));
    await page.getByRole("slider").press("End");
    const boxes = await page
      .locator(".stage g:not(.tag, .idle) > .box")
      .evaluateAll((all) => all.map((box) => box.getBoundingClientRect().toJSON()));
    assert.ok(boxes.length > 5, type);
    boxes.forEach((a, k) => {
      for (const b of boxes.slice(0, k)) {
        const apart = Math.hypot((a.x - b.x) / a.width, (a.y - b.y) / a.height);
        assert.ok(apart > 0.95, `${type}: ${apart}`);
      }
    });
  }
});
