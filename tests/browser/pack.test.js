// What the build packs into a widget, the player unpacks.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { unpack } from "../../widgets/runtime/player/unpack.js";
import { widgetFile } from "./standards.js";
import { kreide, scratch } from "./support.js";

/** Steps with seeded, ever-changing states of every shape that JSON has. */
const JUNK = String.raw`
  import { addView, below, count, step } from "kreide";
  import { variables } from "kreide/variables";
  const oneOf = (list) => list[below(list.length, Math.random)];
  const leaves = [0, 1, 2, -1.5, 1e21, true, null, undefined, "", "A 0", "it's \"x\", ]\\\n😀\ud83d"];
  function tree(depth) {
    if (!depth || Math.random() < 0.2) return oneOf(leaves);
    const children = Array.from({ length: below(9, Math.random) }, () => tree(depth - 1));
    if (Math.random() < 0.3) return children;
    const keys = ["a", "B", "0", "7", "01", "counters", ":,"];
    return Object.fromEntries(children.map((child) => [oneOf(keys), child]));
  }
  export function run() {
    variables({ still: 1 });
    const panel = addView({ view: "variables", values: {} }, "junk");
    const states = [];
    for (let k = 0; k < 600; k++) {
      panel.set({ junk: tree(3), flat: tree(1) });
      count("sum", oneOf([0, 1, 1, 0.1, -2]));
      step();
      states.push(JSON.stringify([panel.state.junk, panel.state.flat]));
    }
    return states;
  }`;

test("packing loses nothing, not even the order of a view's entries", () => {
  const root = scratch({ "widgets/junk/algorithm.js": JUNK });
  const html = fs.readFileSync(new URL(widgetFile(["junk"], { root })), "utf8");
  const data = JSON.parse(/id="data">(.*?)<\/script>/s.exec(html)[1]);
  const steps = unpack(data.recordings[0].steps);
  const traced = JSON.parse(kreide(["trace", "junk", "--lang=en", "--format=json"], root));
  assert.deepEqual(steps, traced.steps);
  const written = ({ views: { junk } }) => JSON.stringify([junk.junk, junk.flat]);
  assert.deepEqual(steps.slice(1, -1).map(written), traced.result);
  assert.equal(
    steps.at(-1).views.variables,
    steps[0].views.variables,
    "unchanged views are shared",
  );
});
