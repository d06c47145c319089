// Input as people type it: a block and the player's field must read it alike.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { widgetFile } from "./standards.js";
import { newPage } from "./support.js";

/** By type: a text with its values or edges, or with a part of its message. */
const cases = JSON.parse(fs.readFileSync(new URL("../data/typed.json", import.meta.url)));

const name = (value) => (/^$|[ -]/.test(value) ? `"${value}"` : value);

/** The text that the field shows for an input that it has taken. */
function written(type, wanted) {
  if (type === "edit-distance") return wanted.map(name).join(" ");
  if (typeof wanted[0] === "number") return wanted.join(" ");
  if (typeof wanted[0] === "string") {
    return wanted[0].length === 1 ? wanted.join("") : `[${wanted.map(name).join(", ")}]`;
  }
  return wanted
    .map(([u, v, ...weight]) => [`${name(u)}-${name(v)}`, ...weight].join(" "))
    .join(", ");
}

for (const [type, rows] of Object.entries(cases)) {
  test(`the player of ${type} reads what people type`, async (t) => {
    const page = await newPage(t);
    await page.goto(widgetFile([type]));
    const field = page.getByRole("textbox", { name: "Input" });
    const choice = page.getByRole("combobox", { name: "Arrangement" });
    for (const [text, wanted] of rows) {
      await choice.selectOption("example");
      await field.fill(text);
      if (Array.isArray(wanted[0]))
        await page.getByRole("textbox", { name: "Start" }).fill(wanted[0][0]);
      await field.press("Enter");
      if (typeof wanted === "string") {
        await page.getByRole("alert").getByText(wanted).waitFor();
        continue;
      }
      await page.locator("option[value=own]:checked").waitFor({ state: "attached" });
      const shown = (await field.inputValue()).replace(">", "-");
      assert.equal(shown.replace(/(?<=\w), (\w|Jena)$/, ""), written(type, wanted), text);
    }
  });
}
