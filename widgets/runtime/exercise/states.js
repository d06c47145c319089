// Asks for a data structure after each operation.

import { hasCells, writeNodes } from "../../views/nodes/notation.js";
import { branchOf, writeTree } from "../../views/tree/notation.js";
import { catalogue, translate } from "../recorder/text.js";

/** @import { Language, Recording } from "../../types" */
/** @import { Exercise, Panels, States } from "./types" */

const TEXTS = catalogue("runtime.exercise");

/**
 * How a student types the state of each view. A run's first panel in this order is asked for.
 * @type {Record<string, (state: any) => string>}
 */
const WRITERS = {
  tree: (state) => writeTree(branchOf(state)),
  nodes: writeNodes,
  array: ({ values }) => values.map((/** @type {unknown} */ value) => value ?? "-").join(" "),
  queue: ({ items }) => items.map((/** @type {unknown[]} */ item) => item[1]).join(" "),
  slots: (state) => WRITERS.array(state),
  list: ({ row }) => row.flatMap((/** @type {unknown[]} */ node) => node[1] ?? []).join(" "),
};

/** @type {(text: string) => string[]} Names and numbers, and each bracket or bar by itself. */
export const wordsIn = (text) => text.match(/[()[\]{}|]|[^\s,;()[\]{}|]+/g) ?? [];

/** @type {(run: Recording) => Panels} */
export const lastPanels = (run) => run.outline?.views ?? run.steps[run.steps.length - 1].views;

/**
 * The operations that are asked about, each with the panels that it leaves behind.
 * @type {(exercise: Exercise, run: Recording) => {name: string, first: number, panels: Panels}[]}
 */
export const outcomesOf = (exercise, { operations = [], outline, steps }) =>
  operations
    .map(({ name, first, last }, k) => ({
      name,
      first,
      panels: outline?.outcomes[k] ?? steps[last].views,
    }))
    .filter(({ name }) => exercise.asksAfter?.(name) ?? true);

/** @type {(exercise: Exercise, run: Recording, language: Language) => States | undefined} */
export function statesOf(exercise, run, language) {
  const outcomes = outcomesOf(exercise, run);
  const isWanted =
    exercise.after || exercise.write || !(exercise.rows || run.rows.some((row) => row.values));
  if (!outcomes.length || !isWanted) return;
  const panels = lastPanels(run);
  const names = Object.keys(panels);
  const usual = Object.keys(WRITERS).flatMap((view) =>
    names.filter((name) => panels[name].view === view),
  );
  const panel = exercise.after ?? (exercise.write ? names : usual)[0];
  if (!panel) return;
  const view = panels[panel]?.view;
  const write = exercise.write ?? WRITERS[view];
  if (!view || !write) {
    throw new Error(
      `exercise.js must name one of ${names.join(", ")} in \`after\`, with a \`write\` for it`,
    );
  }
  const all = outcomes.map(({ panels }) => /** @type {any} */ (panels[panel]));
  const isNodes = write === WRITERS.nodes;
  const isForest = isNodes && all.some(({ roots }) => roots.length > 1);
  const isByLevel = isNodes && all.some(hasCells);
  const isTree = write === WRITERS.tree || (isNodes && !isForest && !isByLevel);
  const lines = outcomes.map(({ name, first }, k) => ({
    label: name,
    answer: write(all[k]) || "-",
    step: first,
  }));
  const notations = [
    isByLevel && TEXTS.levelNotation,
    isForest && TEXTS.forestNotation,
    isNodes && all.some(({ colours }) => colours) && TEXTS.redNotation,
    isTree ? TEXTS.treeNotation : TEXTS.listNotation,
  ];
  const notation = exercise.notation ?? notations.find(Boolean);
  return { panel, notation: translate(notation, language), isTree, lines };
}
