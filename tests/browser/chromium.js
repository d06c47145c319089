// Starts the system's Chromium, for tests and benchmarks.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

export function executable() {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file));
  assert.ok(found, "install Chromium, or name it in $CHROMIUM");
  return found;
}

export const launch = () => chromium.launch({ executablePath: executable() });
