// The course's gallery and the manual's list both name every built-in type, and name it once.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { repository } from "./support.js";

const read = (name) => fs.readFileSync(path.join(repository, name), "utf8");
/** `html` wraps an author's page, and so has no folder. */
const TYPES = [...fs.readdirSync(path.join(repository, "widgets/types")), "html"].sort();
const ENTRY =
  /^(```widget\ntype: (\S+)\n[^`]*```)\n\n````markdown\n([^]*?)\n````\n\n.*\]\((.*)\)$/gm;

for (const name of ["galerie.md", "galerie.en.md"]) {
  test(`${name} has each type, the very block that draws it, and a link to an article`, () => {
    const entries = [...read(`content/${name}`).matchAll(ENTRY)];
    assert.deepEqual(entries.map(([, , type]) => type).sort(), TYPES);
    for (const [, block, type, printed, article] of entries) {
      assert.equal(printed, block);
      assert.ok(read(`content/${article}`).includes(`type: ${type}\n`), `${type} in ${article}`);
    }
  });
}

test("the manual's tables list each type once", () => {
  const [section] = /^## Built-in types$[^]*?^## /m.exec(read("docs/widgets.md"));
  const listed = section.match(/^\| `.*? \|/gm).flatMap((cell) => cell.match(/[a-z-]+/g));
  assert.deepEqual(listed.sort(), TYPES);
});
