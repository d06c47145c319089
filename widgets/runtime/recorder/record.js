// A recording as the build makes it: with every default, and every check of the author's script.

import { readInput } from "./input.js";
import { defaultTable } from "./rows.js";
import { run } from "./run.js";
import { startAuthoring } from "./tape.js";
import { Refusal, explain, translate } from "./text.js";

/** @import { Algorithm, Recording, Request } from "../../types" */

/**
 * Throws a `Refusal` for bad input or a passed limit; any other error is the script's.
 * @param {Algorithm} algorithm
 * @param {Request} request
 * @returns {Recording}
 */
export function record(algorithm, request) {
  const { type, language, input, options } = request;
  startAuthoring();
  /** @type {Record<string, string>} */
  const labels = {};
  for (const name in algorithm.labels) labels[name] = translate(algorithm.labels[name], language);
  try {
    const read = { ...request, ...readInput(algorithm, input, options) };
    return { version: 1, type, ...run(algorithm, read, defaultTable), labels };
  } catch (error) {
    if (error instanceof Refusal) error.message = explain(error, language);
    throw error;
  }
}
