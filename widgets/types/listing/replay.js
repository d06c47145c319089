// A Java or Python listing: replays the facts that src/tracer/ has recorded as steps for the player.

import { catalogue } from "kreide";
import { Problems } from "../../runtime/build/sandbox.js";
import { shorten } from "../../views/parts/letters.js";
import { asJson } from "./printer.js";
import { Run } from "./run.js";
import { isSet } from "./states.js";
import { stepsOf } from "./steps.js";
import { tableOf } from "./table.js";

/** @import { Language, Recording as Trace, Step } from "../../types" */
/** @import { Recording } from "./recording" */

const TEXTS = catalogue("types.listing");
const VERSION = 1;
const ROOM_FOR_TITLE = 60;
/** Summed over the steps of all calls of a block. `docs/listings.md` states the same. */
const MAX_SHOWN_VALUES = 1_000_000;
/** What a step's sentence, line and panels count for, however little they show. */
const VALUES_PER_STEP = 25;

export const title = TEXTS.title;

/** Rust reads these keys of the block. */
export const options = Object.fromEntries(
  ["src", "call", "uses", "stdin", "show", "hide", "markers"].map((name) => [
    name,
    { default: "" },
  ]),
);

/** @param {Step} step */
function sizeOf({ views }) {
  let size = VALUES_PER_STEP;
  for (const name in views) {
    const { view, values, cells, edges, frames, nodes } = views[name];
    if (view === "grid") for (const row of cells) size += row.length;
    else if (view === "array") size += values.length;
    else size += (frames ?? edges ?? []).length + Object.keys(nodes ?? values ?? {}).length;
  }
  return size;
}

/**
 * Refuses the names in `show:` and `markers:` that no step has.
 * @type {(recording: Recording, runs: Run[]) => void}
 */
function checkNames(recording, runs) {
  if (!recording.show && !recording.markers) return;
  const names = new Set();
  for (const run of runs) {
    for (const state of run.states)
      for (const { name } of run.scope(state).bindings) names.add(name);
  }
  const problems = /** @type {const} */ (["show", "markers"]).flatMap((key) =>
    (recording[key] ?? [])
      .filter(({ text }) => !names.has(text) && !names.has(`self.${text}`))
      .map(({ text, item }) => ({
        message: `no step of this listing has a variable \`${text}\``,
        path: [key, `${item}`],
        typed: text,
        known: [...names].sort(),
      })),
  );
  if (problems.length) throw new Problems(...problems);
}

/**
 * One trace for each call.
 * @param {Recording} recording
 * @param {Language} language
 * @returns {Trace[]}
 */
export function replay(recording, language) {
  if (recording.version !== VERSION) {
    throw new Error(`this script reads recordings of version ${VERSION}, not ${recording.version}`);
  }
  const runs = recording.calls.map((call) => new Run(recording, call, language));
  checkNames(recording, runs);
  let shown = 0;
  return runs.map((run, index) => {
    const { code, title, output, exception, spelled } = run.call;
    const steps = [];
    for (const step of stepsOf(run)) {
      steps.push(step);
      if ((shown += sizeOf(step)) <= MAX_SHOWN_VALUES) continue;
      throw new Problems({
        message: `the steps of this listing show more than ${MAX_SHOWN_VALUES} values, which is the limit`,
        path: code ? ["call", `${index}`, "call"] : ["src"],
        hints: ["use a smaller input, or name fewer variables in `show:`"],
      });
    }
    const { rows, columns, labels } = tableOf(run, steps);
    const lastLine = shorten(code.slice(code.lastIndexOf("\n") + 1), ROOM_FOR_TITLE);
    return {
      version: 1,
      type: "listing",
      input: code,
      result: run.result && asJson(run.result.heap, run.result.value),
      unordered: isSet(run.result?.heap.object(run.result.value)),
      output,
      exception,
      ...spelled,
      counters: steps[steps.length - 1].counters,
      labels: { calls: run.say(TEXTS.calls), ...labels },
      rows,
      columns,
      steps,
      title: title ?? (runs.length > 1 ? lastLine : undefined),
    };
  });
}
