// The catalogue in widgets/i18n/: complete, without dead entries, and enough to add a language.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import yaml from "js-yaml";
import { english, german, groups } from "./catalogue.js";
import { widgetFile } from "./standards.js";
import { newPage, repository, scratch } from "./support.js";

/** Parts of keys that the recorder looks up, so that a type's script need not name them. */
const IMPLIED = ["start", "done", "yes", "no"];

const keysOf = (tree) =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[key]] : keysOf(value).map((rest) => [key, ...rest]),
  );

/** The text of each file below a folder of widgets/ whose name matches. */
const read = (folder, pattern) =>
  fs
    .readdirSync(path.join(repository, "widgets", folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => fs.readFileSync(path.join(repository, "widgets", folder, name), "utf8"));

const wordsOf = (texts) => new Set(texts.join(" ").match(/\w+/g));

test("German and English have the same keys", () => {
  assert.deepEqual(keysOf(german), keysOf(english));
});

test("types stand in alphabetical order, so that additions seldom meet", () => {
  for (const { types } of [english, german]) {
    assert.deepEqual(Object.keys(types), Object.keys(types).sort());
  }
});

test("no key is missing that a script names", () => {
  const missing = [];
  let named = 0;
  for (const script of read(".", /\.js$/)) {
    const [, name] = /[=/] catalogue\("(.*?)"\)/.exec(script) ?? [];
    if (!name) continue;
    for (const [chain] of script.matchAll(/(?<=\bTEXTS\.)[\w.]+/g)) {
      named++;
      if (!chain.split(".").reduce((group, key) => group?.[key], groups[name])) missing.push(chain);
    }
    const sentences = Object.keys(groups[name].texts ?? {});
    for (const [, cue] of script.matchAll(/(?:\bsay\(|\bstep\(|\btext: )"([\w.]+)"/g)) {
      named++;
      if (![cue, `${cue}.yes`].some((key) => sentences.includes(key)))
        missing.push(`${name}: ${cue}`);
    }
  }
  assert.deepEqual(missing, []);
  assert.ok(named > 200, `only ${named} keys are named`);
});

test("no key is unused: each of its parts stands in the code of its folder", () => {
  const unused = keysOf(english).filter(([kind, folder, ...key]) => {
    // Views bring counters of their own.
    const homes = [
      `${kind}/${folder}`,
      ...(["labels", "counts"].includes(key[0]) ? ["views"] : []),
    ];
    // Apps borrow the player's link button.
    if (folder === "player") homes.push("runtime/frame");
    const code = homes.flatMap((home) =>
      read(home, key[0] === "code" ? /^listing\./i : /\.(js|rs)$/),
    );
    const words = wordsOf([...code, "code", ...(kind === "types" ? IMPLIED : [])]);
    return !key.every((part) => (part.match(/\w+/g) ?? []).every((word) => words.has(word)));
  });
  assert.deepEqual(unused, []);
});

test("German names keep a listing's variables apart", () => {
  for (const [type, { code }] of Object.entries(german.types)) {
    if (!code) continue;
    for (const listing of read(`types/${type}`, /^listing\./i)) {
      const names = [...wordsOf([listing.replace(/(\/\/|#) .*/g, "")])];
      const renamed = names.map((name) => (Object.hasOwn(code, name) ? code[name] : name));
      assert.equal(new Set(renamed).size, names.length, type);
    }
  }
});

test("one file makes the player, its worker and an app speak another language", async (t) => {
  const marked = (tree) =>
    typeof tree === "string"
      ? `«${tree}»`
      : Object.fromEntries(Object.entries(tree).map(([key, value]) => [key, marked(value)]));
  const root = scratch({ "widgets/i18n/fr.yaml": yaml.dump(marked(english)) });
  const page = await newPage(t);
  const assertFrench = async (selector) => {
    const texts = await page.locator(selector).allTextContents();
    assert.ok(texts.length > 5, selector);
    assert.deepEqual(
      texts.filter((text) => /^(?!Java$|Python$)[^«]*[a-z]{2}/.test(text)),
      [],
    );
  };

  await page.goto(widgetFile(["binary-search"], { language: "fr", root }));
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
  await page.locator("input[name=input]").fill("1 2 3");
  await page.keyboard.press("Enter");
  await page.waitForURL(/input=/);
  await page.locator(".transport .primary").click();
  assert.match(await page.locator(".stack").textContent(), /«search»\(0, 2\)/);
  assert.match(await page.locator(".code").textContent(), /static int «search»\(/);
  await assertFrench("h1, .app :is(button, label > span, option, dt, figcaption, caption, .now)");

  await page.goto(widgetFile(["checkers"], { language: "fr", root }));
  await page.locator(".app option").first().waitFor({ state: "attached" });
  await assertFrench("h1, .app :is(button, option, h2, dt)");
});
