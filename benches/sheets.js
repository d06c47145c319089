// Times 300 variants of a sheet with five exercises against 300 calls of `trace --exercise`.
// Usage: node benches/sheets.js KREIDE KREIDE_FOR_TRACE [TYPE…]

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const VARIANTS = 300;
const MIXED = ["insertion-sort", "quick-sort", "search-tree", "dijkstra", "edit-distance"];

const [own, other] = process.argv.slice(2, 4).map((file) => path.resolve(file));
const types = process.argv.length > 4 ? process.argv.slice(4) : MIXED;
const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "kreide-bench-"));
const blocks = types.map(
  (type) => `\`\`\`widget\ntype: ${type}\nas: exercise\npoints: 4\n\`\`\`\n`,
);
fs.mkdirSync(path.join(cwd, "content"));
fs.writeFileSync(path.join(cwd, "kreide.yaml"), "title: Course\n");
fs.writeFileSync(
  path.join(cwd, "content/sheet.md"),
  `---\ntitle: Sheet\n---\n${blocks.join("\n")}`,
);

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

const options = ["--variants", `${VARIANTS}`, "-o", "out"];
const sheet = seconds(() => execFileSync(own, ["sheet", "sheet", ...options], { cwd }));
const trace = seconds(() => {
  for (let seed = 0; seed < VARIANTS; seed++) {
    const type = types[seed % types.length];
    execFileSync(other, ["trace", type, "--exercise", "--seed", `${seed}`], { cwd });
  }
});
const share = (sheet / trace).toFixed(3);
console.log(`sheet ${sheet.toFixed(2)} s, trace ${trace.toFixed(2)} s, share ${share}`);
fs.rmSync(cwd, { recursive: true });
