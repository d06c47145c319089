// The default theme, on a site that has one of everything, and its weight on the real course.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { host } from "./static-site.js";
import { assertAccessible, newPage, repository, scratch } from "./support.js";

/** With the figures that an article holds. The gallery is all figures, and has no limit. */
const MAX_PAGE_BYTES = 32_000;
/** The course has longer inputs than the examples, and exercises. */
const MAX_WIDGET_BYTES = 48_000;
const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1440, height: 900 };
const ARTICLE = "grundlagen/alles/";
const KINDS = [
  "",
  "grundlagen/",
  ARTICLE,
  "grundlagen/tiefer/entwurf/",
  "tags/",
  "tags/probe/",
  "a/b/c/",
];

const fixture = path.join(repository, "tests/data/theme");
const site = await host(fixture, ["--drafts"]);

async function open(t, address, options = {}) {
  const page = await newPage(t, { viewport: DESKTOP, ...options });
  await page.goto(site.url + address);
  return page;
}

const paper = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

for (const viewport of [DESKTOP, PHONE]) {
  test(`every kind of page is accessible, and fits ${viewport.width} px`, async (t) => {
    const page = await newPage(t, { viewport });
    for (const address of KINDS) {
      await page.goto(site.url + address);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await assertAccessible(page);
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.ok(width <= viewport.width, `${address} is ${width} px wide`);
    }
  });
}

let hostedCourse;
const builtCourse = () => (hostedCourse ??= host(repository));

test("the course's heaviest article is within the limit, and loads nothing from elsewhere", async (t) => {
  const course = await builtCourse();
  const weight = (file) => gzipSync(fs.readFileSync(path.join(course.folder, file))).length;
  const pages = fs.readdirSync(course.folder, { recursive: true });
  const [heaviest] = pages
    .filter((file) => file.endsWith("index.html") && !/\/slides\/|galerie/.test(file))
    .sort((a, b) => weight(b) - weight(a));

  const page = await newPage(t);
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(course.url + heaviest);
  assert.deepEqual(
    responses
      .map((response) => response.url())
      .filter((url) => !url.startsWith(course.url) && !url.startsWith("blob:")),
    [],
  );
  // Text shows without waiting for the maths font, which a reader fetches once for the whole site.
  const own = responses.filter(
    (response) =>
      response.frame() === page.mainFrame() && response.request().resourceType() !== "font",
  );
  const bodies = await Promise.all(own.map((response) => response.body()));
  const total = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  t.diagnostic(`${heaviest}: ${total} bytes in ${own.length} files`);
  assert.ok(own.length >= 3 && total <= MAX_PAGE_BYTES, `${heaviest}: ${total} bytes`);
});

test("every widget of the course is within its limit, with its claims", async () => {
  const folder = path.join((await builtCourse()).folder, "widgets");
  const names = fs.readdirSync(folder).filter((name) => name.endsWith(".html"));
  assert.ok(names.length > 50, `only ${names.length} widgets`);
  const heavy = names.flatMap((name) => {
    const size = gzipSync(fs.readFileSync(path.join(folder, name))).length;
    return size > (/^(dame\.|checkers-)/.test(name) ? 60000 : MAX_WIDGET_BYTES)
      ? [`${name}: ${size} bytes`]
      : [];
  });
  assert.deepEqual(heavy, []);
});

test("navigation shows where the reader is and leads on", async (t) => {
  const page = await open(t, ARTICLE);
  const texts = (selector) => page.locator(selector).allTextContents();
  assert.deepEqual(await texts(".sidebar [aria-current=page]"), ["Alles auf einer Seite"]);
  assert.deepEqual(await texts(".breadcrumbs a"), ["Start", "Grundlagen"]);
  assert.deepEqual(await texts("time"), ["3. Dezember 2026"]);

  await page.locator(".toc").getByRole("link", { name: "Code" }).click();
  await page.locator(".toc [aria-current]", { hasText: "Code" }).waitFor();
  assert.ok((await page.locator("#code").boundingBox()).y >= 56, "clear of the header");

  await page.locator("a[rel=prev]").click();
  await page.waitForURL(`${site.url}grundlagen/anfang/`);
  await page.locator("a[rel=next]").click();
  await page.getByRole("link", { name: "English" }).click();
  await page.getByRole("heading", { name: "Everything" }).waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "en");
});

