import { catalogue } from "kreide";

/** @import { NodesState } from "../../views/states" */

const TEXTS = catalogue("types.trie");

export const { brief, notation, summaryNotation } = TEXTS.exercise;
export const size = 5;
export const counters = { nodes: TEXTS.exercise.nodes };

/** @param {string} operation */
export const asksAfter = (operation) => /^(insert|delete)/.test(operation);

/** @param {import("../../types").Recording} run */
export const suits = ({ counters, operations = [] }) =>
  counters.words >= 3 && counters.nodes >= 8 && operations.every(({ name }) => asksAfter(name));

/** @param {NodesState} state */
export function write({ roots, children, labels, notes }) {
  /** @type {(id: any) => string} */
  const below = (id) => (children[id] ?? []).map(branch).join(", ");
  /** @type {(id: any) => string} */
  const branch = (id) =>
    `${labels[id]}${notes?.[id] ? "*" : ""}${children[id] ? `(${below(id)})` : ""}`;
  return below(roots[0]);
}

/** @param {NodesState} state */
export function summary({ children, labels }) {
  const degrees = Object.keys(labels).map((id) => children[id]?.length ?? 0);
  return [
    [TEXTS.labels.nodes, degrees.length],
    [TEXTS.exercise.leaves, degrees.filter((degree) => !degree).length],
    [TEXTS.exercise.forks, degrees.filter((degree) => degree > 1).length],
  ];
}
