// What a flow leaves of a network's capacities.

/** @import { Value } from "../../types" */
/** @import { FlowState } from "../states" */

/** @type {(state: FlowState, from: Value, to: Value) => number} */
export const flowOf = ({ flows }, from, to) => flows[`${from}>${to}`] ?? 0;

/**
 * An arrow each way between all neighbours, with how much more it can carry: its spare capacity,
 * and what can be taken back of the flow against it. That may be nothing.
 * @param {FlowState} state
 * @returns {[Value, Value, number][]}
 */
export function spareOf(state) {
  /** @type {Map<string, [Value, Value, number]>} */
  const arrows = new Map();
  /** @type {(from: Value, to: Value, amount: number) => void} */
  function add(from, to, amount) {
    const key = `${from}>${to}`;
    arrows.set(key, [from, to, (arrows.get(key)?.[2] ?? 0) + amount]);
  }
  for (const [from, to, capacity] of state.edges) {
    if (from === to) continue;
    add(from, to, Number(capacity) - flowOf(state, from, to));
    add(to, from, flowOf(state, from, to));
  }
  return [...arrows.values()];
}
