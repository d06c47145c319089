// The facts about a listing that Rust hands to replay.js. src/tracer/recording/ has the same types.

export interface Recording {
  version: 2;
  /** The source file's name, which is also that of a script's outermost frame. */
  file: string;
  literals: Literals;
  outline: Outline;
  /** The block's `show:` and `markers:`. Null leaves the choice to Kreide. */
  show: Name[] | null;
  markers: Name[] | null;
  callTree: boolean | null;
  /** Whether `assert` statements have run. */
  assertions: boolean;
  calls: Call[];
}

/** How the listing's language writes values. */
export interface Literals {
  null: string;
  true: string;
  false: string;
  /** The preferred quotation mark of a string. */
  quote: string;
}

export interface Name {
  text: string;
  /** Its place in the block's list, for an error. */
  item: number;
}

// ---- What the runtime reported ----

/** `text` is whatever is kept as the runtime prints it, such as a fraction. */
export type Value = null | boolean | number | string | Boxed;
export type Boxed = { ref?: number; char?: string; text?: string };
export type Variables = Record<string, Value>;

export interface Call {
  /** Empty for the whole program. */
  code: string;
  title: string | null;
  snapshots: Snapshot[];
  /** The call's value or, if it has none, the first list that was passed, and when to look at it. */
  result: { snapshot: number; value: Value } | null;
  output: string;
  /** The class of an uncaught exception. */
  exception: string | null;
  /** The author's spelling of what `expect:` rightly states, such as `True` for true. */
  spelled: { result?: unknown; output?: unknown; exception?: unknown };
}

/** What differs from the snapshot before. */
export interface Snapshot {
  kind: "line" | "return" | "throw" | "end" | "uncaught";
  /** Its index among the steps of the stored file. */
  place: number;
  /** How many outer frames are as before. `stack` has the others, outermost first. */
  keep?: number;
  stack?: Frame[];
  globals?: Variables;
  /** What is returned or thrown. It is absent if a function returns nothing. */
  value?: Value;
  /** New and changed objects, and those that nothing leads to any more. */
  heap?: Record<number, HeapObject>;
  gone?: number[];
  output?: string;
  /** What has happened since the snapshot before. The changes belong to the first event. */
  events: Event[];
}

export interface Frame {
  name: string;
  line: number;
  /** How many of the variables are parameters; those come first. */
  args: number;
  vars: Variables;
  /** A generator's number, which stays the same each time that it resumes. */
  generator?: number;
}

/** It has one of the four contents. */
export interface HeapObject {
  type: string;
  items?: Value[];
  entries?: [Value, Value][];
  fields?: Variables;
  text?: string;
  /** Set by collections.js: the object that these items were read from, and whether this is a node of one. */
  original?: HeapObject;
  isInner?: boolean;
  /** Set by structure.js: this map is a node of a trie. */
  isTrie?: boolean;
}

export interface Event {
  /** "run" is a whole line; "rest" is its part up to a `return`, or after a call that it made. */
  kind: "call" | "run" | "rest" | "return" | "throw" | "end";
  line: number | null;
  /** The value of the line's condition, where the order of the lines shows it. */
  verdict?: boolean;
  /** Whether the snapshot before was taken at the start of this line. */
  fromStart: boolean;
}

// ---- What the source text tells ----

export interface Outline {
  /** Outer ones come before those inside them. */
  functions: FunctionOutline[];
  /** By their first line. */
  statements: Record<number, Statement | undefined>;
  /** By the first line of a function, or 0 outside of all. */
  markers: Record<number, Marker[] | undefined>;
}

export interface FunctionOutline {
  name: string;
  class: string;
  lines: { start: number; end: number };
  /** The line that has its name. */
  heading: number;
  parameters: string[];
}

export interface Statement {
  role: "silent" | "plain" | "assert" | "break" | "continue" | "return" | "yield";
  test: Test | null;
  accesses: Access[];
  /** Each name and chain of fields, such as `node.next`, in the order of the text. */
  names: string[];
  /** What each of the line's statements may change, in the order in which they run. */
  targets: string[][];
}

/** The head of an `if` or a loop. */
export interface Test {
  /** A loop over items has none. */
  condition: string | null;
  operands: Access[];
  /** The condition, where the body is on the same line. */
  inline: Term | null;
  isLoop: boolean;
  /** A `for` loop, whose variable says all about a new round. */
  counts: boolean;
  /** The variables that the head of a `for` loop sets. */
  counters: string[];
  /** A `do` loop, whose test follows its body. */
  testsLast: boolean;
  /** Whether the body stands on the line of the test. */
  isOneLine: boolean;
  /** The whole statement, with its body. */
  lines: { start: number; end: number };
}

/** A variable with no, one or two indices. Each index is a sum of signed variables and a constant. */
export interface Access {
  text: string;
  name: string;
  indices: { constant: number; variables: [number, string][]; exact: boolean }[];
}

export type Term =
  { constant: Value } | { operand: Access } | { operation: [Term, string, Term] } | "unknown";

/** A variable that stands for a place on one axis of an array. */
export interface Marker {
  array: string;
  axis: number;
  variable: string;
  /** The line that shows this use of the variable. */
  line: number;
}
