// From a block to its recordings and the claims that hold for them.

import { arrangementsOf, kindOf, readInput } from "../recorder/input.js";
import { record } from "../recorder/record.js";
import { catalogue, translate } from "../recorder/text.js";
import { MAX_VALUES } from "../recorder/values.js";
import { checkExpect, checkParts } from "./expect.js";
import { refute } from "./laws/index.js";
import { asSample } from "./samples.js";
import { Problems } from "./sandbox.js";

/** @import { Claim, InputKind, Random, Recording, Text } from "../../types" */
/** @import { RunRequest, Problem, Recorded } from "./types" */

const TEXTS = catalogue("runtime.build");
const USUAL_EXAMPLE = { random: 10 };

/**
 * Checks a shape such as `{random: 12, arrangement: few}`, and gives what makes such inputs.
 * @param {InputKind} kind
 * @param {any} raw
 * @returns {(random: Random) => any}
 */
export function generatorFor(kind, raw) {
  const names = Object.keys(arrangementsOf(kind));
  const { random: n, seed = 1, arrangement = names[0], ...rest } = raw;
  /** @type {(key: string, message: string, more?: object) => Problems} */
  const problem = (key, message, more) => new Problems({ message, path: ["input", key], ...more });
  if (!kind.generate) throw problem("random", "this type cannot make a random input");
  const [typed] = Object.keys(rest);
  if (typed) {
    const known = ["seed", "arrangement"];
    throw problem(typed, `a random input has no key \`${typed}\``, { typed, known });
  }
  if (!Number.isInteger(n) || n < 1 || n > MAX_VALUES) {
    throw problem("random", `\`random\` must be a size from 1 to ${MAX_VALUES}`);
  }
  if (!Number.isSafeInteger(seed) || seed < 0) {
    throw problem("seed", "`seed` must be a whole number from 0 on");
  }
  if (!names.includes(arrangement)) {
    throw problem("arrangement", `\`arrangement\` must be one of ${names.join(", ")}`);
  }
  return (random) => kind.generate?.(n, random, arrangement);
}

/** @type {(kind: InputKind, raw: any) => any} Any input but `{random: n}` stays as it is. */
const generated = (kind, raw) =>
  raw.random === undefined ? raw : generatorFor(kind, raw)(globalThis.seeded(raw.seed ?? 1));

/**
 * A data structure that is set up, and has no input, waits for the reader's operations.
 * @type {(type: Recorded, request: RunRequest) => any}
 */
const exampleOf = (type, { options }) =>
  kindOf(type).operations && options.setup !== undefined ? [] : (type.example ?? USUAL_EXAMPLE);

/**
 * @param {Recorded} type
 * @param {RunRequest} request
 * @returns {Recording[]}
 */
export function recordingsOf(type, request) {
  const { facts, language, lines } = request;
  if (facts && type.replay) {
    if (request.input === null) return type.replay(facts.data, language);
    throw new Problems({ message: `\`${request.type}\` takes no \`input\``, path: ["input"] });
  }
  const data = facts && { data: facts.data };
  /** @type {Recorded} */
  const algorithm = { ...type, run: (input, options) => type.run(input, { ...options, ...data }) };
  /** @type {(raw: any) => any} */
  const inputFor = (raw) => generated(kindOf(type), raw ?? exampleOf(type, request));
  /** @type {(raw: any, options: object) => Recording} */
  const run = (raw, options) =>
    record(algorithm, { type: request.type, language, lines, input: inputFor(raw), options });
  if (!type.runs) return [run(request.input, request.options)];
  const { options } = readInput(type, inputFor(request.input), request.options);
  return type.runs({ ...options, ...data }).map((one) => ({
    ...run(one.input ?? request.input, { ...request.options, ...one.options }),
    title: translate(one.title, language),
  }));
}

/**
 * Throws for each claim that is false.
 * @param {Recorded} type
 * @param {RunRequest} request
 * @param {Recording[]} recordings
 * @returns {Claim[]}
 */
export function claimsOf(type, request, recordings) {
  const { expect, held } = request;
  /** @type {Problem[]} */
  const problems = [];
  const check = type.hasParts ? checkParts : checkExpect;
  const claims = expect ? check(expect.stated, recordings, problems) : [];
  /** @type {Record<string, Text>} */
  const names = { ...TEXTS.arrangements, ...arrangementsOf(kindOf(type)) };
  for (const { law, verdict } of held) {
    const { text, arrangement, path } = law;
    // A law about every input must hold for the one that the reader sees, too.
    const problem =
      !arrangement && refute(type, request.type, law, verdict.used, recordings.map(asSample));
    if (problem) problems.push({ ...problem, path });
    const only = arrangement ? translate(names[arrangement], request.language) : undefined;
    claims.push({ text, inputs: verdict.inputs, arrangement: only });
  }
  if (problems.length) throw new Problems(...problems);
  return claims;
}
