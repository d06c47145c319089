// Runs an algorithm only to count: no steps, no rows, no sentences and no earlier states.

import "./shortcuts.js";
import { withRecorder } from "../recorder/active.js";
import { seeded } from "../recorder/random.js";
import { Recorder } from "../recorder/recorder.js";

/** @import { Algorithm, Counters } from "../../types" */

/** Ends a run that has used up its steps. */
class Spent {}

class Tally extends Recorder {
  /** @param {Algorithm} algorithm @param {number} limit */
  constructor(algorithm, limit) {
    super(algorithm, { language: "en", quiet: true });
    this.limit = limit;
  }

  emit = () => {
    if (++this.latest > this.limit) throw new Spent();
  };

  /** An algorithm may count its work and make no step for it. */
  counts = 0;

  /** @type {Recorder["count"]} */
  count = (name, by) => {
    if (++this.counts > this.limit) throw new Spent();
    this.counters[name] = (this.counters[name] ?? 0) + by;
  };

  /** @type {Recorder["say"]} */
  say = (text) => (typeof text === "string" ? text : text.en);

  /** @type {Recorder["operation"]} */
  operation = (_, work) => work();

  row = () => {};

  /** @type {Recorder["addView"]} */
  addView = (state, name) => ({
    name,
    state,
    set: (change) => void Object.assign(state, change),
    flash() {},
  });
}

/**
 * The counters are missing if the run would take more than `limit` steps.
 * @type {(algorithm: Algorithm, input: any, options: Record<string, any>, limit: number) => {steps: number, counters?: Counters}}
 */
export function tally(algorithm, input, options, limit) {
  const recorder = new Tally(algorithm, limit);
  const { random } = Math;
  try {
    Math.random = seeded(1);
    withRecorder(recorder, () => {
      algorithm.run(input, options);
      recorder.look();
    });
    return { steps: Math.max(recorder.latest, recorder.counts), counters: recorder.counters };
  } catch (error) {
    if (error instanceof Spent) return { steps: limit };
    throw error;
  } finally {
    Math.random = random;
  }
}
