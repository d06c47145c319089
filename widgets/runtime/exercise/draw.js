// Draws inputs for a block until one satisfies its `where`.

import { show } from "../build/compare.js";
import { factsIn, judge } from "../build/laws/index.js";
import { Misuse } from "../build/laws/kinds.js";
import { generatorFor, recordingsOf } from "../build/recordings.js";
import { asSample } from "../build/samples.js";
import { Problems } from "../build/sandbox.js";
import { generateOptions, kindOf, sizeOf } from "../recorder/input.js";
import { record } from "../recorder/record.js";
import { Refusal } from "../recorder/text.js";
import { surveyOf } from "./table.js";

/** @import { Random, Recording } from "../../types" */
/** @import { RunRequest, Recorded } from "../build/types" */
/** @import { Exercise } from "./types" */

/** Small enough to work through by hand. */
const USUAL_SIZE = 8;
const SURVEYED = 24;
/** A search gives up after so many inputs, or so many steps in all of them. */
const MAX_TRIES = 3000;
const MAX_STEPS = 250_000;

export class Drawer {
  tries = 0;
  steps = 0;
  /** Whether the last search ended at its limits. */
  isSpent = false;
  /** @type {Record<string, number[]>} The least and the greatest value of each counter so far. */
  seen = {};

  /**
   * @param {Recorded} type
   * @param {Exercise} exercise
   * @param {RunRequest} request
   */
  constructor(type, exercise, request) {
    this.type = type;
    this.exercise = exercise;
    this.request = request;
    this.isReplayed = !!request.facts || !!type.runs;
    const { input } = request;
    const isOpen = input === null ? !!kindOf(type).generate : input.random !== undefined;
    /** Absent where the block has an input of its own. */
    this.shape =
      isOpen && !this.isReplayed ? (input ?? { random: exercise.size ?? USUAL_SIZE }) : undefined;
    /** @type {{path: string[], text: string, holds: (run: Recording) => unknown}[] | undefined} */
    this.conditions = undefined;
  }

  /**
   * A run without steps, unless its table is made from them. Nothing if the type refuses the input.
   * @type {(generate: (random: Random) => any, random: Random) => Recording | undefined}
   */
  attempt(generate, random) {
    const { type, request } = this;
    const input = generate(random);
    const drawn = generateOptions(type, input, random);
    // The options of a block with its own input, such as a start node, may fit no other.
    const options = this.shape
      ? { ...drawn, ...request.options }
      : { ...request.options, ...drawn };
    const asked = {
      type: request.type,
      language: request.language,
      lines: request.lines,
      input,
      options,
      outline: true,
    };
    this.tries++;
    try {
      let run = record(type, { ...asked, quiet: true });
      if (!run.rows.length && !run.operations) run = record(type, asked);
      this.steps += run.outline?.steps ?? 0;
      return run;
    } catch (error) {
      if (!(error instanceof Refusal && error.field)) throw error;
      this.refusal = error;
    }
  }

  /**
   * The condition that a run fails, if there is one.
   * @param {Recording} run
   */
  unmet(run) {
    const { type, request } = this;
    this.conditions ??= request.where.map((law) => {
      const { path, text } = law;
      // A counter that starts late may be missing from this one run.
      const isKnown = law.names.every((name) => name in run.counters);
      const samples = [run, ...(isKnown ? [] : this.others(run))].map(asSample);
      try {
        const holds = judge(type, law, factsIn(type, request.type, law, samples));
        return { path, text, holds: (/** @type {Recording} */ run) => holds(asSample(run)) };
      } catch (error) {
        if (error instanceof Problems) error.list.forEach((problem) => (problem.path = path));
        throw error;
      }
    });
    return this.conditions.find(({ path, holds }) => {
      const verdict = holds(run);
      if (typeof verdict === "boolean") return !verdict;
      const reason = verdict instanceof Error ? verdict.message : `it is ${show(verdict)}`;
      const hints = [
        (verdict instanceof Misuse && verdict.hint) || "write a condition, such as `swaps == 12`",
      ];
      throw new Problems({
        message: `\`where\` is neither true nor false: ${reason}`,
        path,
        hints,
      });
    });
  }

