// Keeps the last lines that a program has printed.

import { shorten } from "../parts/letters.js";

/** @import { OutputState } from "../states" */

const MAX_LINES = 6;
const MAX_COLUMNS = 160;

export class OutputTail {
  /** @param {string} label */
  constructor(label) {
    /** The last lines as they were printed, and the one that is still open. */
    this.text = "";
    /** @type {OutputState} */
    this.state = { view: "output", label, lines: [] };
  }

  /** @param {string} text */
  print(text) {
    this.text = (this.text + text)
      .split("\n")
      .slice(-MAX_LINES - 1)
      .join("\n");
    const lines = this.text
      .replace(/\r?\n$/, "")
      .split(/\r?\n/)
      .slice(-MAX_LINES);
    this.state = { ...this.state, lines: lines.map((line) => shorten(line, MAX_COLUMNS)) };
  }
}
