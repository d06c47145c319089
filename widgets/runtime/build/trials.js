// The jobs that try a law: one makes the samples, and one for each law judges them.

import { fromJson, toJson } from "../recorder/exact.js";
import { kindOf } from "../recorder/input.js";
import { FOR_COUNTS, FOR_ROWS, withShortcuts } from "../tally/shortcuts.js";
import { factsIn, tryOut } from "./laws/index.js";
import { samplesFor } from "./samples.js";
import { Problems } from "./sandbox.js";

/** @import { Answer, Law, Recorded, Sample, SampleRequest } from "./types" */

/**
 * The same samples in less time, as tests/browser/law-inputs.test.js shows for each built-in type.
 * A site's own script may read a panel's state, or generate what its reader changes or refuses.
 * @type {typeof samplesFor}
 */
export function builtInSamples(type, sampling, amount) {
  const kind = kindOf(type);
  /** @param {unknown} raw A generated list or graph is as the reader would make it. */
  const read = (raw) => (typeof raw === "object" && raw !== sampling.like ? raw : kind.read(raw));
  return withShortcuts(sampling.rows ? FOR_ROWS : FOR_COUNTS, () =>
    samplesFor({ ...type, inputKind: { ...kind, read } }, sampling, amount),
  );
}

/**
 * The rows are most of the samples' size and few laws read them, so they are a text of their own.
 * @type {(type: Recorded, sampling: SampleRequest) => Answer}
 */
export function sample(type, sampling) {
  const samples = (sampling.isBuiltIn ? builtInSamples : samplesFor)(type, sampling);
  const rows = samples.map((one) => one.rows);
  for (const one of samples) one.rows = undefined;
  return [null, toJson(samples), toJson(rows)];
}

/** @type {(type: Recorded, sampling: SampleRequest & {law: Law, samples: string[]}) => Answer} */
export function law(type, sampling) {
  /** @type {[Sample[], Sample["rows"][]?]} */
  const [samples, rows] = /** @type {any} */ (sampling.samples.map(fromJson));
  rows?.forEach((own, k) => (samples[k].rows = own));
  const used = factsIn(type, sampling.type, sampling.law, samples);
  const problem = tryOut(type, sampling.type, sampling.law, used, samples);
  if (problem) throw new Problems(problem);
  return [{ used, inputs: samples.length }];
}
