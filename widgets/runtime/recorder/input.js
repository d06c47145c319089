// An algorithm's input as the build sees it: of the usual kind, unless it brings its own.

import { readFields, writeFields } from "./fields.js";
import { optionsOf } from "./options.js";
import { values } from "./values.js";

/** @import { Algorithm, Fields, InputKind, Random, Recording } from "../../types" */

export { sizeOf } from "./fields.js";

/** @type {(algorithm: Algorithm) => InputKind} */
export const kindOf = (algorithm) => algorithm.inputKind ?? values;

/** @type {(kind: InputKind) => NonNullable<InputKind["arrangements"]>} */
export const arrangementsOf = (kind) =>
  kind.generate ? (kind.arrangements ?? { random: values.arrangements.random }) : {};

/** @type {(algorithm: Algorithm, raw: any, given?: Record<string, any>) => ReturnType<typeof readFields>} */
export const readInput = (algorithm, raw, given) =>
  readFields(kindOf(algorithm), optionsOf(algorithm.options ?? {}), raw, given);

/** @type {(algorithm: Algorithm, recording: Recording) => Fields} */
export const fieldsOf = (algorithm, recording) => writeFields(kindOf(algorithm), recording);

/** @type {(algorithm: Algorithm, input: any, random: Random) => Record<string, any>} */
export const generateOptions = ({ options = {} }, input, random) =>
  optionsOf(options).generate(input, random);
