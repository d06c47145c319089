// The contracts between algorithms, the recorder, the views, the player and the build.

import type { Player } from "./runtime/player/player.js";
import type { Stage } from "./runtime/player/stage.js";

/** A tag in lower case, such as "de". It has a region only if the site's catalogue does: "pt-br". */
export type Language = string;
/** One wording for all languages, or one for each. `{name}` is a placeholder. */
export type Text = string | Record<Language, string>;
export type Value = number | string;
export type Counters = Record<string, number>;
export type Random = () => number;

/**
 * The fixed colour roles, which are also CSS classes: orange, blue, green, pale, and settled.
 * The class sets `--fill`, `--edge` and `--ink`; a shape of class `box` and any text use them.
 */
export type Role = "focus" | "partner" | "swap" | "idle" | "done" | "";

// ---- Recordings ----

export interface Recording {
  version: 1;
  type?: string;
  input: any;
  options?: Record<string, any>;
  result: any;
  /** Whether the result is a list that stands for a set. */
  unordered?: boolean;
  counters: Counters;
  steps: Step[];
  /** The trace table. If it is empty, the table is made from the steps. */
  rows: Row[];
  /** The fields of the rows that the table shows, before their values. */
  columns?: string[];
  /** What stands above the rows' values. Default: their indices. */
  headings?: Value[];
  /** The named stretches of steps, in the order in which they end. */
  operations?: Operation[];
  /** What an exercise needs of a quiet run: the panels after each operation and at the end. */
  outline?: { outcomes: Step["views"][]; views: Step["views"]; steps: number };
  /** What the reader sees in place of the name of a counter or column. */
  labels?: Record<string, string>;
  /** Its name in the chooser, where a widget has several recordings. */
  title?: string;
  /** Which of the page's listings the lines refer to. Default 0. */
  listing?: number;
}

/** Made by `operation` of "kreide". */
export interface Operation {
  /** As an author writes it, in any language: "insert 5". */
  name: string;
  /** The indices of its first step and of its last, which shows its outcome. */
  first: number;
  last: number;
}

export interface Step {
  /** "start", "done", "compare", "swap", "write", "step", or any other word. */
  kind: string;
  /** From 1; null for none. */
  line: number | null;
  text: string;
  counters: Counters;
  /** Every panel's whole state, by the panel's name. A panel may be absent from some steps. */
  views: Record<string, ViewState>;
  ask?: Question;
  /** Paper shows this step, and not the last one. */
  isPrinted?: boolean;
  /** In a comparison: the title and the counters of each of its types. */
  scores?: [string, Counters][];
}

/** A row's own fields (`i`, `j`) and the running counters stand beside these keys. */
export interface Row {
  /** The index of the step from which on the row shows. */
  step: number;
  values?: (Value | null)[];
  /** One role for each value. */
  marks?: Role[];
  [field: string]: any;
}

/**
 * What predict mode asks before it shows a step. A step of kind "swap" needs none: the places
 * marked "swap" are its answer. A recording with no questions at all gets "what happens next?".
 */
export interface Question {
  /** Default: "Which one is next?" */
  text?: string;
  /** Buttons to choose from; the answer is then an index into them. */
  choices?: string[];
  /** Or the panel in which to pick; the answer is then the `pick` of one or two nodes. */
  view?: string;
  answer: Value[];
  /** Ask right after the previous question, as the steps in between give the answer away. */
  early?: boolean;
  /** Or ask so many steps ahead. Default 1. */
  lead?: number;
}

// ---- Views: widgets/views/NAME/{record.js, draw.js, style.css} ----

/** Plain JSON, never changed once it is in a step. Keep what changes apart from what does not. */
export interface ViewState {
  /** The folder in widgets/views/. */
  view: string;
  /** The panel's caption. */
  label?: string;
  /** The panel stands after the others, even after those that first appear later. */
  isLast?: boolean;
  [key: string]: any;
}

export interface ArrayState extends ViewState {
  /** Null is an empty place. */
  values: (Value | null)[];
  /** Each value's identity, so that it glides. Default: its index. */
  ids?: number[];
  cells?: boolean;
  /** The index shown under the first value. Default 0. */
  base?: number;
  /** Named markers under the values; they may stand one place outside. */
  pointers?: Record<string, number>;
  /** Roles by index, in this step. They win over `paint`, which lasts. */
  marks?: Record<number, Role>;
  paint?: Record<number, Role>;
  /** From, to (inclusive) and stride: all other values are pale. */
  range?: number[] | null;
}

export interface VariablesState extends ViewState {
  values: Record<string, Value | boolean | null>;
  /** Roles by name; `changed` is short for "focus". */
  marks?: Record<string, Role>;
  changed?: string[];
}