test("the head names the page's address, translations and feed", async (t) => {
  const page = await open(t, ARTICLE);
  const href = (selector) => page.locator(`link${selector}`).evaluate((link) => link.href);
  assert.equal(await href("[rel=canonical]"), site.url + ARTICLE);
  assert.equal(await href("[hreflang=en]"), `${site.url}en/${ARTICLE}`);
  assert.equal(
    await page.getAttribute("[property='og:title']", "content"),
    "Alles auf einer Seite",
  );

  const read = (url, selector) =>
    page.evaluate(
      async ([url, selector]) => {
        const xml = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/xml");
        return [...xml.querySelectorAll(`parsererror, ${selector}`)].map(
          (node) => node.textContent,
        );
      },
      [url, selector],
    );
  const titles = await read(await href("[type='application/rss+xml']"), "item > title");
  assert.deepEqual(titles.slice(0, 2), ["Alles auf einer Seite", '</script><b>"A" & {{ b }}']);
  const addresses = await read(`${site.url}sitemap.xml`, "loc");
  assert.ok(addresses.includes(site.url + ARTICLE));
  assert.ok(addresses.every((address) => address.startsWith(site.url)));
});

test("titles, descriptions and tags stay text", async (t) => {
  const page = await open(t, "grundlagen/zeichen/");
  for (const selector of ["h1", ".sidebar [aria-current]"]) {
    assert.equal(await page.textContent(selector), '</script><b>"A" & {{ b }}');
  }
  assert.equal(await page.textContent(".lead"), "<img src=x onerror=alert(1)> ]]> & so");
  assert.equal(await page.textContent(".tags a"), "<i>&");
});

test("a chosen scheme is there before any script file loads", async (t) => {
  const page = await open(t, "", { colorScheme: "light" });
  const light = await paper(page);
  await page.getByRole("button", { name: "Dunkle Farben", pressed: false }).click();
  const dark = await paper(page);
  assert.notEqual(dark, light);
  await page.route(/\.js($|\?)/, (route) => route.abort());
  await page.goto(site.url + ARTICLE);
  assert.equal(await paper(page), dark);
});

test("the copy button copies a listing without its line numbers", async (t) => {
  const page = await open(t, ARTICLE, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("button", { name: "Code kopieren" }).first().click();
  await page.getByRole("button", { name: "Kopiert" }).waitFor();
  const source = fs.readFileSync(path.join(fixture, "content", ARTICLE, "index.md"), "utf8");
  const [, listing] = source.match(/```java.*\n([^`]*)```/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), listing);
});

test("without JavaScript, a phone has the text, the widget's table, contents and menu", async (t) => {
  const page = await open(t, ARTICLE, { viewport: PHONE, javaScriptEnabled: false });
  assert.ok(await page.locator(".kreide-fallback table").isVisible());
  assert.deepEqual(await page.locator("button:visible").count(), 1, "only the menu's");
  await page.getByText("Auf dieser Seite").click();
  assert.ok(await page.locator(".toc a").first().isVisible());
  assert.ok(await page.locator(".sidebar").isHidden());
  await page.getByRole("button", { name: "Menü" }).click();
  await page.locator(".sidebar").getByRole("link", { name: "Anfang" }).click();
  await page.waitForURL(`${site.url}grundlagen/anfang/`);
});

test("print has the article alone, on white, with the widget's table", async (t) => {
  const page = await open(t, ARTICLE, { colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  assert.equal(await paper(page), "rgb(255, 255, 255)");
  assert.equal(await page.locator(":is(nav:not(.breadcrumbs), button, iframe):visible").count(), 0);
  assert.ok(await page.locator(".kreide-fallback table").isVisible());
  const cropped = await page
    .locator("pre")
    .evaluateAll(
      (all) => all.filter((element) => element.scrollWidth > element.clientWidth).length,
    );
  assert.equal(cropped, 0);
});

test("links work in a site that is opened from disk", async (t) => {
  const page = await newPage(t);
  await page.goto(pathToFileURL(path.join(site.folder, "index.html")).href);
  await page.locator(".cards").getByRole("link", { name: "Grundlagen" }).click();
  await page.waitForURL(/grundlagen\/index\.html$/);
});

test("a site replaces one template and adds CSS without copying the theme", async (t) => {
  const own = await host(
    scratch({
      "kreide.yaml": "title: Kurs\n",
      "content/_index.md": "Hallo\n",
      "themes/default/templates/footer.html": "<footer>Impressum von {{ site.title }}</footer>",
      "themes/default/assets/custom.css": ":root { --page: rgb(1, 2, 3); }",
    }),
  );
  const page = await newPage(t);
  await page.goto(own.url);
  assert.equal(await page.getByRole("contentinfo").textContent(), "Impressum von Kurs");
  assert.equal(await paper(page), "rgb(1, 2, 3)");
});
