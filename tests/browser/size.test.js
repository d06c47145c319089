// The size target: each built-in type's example, gzipped, in both languages.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { MAX_WITH_GRAPH, widgetFile } from "./standards.js";
import { repository } from "./support.js";

const MAX_GZIPPED = 30_000;
/** A data structure also carries the controls and the reader of operations, and a comparison two types. */
const MAX_WITH_OPERATIONS = 36_000;
const MAX_WITH_ENGINE = 60_000;
/** These carry a grid or a tree beside their array. */
const [TWO_VIEWS, MAX_WITH_TWO_VIEWS] = [["fibonacci", "radix-sort"], 32_000];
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
      const page = fs.readFileSync(file);
      const size = gzipSync(page).length;
      const alone = TWO_VIEWS.includes(type) ? MAX_WITH_TWO_VIEWS : MAX_GZIPPED;
      const plain = page.includes(".reach{") ? MAX_WITH_GRAPH : alone;
      const usual = /\.(operations|scores)\{/.test(page) ? MAX_WITH_OPERATIONS : plain;
      t.diagnostic(`${type}, ${language}: ${size} bytes`);
      assert.ok(size <= (type === "checkers" ? MAX_WITH_ENGINE : usual), `${size} bytes`);
    }
  });
}