export interface StackState extends ViewState {
  /** Outermost first, such as "suche(0, 14)". */
  frames: string[];
  /** What the innermost call returns in this step. */
  returns?: string | null;
}

/** Made by `h` of player/node.js. */
export interface Node {
  tag: string;
  attrs: Attributes;
  children: (Node | string)[];
  /** Whether other nodes have the same list of children, so that it must not be changed. */
  isShared?: boolean;
  /** Whether this very node stands in many places, so that it must not be changed. */
  isRepeated?: boolean;
  /** For the build's writer: finished markup that takes the place of the children. */
  inside?: string;
}

export interface Attributes {
  /** Unique among siblings: the same key is the same element in the next step. */
  key?: Value;
  /** A translation, which glides when it changes. */
  at?: [number, number];
  /** Predict mode lets the reader pick this node; `name` is what a screen reader calls it. */
  pick?: Value;
  name?: string;
  /** Null, undefined and false leave an attribute out. */
  [name: string]: any;
}

export type Child = Node | Value | null | undefined | false | Child[];

export interface Layout {
  /** In CSS pixels. Of a drawing that is larger than its room, the reader sees a part. */
  width: number;
  height: number;
  [key: string]: any;
}

export interface Room {
  width: number;
  language: Language;
  /** A view that can be lower should keep within this. Absent where there is no limit. */
  height?: number;
}

/** A draw.js. It touches no DOM, as QuickJS runs it too, and imports its own style.css. */
export interface View {
  /** Once for a recording and a width, with all the panel's states, so that its size never changes. */
  layout(states: any[], room: Room): Layout;
  /** The children of the panel's `<svg class="view VIEW">`. */
  draw(state: any, layout: any): Child;
  /** The state in words, for screen readers. */
  describe?(state: any, language: Language): string;
  /** A small panel, which stands beside the listing and not on the stage. */
  side?: boolean;
  /** It uses all the width that it gets, so a figure draws it twice: for a desk and for a phone. */
  fills?: boolean;
  /** It draws what earlier states held, so its layout needs them all even for one picture. */
  remembers?: boolean;
  /** Lets the reader change the input in the picture. Only a player with an editor calls it. */
  edit?(player: Player, stage: Stage, source: RecordingSource): void;
}

/** What `addView` gives a record.js. States are merged shallowly. */
export interface Panel<State extends ViewState = ViewState> {
  name: string;
  state: State;
  /** Changes the state from now on. */
  set(change: Partial<State>): void;
  /** Changes the state for the next step only. Of several flashes, the `marks` add up. */
  flash(change: Partial<State>): void;
}

// ---- Algorithms: widgets/TYPE/algorithm.js ----

/**
 * Says where a step is and what it tells. A name, such as "swap" or "swap.last", picks the listing
 * line `// @swap` and the sentence `texts["swap.last"]`. A string with a space is the sentence.
 */
export type Cue = string | { line?: string; text?: Text; kind?: string; ask?: Question };

export interface Algorithm {
  run(input: any, options: Record<string, any>): any;
  title?: Text;
  /** As it would be written after `input:`. */
  example?: any;
  /** Sentences by cue. */
  texts?: Record<string, Text>;
  /** Names of counters and table columns, for the reader. */
  labels?: Record<string, Text>;
  /** The counters that exist from the start. Default: those of the views, such as compares. */
  counters?: string[];
  /** Further keys of the block, which the reader can edit too. */
  options?: Record<string, Option>;
  /** Default: `values` of "kreide", a list of numbers or letters. */
  inputKind?: InputKind;
}

export interface Option {
  label?: Text;
  /** A value, or a function from the input to one. */
  default: any;
  /** From `choice`: the labels of the values that the reader picks from a menu. */
  choices?: Record<string, Text>;
  /** From the block's YAML or the reader's text; may `refuse`. Default: as the default's type. */
  read?(raw: any, input: any): any;
  /** For laws and new arrangements. Without it the option keeps its value. */
  generate?(random: Random, input: any): any;
}

export interface InputKind {
  /** From the block's YAML or the reader's text to plain JSON; may `refuse`. Accepts its own results. */
  read(raw: any): any;
  /** The text that `read` turns into this input. */
  write(input: any): string;
  /** An input of size n. `like` is the present input, where there is one. */
  generate?(n: number, random: Random, arrangement: string, like?: any): any;
  /** Default: only "random". */
  arrangements?: Record<string, Text>;
  /** The `n` of laws. Default: the input's length. */
  size?(input: any, options?: Record<string, any>): number;
  /** May `refuse` an input that does not go with the options. */
  check?(input: any, options: Record<string, any>): void;
  /** Smaller inputs to try, for a minimal counterexample. */
  shrink?(input: any): any[];
  /** Tells the reader what to type. */
  hint?: Text;
  /** Gives the reader a field of several lines. */
  multiline?: boolean;
  /** Laws hand the block's input to `generate`, as `like`. */
  followsInput?: boolean;
  /** From `structure`: how many values each operation takes, by its name. */
  operations?: Record<string, number>;
  /** From `structure`: whether an input is more than a list of values. */
  namesOperation?(raw: any): boolean;
}

