// Records a reader's input away from the page, which can stop a run that never ends.

import { fieldsOf, generateOptions, kindOf, readInput, sizeOf } from "./input.js";
import { unseeded } from "./random.js";
import { record } from "./record.js";
import { Refusal, translate } from "./text.js";

/** @import { Algorithm, Fields, WorkerReply, WorkerRequest } from "../../types" */

/**
 * A new input of the same size in this arrangement, with options that suit it.
 * @type {(algorithm: Algorithm, fields: Fields, arrangement: string) => Record<string, any>}
 */
function rearranged(algorithm, fields, arrangement) {
  // A generator may call `Math.random` itself. `record` seeds it again for the run.
  Math.random = unseeded;
  const kind = kindOf(algorithm);
  const like = readInput(algorithm, fields.input, fields).input;
  const input = kind.generate?.(sizeOf(kind, like, fields), unseeded, arrangement, like);
  return { ...fields, ...generateOptions(algorithm, input, unseeded), input };
}

/**
 * Leaves out each option that the reader has not touched and that does not fit the new input, such
 * as a start node that is gone. It then gets its default.
 * @type {(algorithm: Algorithm, fields: Fields, untouched: string[]) => Fields}
 */
function adapted(algorithm, fields, untouched) {
  try {
    readInput(algorithm, fields.input, fields);
  } catch (error) {
    const field = error instanceof Refusal ? error.field : "";
    if (field === "input" || !untouched.includes(field) || !(field in fields)) throw error;
    delete fields[field];
    return adapted(algorithm, fields, untouched);
  }
  return fields;
}

/** @type {(algorithm: Algorithm, request: WorkerRequest) => WorkerReply} */
function answer(algorithm, { fields, untouched = [], arrangement, language, lines }) {
  try {
    const options = arrangement
      ? rearranged(algorithm, fields, arrangement)
      : adapted(algorithm, fields, untouched);
    const request = { language, lines, input: options.input, options };
    const recorded = record(algorithm, request);
    return { recorded, fields: fieldsOf(algorithm, recorded) };
  } catch (error) {
    if (!(error instanceof Refusal)) return { error: `${error}` };
    return { error: translate(error.text, language, error.values), field: error.field };
  }
}

/** @param {Algorithm} algorithm */
export function listen(algorithm) {
  onmessage = ({ data }) => postMessage(answer(algorithm, data));
}
