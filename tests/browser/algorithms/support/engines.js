// Records cases with a widget's own worker in V8, and with the build's QuickJS.

import assert from "node:assert/strict";
import fs from "node:fs";
import { widgetFile } from "../../standards.js";
import { kreide, scratch } from "../../support.js";

const written = (value) => (typeof value === "string" ? value : JSON.stringify(value));

export function trace(type, { input, options = {} }) {
  const settings = Object.entries(options).map(([key, value]) => `--set=${key}=${written(value)}`);
  const words = [`--input=${written(input)}`, ...settings, "--lang=en", "--format=json"];
  return JSON.parse(kreide(["trace", type, ...words]));
}

/** Records the cases as a reader's input. Node has Chromium's engine, and starts no browser. */
export function recordInWorker(type, cases) {
  const file = fs.readFileSync(new URL(widgetFile([type])), "utf8");
  const script = (id) => RegExp(`id="${id}">(.*?)</script>`, "s").exec(file)[1];
  const { lines } = JSON.parse(script("data")).editor;
  const recordings = [];
  const start = new Function("postMessage", `let onmessage; ${script("worker")}; return onmessage`);
  const ask = start(({ recorded, error }) => recordings.push(recorded ?? assert.fail(error)));
  for (const { input, options } of cases) {
    ask({ data: { fields: { input, ...options }, lines, language: "en" } });
  }
  return { lines, recordings };
}

/** A process for each case would be slow, so an algorithm of the test records them all. */
export function recordInQuickJs(type, cases, lines) {
  const given = cases.map(({ input, options }) => ({ input, options, lines, language: "en" }));
  const root = scratch({
    "widgets/batch/algorithm.js": `
      import * as type from "../types/${type}/algorithm.js";
      import { record } from "../runtime/recorder/record.js";
      export const run = () => ${JSON.stringify(given)}.map((one) => JSON.stringify(record(type, one)));`,
  });
  const { result } = JSON.parse(kreide(["trace", "batch", "--format=json"], root));
  return result.map((text) => JSON.parse(text));
}
