// The size target: each built-in type's example, gzipped, in both languages.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { maxGzipped } from "./sizes.js";
import { widgetFile } from "./standards.js";
import { repository } from "./support.js";

/** The type `listing` has no example of its own, so it takes one of the course. */
const LISTING = [
  "--set=src=/content/werkstatt/listings/liste.py",
  "--set=hide=[liste, Knoten]",
  "--set=call=kehre_um(liste(3, 1, 4, 5))",
];
/** Nor do the types that are made of others. */
const WORDS = {
  listing: LISTING,
  compare: ["--set=of=[insertion-sort, shell-sort]"],
  growth: ["--set=of=[merge-sort, shell-sort]"],
};

for (const type of fs.readdirSync(path.join(repository, "widgets/types"))) {
  // An author's own page has the size that its author gives it.
  if (type === "html") continue;
  test(`${type} is within its size`, (t) => {
    for (const language of ["de", "en"]) {
      const file = new URL(widgetFile([type, ...(WORDS[type] ?? [])], { language }));
      const size = gzipSync(fs.readFileSync(file)).length;
      t.diagnostic(`${type}, ${language}: ${size} bytes`);
      assert.ok(size <= maxGzipped(type), `${size} bytes`);
    }
  });
}
