// A Java or Python listing: replays the facts that src/tracer/ has recorded as steps for the player.

import { catalogue } from "kreide";
import { Problems } from "../../runtime/build/sandbox.js";
import { shorten } from "../../views/parts/letters.js";
import { asJson } from "./result.js";
import { Run } from "./run.js";
import { isSet } from "./states.js";
import { stepsOf } from "./steps.js";
import { tableOf } from "./table.js";

/** @import { Language, Recording as Trace } from "../../types" */
/** @import { Recording } from "./recording" */

const TEXTS = catalogue("types.listing");
const VERSION = 2;
const ROOM_FOR_TITLE = 60;

export const title = TEXTS.title;

/** Rust reads these keys of the block. */
export const options = Object.fromEntries(
  ["src", "call", "uses", "stdin", "show", "hide", "markers", "call_tree", "assertions"].map(
    (name) => [name, { default: "" }],
  ),
);

/** The input of a recording is its call, so none can be generated. */
export const inputKind = { read: String, write: String };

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
  return runs.map((run) => {
    const { code, title, output, exception, spelled } = run.call;
    const told = [...stepsOf(run)];
    const steps = told.map(([step]) => step);
    // A script starts at no line, but its listing is to open at the code that runs.
    steps[0].line ??= steps[1]?.line ?? null;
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
      snapshots: told.map(([, place]) => place),
      title: title ?? (runs.length > 1 ? lastLine : undefined),
    };
  });
}
