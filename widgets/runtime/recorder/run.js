// Runs an algorithm on the tape: the same code in QuickJS and in the browser.

import { seeded } from "./random.js";
import { finish, rewind } from "./tape.js";

/** @import { Algorithm, Request } from "../../types" */

/** A run of so few steps, as on one value, does not show that the algorithm makes no rows. */
const TRIVIAL = 3;

/** @type {<T>(value: T, replace?: (key: string, value: any) => any) => T} */
const plain = (value, replace) => JSON.parse(JSON.stringify(value, replace) ?? "null");

/**
 * JSON would make `{}` of a map or a set, and an object of a typed array.
 * @type {(key: string, value: any) => any}
 */
function collected(_, value) {
  if (value instanceof Map) return Object.fromEntries(value);
  return typeof value === "object" && value?.[Symbol.iterator] ? [...value] : value;
}

/**
 * @param {Algorithm} algorithm
 * @param {Omit<Request, "type">} request With input and options as `readFields` gives them.
 * @param {typeof import("./rows.js").defaultTable} [tabulate] For a run that makes no rows.
 */
export function run(algorithm, request, tabulate) {
  const { input, options = {} } = request;
  Math.random = seeded(1);
  rewind(algorithm, request);
  const result = plain(algorithm.run(plain(input), plain(options)), collected);
  const taken = finish({ n: input?.length, ...options, result });
  const needsTable = !taken.rows.length && taken.steps.length > TRIVIAL;
  return { input, options, result, ...taken, ...(needsTable && tabulate?.(taken.steps)) };
}
