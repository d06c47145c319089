// The states of the two views that only listings use. src/tracer/present/ makes them.

import type { Role, ViewState } from "../../types";

export interface ObjectsState extends ViewState {
  /** The nodes form lists: they stand in one row, which may wrap. */
  chain: boolean;
  /** By the object's number: its text, column and depth. */
  nodes: Record<string, [string, number, number]>;
  /** From, which of that node's links it is, to, and a label. */
  edges: [number, number, number, string][];
  /** The variables that refer to a node. */
  notes: Record<string, string>;
  /** By node, and by "from.link" for an edge. */
  marks: Record<string, Role>;
}

export interface OutputState extends ViewState {
  lines: string[];
}
