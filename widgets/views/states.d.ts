// The states of the views beyond array, stack and variables, as they stand in a recording's steps.

import type { Role, Value, ViewState } from "../types";

export interface Coloured extends ViewState {
  /** Roles in this step. They win over `paint`, which lasts. */
  marks?: Record<Value, Role>;
  paint?: Record<Value, Role>;
}

/** Roles are by node id, and by "from>to" for an edge. Predict mode picks node ids. */
export interface Diagram extends Coloured {
  /** What a node shows; "\n" starts a new line. Default: its id. */
  labels?: Record<Value, Value>;
  /** Small text beside a node: a distance, bounds, the variables that point to it. */
  notes?: Record<Value, Value | null>;
}

/** From, to, and a label such as a weight. Loops and edges in both directions are fine. */
export type Edge = [Value, Value, Value?];

export interface GraphState extends Diagram {
  nodes: Value[];
  /** Several edges from one node to another share an arrow. */
  edges: Edge[];
  directed?: boolean;
  /** Predict mode picks edges, by "from>to", in place of nodes. */
  picksEdges?: boolean;
  /** The column and row of every node, in place of the automatic layout; fractions are fine. */
  places?: Record<Value, [number, number]>;
}

/** The labels of its edges are their capacities. */
export interface FlowState extends GraphState {
  /** By "from>to"; nothing flows along an edge that is missing here. */
  flows: Record<string, number>;
  /** Shows what can still be sent, in place of what flows. */
  residual?: boolean;
}

/** Roles and picks are by a cell's name, such as "C4". */
export interface MazeState extends Coloured {
  /** "#" is a wall, "S" the start, "G" the goal, and "." is free. */
  rows: string[];
  /** Row by row, so that steps share most of them: each cell's lasting role, and its text. */
  cells: [Role, Value?][][];
  /** The cells along which a line is drawn. */
  path?: string[];
  /** The maze is the widget's input, and the reader may change it in the picture. */
  drawable?: boolean;
}

export interface TreeState extends Diagram {
  root: Value | null;
  /** In order; null keeps a place free, so `[null, 7]` is a right child alone. */
  children: Record<Value, (Value | null)[]>;
  /** The label of the edge that leads to a node. */
  edges?: Record<Value, Value>;
}

/** Made by `treeOf`. A node with a list as its label has a cell for each key, named "id:index". */
export interface NodesState extends Omit<TreeState, "root" | "labels">, Coloured {
  roots: Value[];
  children: TreeState["children"];
  labels: Record<Value, Value | Value[]>;
  colours?: Record<Value, "red" | "black">;
  /** Left and right children, which stand in the order of their keys. */
  binary?: boolean;
}

/** Roles and picks are by "row,column", both from 0. */
export interface GridState extends Coloured {
  /** Rows may differ in length. Null is an empty cell. */
  cells: (Value | null)[][];
  /** The headings. Default: the indices. */
  rows?: Value[];
  columns?: Value[];
}

/** Roles and picks are "t3" for a place in the text, and "p0" for one in the pattern. */
export interface PatternState extends Coloured {
  text: string[];
  pattern: string[];
  /** The place in the text below which the pattern starts. */
  shift: number;
  /** The place in the pattern that this step compares. */
  compared?: number;
}

/** Pieces, roles and picks are by "row,column", both from 0. */
export interface ChessboardState extends Coloured {
  size: number;
  pieces: Record<string, Value>;
  /** Two squares to connect. */
  line?: string[];
}

/** Roles and picks are by an item's id. */
export interface QueueState extends Coloured {
  /** Front first: a unique id, the value, and a note such as its priority. */
  items: [Value, Value, Value?][];
}

/** Roles, notes and picks are by index. */
export interface SlotsState extends Coloured {
  /** Null is a free place. */
  values: (Value | null)[];
  /** Each value's identity, by which it glides. In `old`, null once it has been copied. */
  ids: (number | null)[];
  /** The array that is being replaced. */
  old?: Pick<SlotsState, "values" | "ids"> | null;
  /** How many arrays came before this one. */
  generation: number;
  ring?: boolean;
  pointers?: Record<string, number>;
  notes?: Record<number, Value | null>;
}

/** An id such as "#3", and a value. */
export type Link = [string, Value];

/** Roles are by a bucket's index or a link's id, and picks by index. */
export interface BucketsState extends Coloured {
  chains: Link[][];
  /** Those that have left the old table, and are not yet in the new one. */
  waiting: Link[];
}

/** Roles and picks are by a node's id. That of the arrow from it is "id>". */
export interface ListState extends Coloured {
  /** The nodes that the first variable leads to: each with its id, its value and its successor. */
  row: [number, Value | null, number | null][];
  /** Those that only other variables lead to. */
  loose: ListState["row"];
  pointers: Record<string, number | null>;
}

export interface ObjectsState extends ViewState {
  /** The nodes form lists: they stand in one row, which may wrap. */
  chain: boolean;
  /** By the object's number: its text, column and depth. */
  nodes: Record<string, [string, number, number]>;
  /** From, which of that node's links it is, to, a label, and whether it only leads back. */
  edges: [number, number, number, string, boolean?][];
  /** The variables that refer to a node. */
  notes: Record<string, string>;
  /** By node, and by "from.link" for an edge. */
  marks: Record<string, Role>;
}

/** Roles are by an entry's index. */
export interface MapState extends Coloured {
  keys: string[];
  values: (Value | null)[];
}

export interface OutputState extends ViewState {
  lines: string[];
}
