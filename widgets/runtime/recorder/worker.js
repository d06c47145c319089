// Records a reader's input away from the page, which can stop a run that never ends.

import { readFields, sizeOf, writeFields } from "./fields.js";
import { run } from "./run.js";
import { explain } from "./text.js";

/** @import { Algorithm, InputKind, Job, Reply } from "../../types" */

/** Recording pins `Math.random`, but a new arrangement should surprise. */
const { random } = Math;

/**
 * Takes its parts as arguments, so that a widget carries only those that it needs.
 * @param {Algorithm} algorithm
 * @param {InputKind} kind
 * @param {Parameters<typeof readFields>[1]} options
 * @param {Parameters<typeof run>[2]} [tabulate]
 */
export function listen(algorithm, kind, options, tabulate) {
  /** @type {(job: Job) => Reply} */
  const answer = ({ fields, arrangement, language, lines }) => {
    try {
      let read = readFields(kind, options, fields.input, fields);
      if (arrangement) {
        const input = kind.generate?.(sizeOf(kind, read.input), random, arrangement, read.input);
        read = readFields(kind, options, input, { ...fields, ...options?.generate(input, random) });
      }
      const recorded = run(algorithm, { ...read, language, lines }, tabulate);
      return { recorded, fields: writeFields(kind, read) };
    } catch (/** @type {any} */ error) {
      return { error: error?.text ? explain(error, language) : `${error}`, field: error?.field };
    }
  };
  onmessage = ({ data }) => postMessage(answer(data));
}
