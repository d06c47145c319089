// Makes one run of a plot, of which only the counters and the number of steps are kept.

import { withRecorder } from "../recorder/active.js";
import { seeded } from "../recorder/random.js";
import { FOR_COUNTS, withShortcuts } from "../tally/shortcuts.js";
import { Tally } from "../tally/tally.js";

/** @import { Algorithm, Counters } from "../../types" */

/** Ends a run that has used up its steps. */
class Spent {}

class LimitedTally extends Tally {
  /** An algorithm may count its work and make no step for it. */
  counts = 0;

  /** @param {Algorithm} algorithm @param {number} limit */
  constructor(algorithm, limit) {
    super(algorithm);
    this.limit = limit;
  }

  advance() {
    if (++this.latest > this.limit) throw new Spent();
  }

  /** @type {Tally["count"]} */
  count(name, by) {
    if (++this.counts > this.limit) throw new Spent();
    this.counters[name] = (this.counters[name] ?? 0) + by;
  }
}

/**
 * The counters are missing if the run would take more than `limit` steps.
 * @type {(algorithm: Algorithm, input: any, options: Record<string, any>, limit: number) => {steps: number, counters?: Counters}}
 */
export function countedRun(algorithm, input, options, limit) {
  const recorder = new LimitedTally(algorithm, limit);
  const { random } = Math;
  try {
    Math.random = seeded(1);
    withShortcuts(FOR_COUNTS, () =>
      withRecorder(recorder, () => {
        algorithm.run(input, options);
        recorder.look();
      }),
    );
    return { steps: Math.max(recorder.latest, recorder.counts), counters: recorder.counters };
  } catch (error) {
    if (error instanceof Spent) return { steps: limit };
    throw error;
  } finally {
    Math.random = random;
  }
}
