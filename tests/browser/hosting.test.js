// What a host does to a site: a Content-Security-Policy, and one page for every wrong address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOCUMENTED_POLICY, hostSmallCourse } from "./small-course.js";
import { hostedFrame } from "./standards.js";
import { assertAccessible, newPage } from "./support.js";

const STRICT = "default-src 'self'";
const REASON = /does not start here.*Content-Security-Policy/;
const site = await hostSmallCourse();

async function open(t, policy, address, options) {
  site.headers["content-security-policy"] = policy;
  const page = await newPage(t, { reducedMotion: "reduce", ...options });
  await page.goto(site.url + address);
  return page;
}

async function enter(frame, input) {
  await frame.locator("[name=input]").fill(input);
  await frame.locator("[name=input]").press("Enter");
}

async function openWith(frame, ...squares) {
  for (const square of squares) await frame.locator(`.squares [value="${square}"]`).click();
}

async function assertFallback(page, selector) {
  await page.locator(".kreide-blocked", { hasText: REASON }).waitFor();
  assert.ok(await page.locator(`.kreide-fallback ${selector}`).first().isVisible());
  assert.ok(await page.locator("iframe").isHidden());
}

async function search(page, query) {
  await page.locator(".find").click();
  await page.getByRole("combobox").fill(query);
  return page.getByRole("option").first().locator("strong").textContent();
}

test("the documented policy blocks nothing", async (t) => {
  const page = await open(t, DOCUMENTED_POLICY, "");
  const violations = [];
  page.on(
    "console",
    (message) => /Security.Policy/.test(message.text()) && violations.push(message.text()),
  );
  await page.goto(`${site.url}sorting/`);
  const player = await hostedFrame(page);
  await enter(player, "9 8 7");
  await player.locator('svg[aria-label="Array: 9, 8, 7"]').waitFor();
  await page.goto(`${site.url}checkers/`);
  const game = await hostedFrame(page);
  await openWith(game, 11, 15);
  await game.locator(".moves td:nth-child(3):not(:empty)").waitFor();
  assert.equal(await page.locator(".kreide-blocked").count(), 0);
  await page.goto(`${site.url}maths/`);
  assert.equal(await search(page, "quotient"), "Fractions");
  assert.deepEqual(violations, []);
  assert.equal(await page.locator("html.no-icons").count(), 0);
});

for (const [name, policy] of Object.entries({
  "inline scripts and styles": STRICT,
  "inline scripts": DOCUMENTED_POLICY.replace("'unsafe-inline' 'wasm", "'wasm"),
  "inline styles": DOCUMENTED_POLICY.replace("'unsafe-inline'; worker", "; worker"),
  frames: `${DOCUMENTED_POLICY}; frame-ancestors 'none'`,
})) {
  test(`without ${name}, an article shows the fallback and the reason`, async (t) => {
    const page = await open(t, policy, "sorting/");
    await assertFallback(page, "table");
    if (name === "frames") return;
    await page.goto(await page.locator("iframe").evaluate((frame) => frame.src));
    assert.match(await page.locator("main").innerText(), REASON);
    assert.ok(await page.locator(".fallback table").first().isVisible());
    assert.equal(await page.locator("button").count(), 0);
  });
}

test("a widget that was only slow takes the fallback's place", async (t) => {
  const page = await open(t, DOCUMENTED_POLICY, "");
  const request = new Promise((resolve) => page.route(/widgets\//, resolve));
  await page.goto(`${site.url}sorting/`, { waitUntil: "commit" });
  await assertFallback(page, "table");
  await (await request).continue();
  await page.frameLocator("iframe").getByRole("slider").waitFor();
  assert.ok(await page.locator(".kreide-fallback").isHidden());
});

test("without workers or WASM, the reader is told so at once", async (t) => {
  const page = await open(t, DOCUMENTED_POLICY.replace("blob:", "'none'"), "sorting/");
  const player = await hostedFrame(page);
  await enter(player, "9 8 7");
  const message = await player.locator("[role=alert]:not(:empty)").textContent();
  assert.match(message, /cannot be run here.*Content-Security-Policy/);
  await page.goto(`${site.url}checkers/`);
  await openWith(await hostedFrame(page), 11, 15);
  await assertFallback(page, "svg");

  const other = await open(t, DOCUMENTED_POLICY.replace("'wasm-unsafe-eval'", ""), "checkers/");
  await assertFallback(other, "svg");
});

test("search and the scheme need no inline script", async (t) => {
  const page = await open(t, STRICT, "", { colorScheme: "light" });
  await page.locator(".scheme").click();
  await page.reload();
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await page.locator("html.no-icons").waitFor();
  const sign = await page
    .locator(".scheme")
    .evaluate((one) => getComputedStyle(one, "::before").content);
  assert.match(sign, /◐/);
  assert.equal(await search(page, "quotient"), "Fractions");
});

test("the 404 page speaks the language of its address", async (t) => {
  const page = await open(t, STRICT, "de/gibt/es/nicht/");
  await page.getByRole("heading", { name: "Seite nicht gefunden" }).waitFor();
  await page.waitForLoadState();
  assert.equal(page.url(), `${site.url}de/gibt/es/nicht/`);
  assert.equal(await page.getAttribute("html", "lang"), "de");
  assert.equal(await search(page, "einfügen"), "Sortieren");

  await page.goto(`${site.url}deep/`);
  assert.equal(await page.textContent("h1"), "Page not found");
  await assertAccessible(page);

  const plain = await open(t, STRICT, "de/nichts/", { javaScriptEnabled: false });
  await plain.getByRole("link", { name: "Seite nicht gefunden" }).click();
  await plain.waitForURL(`${site.url}de/`);
});

test("every tag page has the language switch", async (t) => {
  const page = await open(t, STRICT, "");
  for (const [from, to] of Object.entries({
    "tags/": "de/tags/",
    "tags/order/": "de/tags/ordnung/",
    "de/tags/ordnung/": "tags/order/",
    "tags/basics/": "de/tags/",
  })) {
    await page.goto(site.url + from);
    assert.equal(await page.locator(".top .language").evaluate(({ href }) => href), site.url + to);
  }
});
