// A network as a graph whose edges read "flow/capacity", or as its residual network.

import {
  describe as describeGraph,
  draw as drawGraph,
  layout as layoutGraph,
} from "../graph/draw.js";
import { flowOf, spareOf } from "./residual.js";

/** @import { Language, Room } from "../../types" */
/** @import { Edge, FlowState, GraphState } from "../states" */

/**
 * An edge that carries something is thick, unless it has a colour of its own.
 * @param {FlowState} state
 * @returns {GraphState}
 */
function asGraph(state) {
  if (state.residual) return { ...state, edges: spareOf(state).filter(([, , spare]) => spare) };
  const used = Object.keys(state.flows).filter((key) => state.flows[key]);
  return {
    ...state,
    edges: state.edges.map(([u, v, capacity]) => [u, v, `${flowOf(state, u, v)}/${capacity}`]),
    paint: { ...Object.fromEntries(used.map((key) => [key, "done"])), ...state.paint },
  };
}

/**
 * Every label gets the room of a full edge, so that both pictures of a network are alike.
 * @param {FlowState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  const capacities = states[0].edges.map((edge) => Number(edge[2]));
  const most = Math.max(0, ...capacities);
  const shown = states.flatMap((state) => asGraph(state).edges);
  /** @type {Map<string, Edge>} */
  const byKey = new Map(shown.map(([u, v]) => [`${u}>${v}`, [u, v, `${most}/${most}`]]));
  const edges = [...byKey.values()];
  return layoutGraph(
    states.map((state) => ({ ...state, edges })),
    room,
  );
}

/** @type {(state: FlowState, frame: ReturnType<typeof layout>) => ReturnType<typeof drawGraph>} */
export const draw = (state, frame) => drawGraph(asGraph(state), frame);

/** @type {(state: FlowState, language: Language) => string} */
export const describe = (state, language) =>
  `${state.label}: ${describeGraph(asGraph(state), language)}`;
