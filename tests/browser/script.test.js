// `kreide pdf` with the real browser, read back with Poppler's tools.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { executable } from "./chromium.js";
import { kreide, scratch } from "./support.js";

const many = (count, line) => Array.from({ length: count }, (_, k) => line(k + 1)).join("");
const row = (count, cell) => `|${many(count, (k) => `${cell(k)}|`)}\n`;
const page = (title, text, more = "") => `---\ntitle: ${title}\n${more}---\n\n${text}\n`;

const root = scratch({
  "kreide.yaml": "title: Course\nlanguage: en\nbase_url: https://example.org/k/\n",
  "content/trees/_index.md": page("Trees", "An opening.", "weight: 1\n"),
  "content/trees/avl.md": page(
    `'AVL "trees"'`,
    `## Größe\n\n> [!THEOREM] {#height}\n> Low.[^a]\n\n![dot](dot.svg)\n\n[^a]: First note.\n\n` +
      `${row(24, (k) => `column${k}`)}${row(24, () => "-")}${row(24, (k) => `value${k}`)}\n` +
      many(
        14,
        (k) =>
          `## Part ${k}\n\nTable: Caption ${k}\n\n|head|\n|-|\n${many(k, () => `|cell${k}|\n`)}\n`,
      ),
  ),
  "content/trees/dot.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="20"><text y="15">Drawn</text></svg>',
  "content/trees/exam.md": page("Exam", "SECRET", "draft: true\n"),
  "content/trees/notes.md": page(
    "Notes",
    many(16, (k) => `Cited${k}[^${k}] ${"and so on ".repeat(20 + 7 * (k % 5))}\n\n`) +
      many(16, (k) => `[^${k}]: Remark${k} ${"in brief ".repeat(5 * (k % 4))}\n`),
  ),
  "content/sorting.md": page(
    "Sorting",
    "## Größe\n\nBy [](trees/avl.md#height), not [the exam](trees/exam.md).[^a]\n\n[^a]: Second note.\n\n" +
      "```widget\ntype: insertion-sort\nid: sort\ninput: 73 21 55\n```\n\n```widget\ntype: insertion-sort\n```\n\n```widget\ntype: n-queens\n```\n\n```widget\ntype: protocol\n```\n\n> [!SOLUTION]\n> Unfolded.",
    "weight: 2\n",
  ),
});

process.env.KREIDE_BROWSER = executable();

function print(...words) {
  const file = path.join(scratch(), "out/script.pdf");
  const said = kreide(["pdf", ...words, "-o", file], root);
  const poppler = (tool, ...rest) =>
    execFileSync(tool, rest, { encoding: "utf8", maxBuffer: 1 << 26 });
  const pages = poppler("pdftotext", "-layout", file, "-").split("\f").slice(0, -1);
  return {
    said,
    pages: pages.map((text) =>
      text
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    ),
    info: poppler("pdfinfo", file),
    xml: poppler("pdftohtml", "-xml", "-i", "-stdout", file),
    svg: (number) => poppler("pdftocairo", "-svg", "-f", `${number}`, "-l", `${number}`, file, "-"),
    bytes: fs.readFileSync(file, "latin1"),
  };
}

test("the course becomes a book", () => {
  const { said, pages, info, xml, svg, bytes } = print();
  const text = pages.flat().join("\n");
  const pageWith = (pattern) =>
    1 + pages.findIndex((lines, k) => k > 1 && lines.some((line) => pattern.test(line)));
  assert.match(said, RegExp(`Printed ${pages.length} pages[^]*held back: content/trees/exam.md`));
  assert.match(info, /Title: +Course[^]*Tagged: +yes[^]*A4/);
  assert.equal(pages[0][0], "Course");

  const sorting = pageWith(/^2 +Sorting$/);
  const notes = pageWith(/^Notes$/);
  assert.match(
    pages[1].join("\n"),
    RegExp(
      `\nContents\n1 +Trees +3\nAVL "trees" +3\nNotes +${notes}\n2 +Sorting +${sorting}\nGröße +${sorting}\n`,
    ),
  );
  assert.ok(sorting > 5);
  assert.match(pages[3][0], /^1 Trees +AVL "trees"$/);
  assert.equal(pages[3].at(-1), "4");
  assert.match(pages[notes - 1][0], /^1 Trees +Notes$/);
  assert.equal(pages.at(-1)[0], "2 Sorting");
  const outline = xml.slice(xml.indexOf("<outline>")).replace(/<item.*?>|<\/item>|\n/g, "");
  assert.match(outline, /Trees<outline>AVL &#34;trees&#34;<outline>GrößePart 1/);

  assert.match(xml, /<a href="script.html#3">Theorem 1\.1/);
  assert.match(xml, RegExp(`<a href="script.html#${pageWith(/First note/)}">(<b>)?1<`));
  assert.match(xml, RegExp(`<a href="script.html#${pageWith(/Second note/)}">(<b>)?1<`));
  for (const part of [
    /Drawn/,
    /Unfolded/,
    /static void/,
    /21 +55 +73/,
    /Online: https:..example.org.k.widgets.sort.html/,
  ]) {
    assert.match(text, part);
  }
  assert.match(text, /Online: https:..example.org.k.sorting. · Listing: see “Insertion sort”/);
  assert.equal(text.match(/\b1 +static void/g).length, 1);
  // The dark squares of the chessboard, #d5cebd, which only its own style sheet has.
  assert.match(svg(pageWith(/Search tree/)), /rgb\(83\.5\d*%, ?80\.7\d*%, ?74\.1\d*%\)/);
  // In input, table, listing and picture, which has the earlier lines of the dialogue too.
  assert.ok(text.match(/\+\sGAMEOVER/g).length >= 4);
  assert.doesNotMatch(text, /SECRET|Exam/);
  assert.doesNotMatch(bytes, /file:/);

  // A note stands below all text of the page that cites it, and a chapter counts them through.
  assert.ok(pageWith(/Cited16/) > pageWith(/Cited1\b/));
  for (let k = 1; k <= 16; k++) {
    const lines = pages[pageWith(RegExp(`Cited${k}\\b`)) - 1];
    const at = lines.findIndex((line) => RegExp(`^${k + 1}\\. Remark${k}\\b`).test(line));
    assert.ok(at > lines.findLastIndex((line) => /so on/.test(line)), `note ${k}`);
  }

  assert.equal(new Set(text.match(/value\d+/g)).size, 24);
  for (let k = 1; k <= 14; k++) {
    const together = [`^Part ${k}$`, `Caption ${k}$`, `^cell${k}$`].map((line) =>
      pageWith(RegExp(line)),
    );
    assert.deepEqual(together, Array(3).fill(together[0] || "found"));
  }
});

test("a page alone keeps its numbers, and links to the rest of the site", () => {
  const { pages, xml } = print("sorting");
  assert.match(pages[0].join("\n"), /^Course · Chapter 2\nSorting\n[^]*Größe +2/);
  assert.doesNotMatch(pages.flat().join("\n"), /First note/);
  assert.match(xml, /<a href="https:..example.org.k.trees.avl.#height">Theorem 1\.1/);
});
