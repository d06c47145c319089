// Between the fields that a block or a reader fills in, and an algorithm's input and options.

import { readOption } from "./options.js";
import { Refusal } from "./text.js";
import { values } from "./values.js";

/** @import { Algorithm, Fields, InputKind, Random, Recording } from "../../types" */

/**
 * Gives a type the usual kind of input if it names none. A built-in type names its own, so that
 * the worker of a graph need not carry the reader of lists.
 * @type {<Type>(type: Type) => Type}
 */
export const withKind = (type) => ({ inputKind: values, ...type });

/** @type {(algorithm: Algorithm) => InputKind} */
export const kindOf = (algorithm) => /** @type {InputKind} */ (algorithm.inputKind);

/** @type {(kind: InputKind, input: any, options?: Record<string, any>) => number} */
export const sizeOf = (kind, input, options) => kind.size?.(input, options) ?? input.length;

/** @type {(kind: InputKind) => NonNullable<InputKind["arrangements"]>} */
export const arrangementsOf = (kind) =>
  kind.generate ? (kind.arrangements ?? { random: values.arrangements.random }) : {};

/**
 * Notes in a refusal which field was being read.
 * @type {(field: string, read: () => any) => any}
 */
function readField(field, read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) error.field = field;
    throw error;
  }
}

/**
 * @param {Algorithm} algorithm
 * @param {any} raw
 * @param {Record<string, any>} [given] The options that are not left at their defaults.
 */
export function readInput(algorithm, raw, given) {
  const input = readField("input", () => kindOf(algorithm).read(raw));
  /** @type {Record<string, any>} */
  const options = {};
  for (const [name, option] of Object.entries(algorithm.options ?? {})) {
    options[name] = readField(name, () => readOption(option, given?.[name], input));
  }
  readField("input", () => kindOf(algorithm).check?.(input, options));
  return { input, options };
}

/**
 * A recording's input and options as the reader would type them.
 * @type {(algorithm: Algorithm, recording: Recording) => Fields}
 */
export function fieldsOf(algorithm, { input, options }) {
  /** @type {Fields} */
  const fields = { input: kindOf(algorithm).write(input) };
  for (const name in options) {
    if (typeof options[name] !== "object") fields[name] = `${options[name]}`;
  }
  return fields;
}

/**
 * Values that suit a generated input. Options with no generator are left out.
 * @type {(algorithm: Algorithm, input: any, random: Random) => Record<string, any>}
 */
export const generateOptions = ({ options = {} }, input, random) =>
  Object.fromEntries(
    Object.entries(options).flatMap(([name, option]) =>
      option.generate ? [[name, option.generate(random, input)]] : [],
    ),
  );
