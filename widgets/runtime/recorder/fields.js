// Between the fields that a block or a reader fills in and an algorithm's input and options.

/** @import { Fields, InputKind, Recording } from "../../types" */

/** @type {(kind: InputKind, input: any) => number} */
export const sizeOf = (kind, input) => kind.size?.(input) ?? input.length;

/**
 * Notes in a refusal which field was being read.
 * @param {string} field
 * @param {() => any} read
 */
export function blaming(field, read) {
  try {
    return read();
  } catch (/** @type {any} */ error) {
    if (error?.text) error.field = field;
    throw error;
  }
}

/**
 * @param {InputKind} kind
 * @param {ReturnType<typeof import("./options.js").optionsOf> | undefined} options
 * @param {any} raw
 * @param {Record<string, any>} [given]
 */
export function readFields(kind, options, raw, given) {
  const input = blaming("input", () => kind.read(raw));
  return { input, options: options?.read(input, given) ?? {} };
}

/**
 * A recording's input and options as the reader would type them.
 * @param {InputKind} kind
 * @param {Pick<Recording, "input" | "options">} recording
 */
export function writeFields(kind, { input, options }) {
  /** @type {Fields} */
  const fields = { input: kind.write(input) };
  for (const name in options) {
    if (typeof options[name] !== "object") fields[name] = `${options[name]}`;
  }
  return fields;
}