  /**
   * Up to `wanted` runs that suit the block, and at least one.
   * @param {Random} random
   * @param {number} wanted
   * @param {number} [patience] By how much to stretch the limits.
   * @returns {Recording[]}
   */
  draw(random, wanted, patience = 1) {
    const { type, exercise, request, shape } = this;
    if (!shape) return this.authored();
    const generate = generatorFor(kindOf(type), shape);
    /** @type {Map<string, Recording>} */
    const found = new Map();
    /** @type {Recording | undefined} */
    let plain;
    let repeats = 0;
    this.tries = this.steps = 0;
    while (
      found.size < wanted &&
      repeats < wanted &&
      this.tries < MAX_TRIES * patience &&
      this.steps < MAX_STEPS * patience
    ) {
      const run = this.attempt(generate, random);
      if (!run) continue;
      plain = run;
      if (request.where.length ? this.unmet(run) : exercise.suits?.(run) === false) this.note(run);
      else if (found.size === found.set(JSON.stringify([run.input, run.options]), run).size)
        repeats++;
    }
    this.isSpent = found.size < wanted && repeats < wanted;
    if (found.size) return [...found.values()];
    if (!plain) throw this.refusal;
    // A type's own taste gives way where a size allows nothing better.
    if (!request.where.length) return [plain];
    const ranges = Object.entries(this.seen).map(
      ([name, [least, most]]) => `${name} from ${least} to ${most}`,
    );
    throw new Problems({
      message: `none of ${this.tries} inputs of size ${shape.random} satisfies \`where\``,
      path: ["where"],
      hints: [
        ...(ranges.length ? [`they had ${ranges.join(", ")}`] : []),
        "loosen it, or choose another size or arrangement, as in `input: {random: 10}`",
      ],
    });
  }

  /** @param {Recording} run */
  note({ counters }) {
    for (const name in counters) {
      const [least, most] = this.seen[name] ?? [Infinity, -Infinity];
      this.seen[name] = [Math.min(least, counters[name]), Math.max(most, counters[name])];
    }
  }

  /** The runs of the block's own input, or of a listing's calls. */
  authored() {
    const runs = recordingsOf(this.type, this.request);
    const unmet = runs.map((run) => this.unmet(run)).find(Boolean);
    if (!unmet) return runs;
    const hints = ["take `input` out, or write `input: {random: 8}`, to have one drawn"];
    throw new Problems({
      message: `this block's input does not satisfy \`${unmet.text}\``,
      path: unmet.path,
      hints,
    });
  }

  /**
   * Finds out what all runs of this size have in common.
   * @param {Recording} like
   */
  survey(like) {
    return surveyOf(this.exercise, this.others(like));
  }

  /**
   * Always the same few runs of this size, whatever `where` says.
   * @param {Recording} like
   */
  others(like) {
    const kind = kindOf(this.type);
    const { generate } = kind;
    if (this.isReplayed || !generate) return [];
    const shape = this.shape ?? { random: sizeOf(kind, like.input) };
    const random = globalThis.seeded(1);
    /** @type {Recording[]} */
    const runs = [];
    // These runs count towards no search.
    const own = new Drawer(this.type, this.exercise, this.request);
    try {
      const generator = generatorFor(kind, shape);
      for (let k = 0; k < SURVEYED && own.steps < MAX_STEPS; k++) {
        const run = own.attempt(generator, random);
        if (run) runs.push(run);
      }
    } catch (error) {
      // The block's own input may have a size that the type cannot draw.
      if (this.shape || !(error instanceof Problems || error instanceof Refusal)) throw error;
    }
    return runs;
  }
}
