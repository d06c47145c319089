// Runs an algorithm and returns its recording: the same code in the build and in the browser.

import { withRecorder } from "./active.js";
import { fromJson, toJson } from "./exact.js";
import { readInput } from "./input.js";
import { seeded } from "./random.js";
import { Recorder } from "./recorder.js";
import { defaultTable } from "./rows.js";
import { Refusal, translate } from "./text.js";

/** @import { Algorithm, Recording, Request } from "../../types" */

/** A run this short, such as a sort of one value, may have had no reason to make a row. */
const TRIVIAL_STEPS = 3;

/** @type {<T>(value: T) => T} */
const plain = (value) => fromJson(toJson(value));

/**
 * Throws a `Refusal` for bad input or a passed limit; any other error is the script's.
 * @param {Algorithm} algorithm
 * @param {Request} request
 * @param {Recorder} [recorder]
 * @returns {Recording}
 */
export function record(algorithm, request, recorder = new Recorder(algorithm, request)) {
  const { type, language } = request;
  /** @type {Record<string, string>} */
  const labels = {};
  for (const name in algorithm.labels) labels[name] = translate(algorithm.labels[name], language);
  const { random } = Math;
  try {
    return withRecorder(recorder, () => {
      Math.random = seeded(1);
      const { input, options } = readInput(algorithm, request.input, request.options);
      const returned = algorithm.run(plain(input), plain(options));
      const [result, unordered] = [plain(returned), returned instanceof Set];
      const taken = recorder.finish({ n: input?.length, ...options, result });
      const needsTable = !taken.rows.length && taken.steps.length > TRIVIAL_STEPS;
      const table = needsTable && defaultTable(taken.steps);
      return { version: 1, type, input, options, result, unordered, ...taken, ...table, labels };
    });
  } catch (error) {
    if (error instanceof Refusal) error.message = translate(error.text, language, error.values);
    throw error;
  } finally {
    Math.random = random;
  }
}
