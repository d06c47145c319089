// What Rust and the build-time scripts say to each other, and what an app type exports.

import type { Algorithm, Child, Language, Recording, Request, Text } from "../../types";

/** An algorithm.js, with the exports that only the build reads. */
export interface Recorded extends Algorithm {
  /** False hides the algorithm's own source where there is no listing file. */
  showSource?: boolean;
  /** It only draws its input, and so is always a figure. */
  still?: boolean;
  /** It is made of other types. Its result has a key for each, which `expect` can state in part. */
  hasParts?: boolean;
  /** In pixels, if the player's estimate does not suit it. */
  height?: number;
  /** Several recordings to choose from, in place of the reader's own input. */
  runs?(options: Record<string, any>): { title: Text; input?: any; options?: object }[];
  /** A replay.js has this in place of `run`: it makes the steps of facts that Rust supplies. */
  replay?(facts: any, language: Language): Recording[];
}

/** A prepare.js. */
export interface App {
  title?: Text;
  /** In pixels, in an article, until the widget has measured itself. */
  height?: number;
  options?: Algorithm["options"];
  /** The fallback must have no `p` element, as Hugo cuts summaries there. */
  prepare(
    options: Record<string, any>,
    language: Language,
  ): { data?: any; fallback: Child; height?: number };
}

/** All that a script is told about one block. */
export interface RunRequest {
  type: string;
  language: Language;
  input: any;
  options: Record<string, any>;
  /** The keys that go with the block's `as`, such as `at`. */
  keys: Record<string, any>;
  /** The conditions for a drawn input of an exercise. */
  where: Law[];
  lines: Request["lines"];
  /** Where the listing comes in several programming languages: each one's name and named lines. */
  codes: [string, Record<string, number>][];
  listingLines: number;
  /** For a type whose facts come from Rust. */
  facts?: { data: any };
  expect: { stated: any } | null;
  /** The laws that held on generated inputs, with how many those were and the names that they use. */
  held: { law: Law; verdict: { inputs: number; used: string[] } }[];
}

/** A block that `kreide trace` prints. */
export interface TraceRequest extends RunRequest {
  flags: TraceFlags;
  title: string | null;
  css: string;
}

export interface TraceFlags {
  format: "table" | "json" | "markdown" | "svg" | "html";
  step: number | null;
  exercise: boolean;
  solution: boolean;
  seed: number;
  tasks: number | null;
}

export interface Law {
  text: string;
  arrangement: string | null;
  path: string[];
  /** The expression, with its operators made calls of `$law`. */
  code: string;
  names: string[];
}

/** What the inputs for a law are made from. */
export interface SampleRequest {
  type: string;
  options: Record<string, any>;
  arrangement: string | null;
  /** Whether the runs make rows, which costs as much as all the rest. */
  rows: boolean;
  /** Whether the site has no part in the script. */
  isBuiltIn: boolean;
  /** The block's input, if the type's kind of input has `followsInput`. */
  like?: any;
  /** The type's data comes from Rust, so there is no other input. */
  fixed: boolean;
}

export type Sample = Pick<Recording, "input" | "options" | "result" | "counters"> & {
  rows?: Recording["rows"];
};

/** An error in a block. */
export interface Problem {
  message: string;
  /** The keys and indices that lead to the value at fault. */
  path?: string[];
  label?: string;
  hints?: string[];
  /** A name that is not among the known ones. */
  typed?: string;
  known?: string[];
  stack?: string;
}

/** A value for Rust to parse, and long texts that it passes on as they are. */
export type Answer = [value: unknown, ...texts: string[]];

declare global {
  /** PCG, from Rust. */
  function seeded(seed: number): () => number;
  /** Rust adds this to the message of a failure. */
  var doing: string | undefined;
}