/** One operation of a data structure's input, such as `["insert", 5]`. */
export type Call = [name: string, ...values: Value[]];

/** A data structure: a method for each operation, and `result` for the run's result. */
export type Instance = Record<string, (...values: any[]) => any>;

export interface StructureSettings extends Pick<InputKind, "generate" | "arrangements"> {
  options?: Algorithm["options"];
  /** May `refuse` an operation's values. */
  check?(name: string, ...values: any[]): void;
}

/** For `record(algorithm, request)` of recorder/record.js. */
export interface Request {
  type?: string;
  language: Language;
  /** As the block or the reader wrote it. */
  input: any;
  options?: Record<string, any>;
  /**
   * The listing's named lines. Without them a step's line is that of the last `atLine`: the linker
   * turns each call `f(a, b)` of algorithm.js into `f(a, atLine(LINE, b))`, and `f()` into
   * `(atLine(LINE), f())`, with `atLine` of "kreide".
   */
  lines?: Record<string, number> | null;
  /** Count, but keep no steps: for laws. */
  quiet?: boolean;
  /** Adds the recording's `outline`. */
  outline?: boolean;
}

// ---- Pages: runtime/build/templates/page.html.jinja ----

/** A list of steps or rows, by src/widget/pack/. */
export type Packed = [shapes: string[], order: number[], atoms: string];

/** What the player needs of a recording. */
export type Shown = Omit<Recording, "version" | "type" | "input" | "result" | "counters">;

export interface PageData<One = Omit<Shown, "steps" | "rows"> & { steps: Packed; rows: Packed }> {
  recordings: One[];
  /** Each checked claim, and for which inputs it holds. */
  claims: string[][];
  /** Absent where the reader cannot give an input. */
  editor?: Editor;
  /** Absent where the listing comes in one programming language only. */
  codes?: Code[];
}

/** A programming language's name, and its line for each `line` of a step that differs there. */
export type Code = [name: string, lines: Record<number, number>];

export interface Claim {
  /** As the author wrote it: "swaps == inversions(input)" or "compares = 43". */
  text: string;
  /** How many inputs a law was tried on; absent for an `expect` about the authored input. */
  inputs?: number;
  /** In the reader's language. */
  arrangement?: string;
}

/** The input and each option, as the reader would type them. */
export type Fields = Record<string, string>;

export interface Editor {
  lines: Record<string, number> | null;
  fields: Fields;
  /** One for each field. */
  labels: string[];
  /** For each field with a menu, the labels of its values. */
  menus: Record<string, Record<string, string>>;
  arrangements: Record<string, string>;
  hint: string;
  multiline?: boolean;
  /** A data structure's buttons. */
  operations?: [name: string, label: string, arity: number][];
}

/** What the player asks of its worker: the fields as typed, or a new arrangement like them. */
export interface WorkerRequest {
  language: Language;
  lines: Record<string, number> | null;
  fields: Fields;
  /** The fields that the reader has left as they were. */
  untouched?: string[];
  arrangement?: string;
}

export type WorkerReply = { recorded: Shown; fields: Fields } | { error: string; field?: string };

/** What a link or a reload restores: short strings, such as `{input: "5 3 8", step: "7"}`. */
export type State = Record<string, string>;

/** What a player needs from the page around it. */
export interface Surroundings extends Pick<
  Shell,
  "root" | "announce" | "save" | "link" | "height"
> {
  /** Holds the highlighted listings, and the table that is printed. */
  fallback: Element | null;
}

/** The controls by which the reader gets another recording. */
export interface RecordingSource {
  element: HTMLElement;
  /** Loads the recording that a link names, at its step. */
  restore(state: State): void;
  /** Records another input with the present options, and reports an error or none. */
  change?(input: string, report: (error?: string) => void): void;
}

/** What `start` of "kreide/app" hands to a widget. */
export interface Shell<Data = any> {
  /** An empty element after the heading, which takes the fallback's place. */
  root: HTMLElement;
  data: Data;
  language: Language;
  /** Tells screen readers. */
  announce(text: string): void;
  /** Notes the state for links and reloads. */
  save(state: State): void;
  /** Calls back whenever a link or a reload brings a state. It comes from outside: check it. */
  onRestore(restore: (state: State) => void): void;
  /** The address of the article, or of the widget alone, with the saved state. */
  link(): string;
  /** How many pixels of the page the reader can see at once. */
  height(): number;
}

declare global {
  /** The groups that the script names; see `catalogue` of "kreide". */
  var kreideCatalogue: Record<string, Record<string, any>>;
}
