// A recorder that only counts: no steps, no rows, and no look at the views before the end.

import { Recorder } from "../recorder/recorder.js";

export class Tally extends Recorder {
  /** @param {import("../../types").Algorithm} algorithm */
  constructor(algorithm) {
    super(algorithm, { language: "en", quiet: true });
  }

  /** @type {Recorder["operation"]} */
  operation(_, work) {
    return work();
  }

  row() {}

  /** @type {Recorder["finish"]} */
  finish() {
    this.look();
    return { counters: this.counters, steps: [], rows: [] };
  }
}
