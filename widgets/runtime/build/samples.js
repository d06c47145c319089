// The seeded inputs on which laws are tried, and what the algorithm makes of them.

import { toJson } from "../recorder/exact.js";
import { arrangementsOf, generateOptions, kindOf } from "../recorder/input.js";
import { record } from "../recorder/record.js";
import { Refusal } from "../recorder/text.js";
import { Tally } from "../tally/tally.js";
import { show } from "./compare.js";
import { Problems } from "./sandbox.js";

/** @import { InputKind, Random, Recording } from "../../types" */
/** @import { Recorded, Sample, SampleRequest } from "./types" */

const SAMPLES = 300;
export const MAX_SIZE = 20;

/**
 * The kind's own arrangements and, for a list with few values, two that only laws need.
 * @param {InputKind} kind
 * @param {any} [like] The block's input, if it matters.
 */
export function generators(kind, like) {
  /** @type {Record<string, (n: number, random: Random) => any>} */
  const all = {};
  for (const name in arrangementsOf(kind))
    all[name] = (n, random) => kind.generate?.(n, random, name, like);
  if (all.few && all.random) {
    all.distinct ??= all.random;
    all.equal ??= (n, random) => {
      const input = all.few(n, random);
      return Array.isArray(input) ? input.map(() => input[0]) : input;
    };
  }
  return all;
}

/**
 * The default table is made from steps, which a quiet run lacks, so only own rows count.
 * @type {(recording: Recording) => Sample}
 */
export function asSample(recording) {
  const { input, options, result, counters, rows } = recording;
  return { input, options, result, counters, rows: hasDefaultTable(recording) ? [] : rows };
}

/** @type {(recording: Recording) => boolean} */
const hasDefaultTable = ({ columns }) => columns?.[0] === "step";

/**
 * One run without steps; nothing if the type does not take this input.
 * @param {Recorded} type
 * @param {string} name
 * @param {any} raw
 * @param {Record<string, any>} given
 * @param {boolean} hasRows
 * @returns {Sample | undefined}
 */
export function sampleOf(type, name, raw, given, hasRows) {
  globalThis.doing = `this happened for the generated input ${JSON.stringify(raw)}`;
  let sample;
  try {
    const asked = { type: name, input: raw, options: given, quiet: true, language: "en" };
    sample = asSample(record(type, asked, hasRows ? undefined : new Tally(type)));
  } catch (error) {
    if (!(error instanceof Refusal && error.field)) throw error;
  }
  globalThis.doing = undefined;
  return sample;
}

/**
 * Every arrangement meets every size, and small inputs come first.
 * @param {Recorded} type
 * @param {SampleRequest} sampling
 */
export function samplesFor(type, sampling, amount = SAMPLES) {
  const { type: name, options, arrangement, rows, fixed, like } = sampling;
  const kind = kindOf(type);
  const isWritten = (like ?? null) !== null && like.random === undefined;
  const all = generators(kind, isWritten ? kind.read(like) : undefined);
  const known = Object.keys(all);
  if (fixed || type.runs || !known.length) {
    throw new Problems({
      message: `\`${name}\` cannot generate inputs, so no law can be tried`,
      hints: ["use `expect:`, or give the type's `inputKind` a `generate` function"],
    });
  }
  if (arrangement && !known.includes(arrangement)) {
    const hints = [`the arrangements are ${known.join(", ")}`];
    const message = `\`${name}\` has no arrangement \`${arrangement}\``;
    throw new Problems({ message, typed: arrangement, known, hints });
  }
  const names = arrangement ? [arrangement] : known;
  const random = globalThis.seeded(1);
  /** @type {Sample[]} */
  const samples = [];
  const seen = new Set();
  /** @type {(n: number, k: number) => void} */
  function draw(n, k) {
    const input = all[names[k % names.length]](n, random);
    const given = { ...options, ...generateOptions(type, input, random) };
    const key = toJson([input, given]);
    if (seen.has(key)) return;
    seen.add(key);
    const sample = sampleOf(type, name, input, given, rows);
    if (sample) samples.push(sample);
  }
  for (let k = 0; k < amount; k++) draw(1 + Math.floor((k * MAX_SIZE) / amount), k);
  // The reader is told how many inputs were tried, so one that came up again is replaced if it can be.
  for (let k = 0; k < amount && seen.size < amount; k++) draw(MAX_SIZE - (k % MAX_SIZE), k);
  if (!samples.length) {
    const hints = Object.keys(options).length ? [`the options were ${show(options)}`] : [];
    throw new Problems({ message: `\`${name}\` refuses every generated input`, hints });
  }
  return samples;
}
