// An author's whole day: init, new, serve, edit, error, fix, publish and deploy.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "./serve.js";
import { assertAccessible, kreide, newPage, scratch } from "./support.js";

const SCROLLED = 300;
const ARTICLE = `
\`\`\`widget
type: insertion-sort
input: [3, 1, 2]
expect: {swaps: 2}
\`\`\`

First version.

${"More text.\n\n".repeat(40)}`;

// A fixed identity, and none of the machine's settings.
Object.assign(process.env, {
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.org",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.org",
  GIT_CONFIG_GLOBAL: "no-such-file",
  GIT_CONFIG_NOSYSTEM: "1",
});

const git = (cwd, ...words) => execFileSync("git", words, { cwd, encoding: "utf8", stdio: "pipe" });

test("from an empty folder to a deployed article", async (t) => {
  const folder = scratch();
  const root = path.join(folder, "course");
  const file = path.join(root, "content/sorting/mine.md");
  // As many editors save: into another file, which then takes the article's name.
  const edit = (from, to) => {
    fs.writeFileSync(`${file}.tmp`, fs.readFileSync(file, "utf8").replace(from, to));
    fs.renameSync(`${file}.tmp`, file);
  };

  kreide(["init", "course"], folder);
  const page = await newPage(t);
  await page.goto(`${await serve(t, root)}sorting/`);
  const widget = page.frameLocator("iframe");
  const scrubber = widget.getByRole("slider").first();

  // A new draft appears without a reload by hand, and says that it is one.
  kreide(["new", "sorting/mine"], root);
  await page.locator(".cards").getByRole("link", { name: "Mine" }).click();
  await page.getByText("Draft: this page is not published yet.").waitFor();
  edit(/$/, ARTICLE);

  // An edit keeps the place on the page and in the widget.
  await widget.getByRole("button", { name: "Step", exact: true }).click({ clickCount: 3 });
  assert.equal(await scrubber.inputValue(), "3");
  await page.evaluate((top) => scrollTo({ top }), SCROLLED);
  edit("First version", "Second version");
  await page.getByText("Second version").waitFor();
  await page.waitForFunction((top) => scrollY === top, SCROLLED);
  await widget.locator("button:enabled:not([aria-disabled=true])", { hasText: "Back" }).waitFor();
  assert.equal(await scrubber.inputValue(), "3");

  // An error shows over the last good page, and goes with its fix.
  edit("swaps: 2", "swaps: 7");
  const overlay = page.getByRole("alert");
  await overlay.waitFor();
  assert.match(await overlay.textContent(), /content\/sorting\/mine\.md:\d+:\d+[^]*swaps: 7/);
  assert.ok(await page.getByText("Second version").isVisible());
  await assertAccessible(page);
  edit("swaps: 7", "swaps: 2");
  await overlay.waitFor({ state: "detached" });

  git(folder, "init", "--bare", "remote.git");
  git(root, "init");
  git(root, "remote", "add", "origin", path.join(folder, "remote.git"));
  kreide(["deploy"], root);
  git(folder, "clone", "--branch", "gh-pages", "remote.git", "live");
  const live = path.join(folder, "live/sorting/mine/index.html");
  assert.ok(!fs.existsSync(live), "a draft is not deployed");

  kreide(["publish", "sorting/mine"], root);
  await page.locator("time").waitFor();
  assert.equal(await page.locator(".banner").count(), 0);

  kreide(["deploy"], root);
  git(path.join(folder, "live"), "pull");
  await page.goto(pathToFileURL(live).href);
  await page.getByText("Second version").waitFor();
  await widget.getByRole("button", { name: "Step", exact: true }).click();
  assert.equal(await scrubber.inputValue(), "1");
  assert.ok(!fs.existsSync(path.join(root, "dist")), "neither serve nor deploy writes dist/");
});
