// What one type has counted for a growth plot. Rust hands it from call to call, and caches it.

import type { Counters, Text } from "../../types";

export interface Measurement {
  type: string;
  title?: Text;
  labels: Record<string, Text>;
  options: Record<string, any>;
  /** How many runs each size has. */
  runs: number;
  sizes: number[];
  /** The counters whose sum is plotted. */
  counted: string[];
  series: Series[];
  isComplete: boolean;
}

/** The runs on inputs of one arrangement. */
export interface Series {
  arrangement: string;
  label: Text;
  /** The sizes that are still to be run. */
  ladder: number[];
  efforts: [size: number, steps: number][];
  /** Each with the counters of all its runs, summed. */
  points: [size: number, sums: Counters][];
}
