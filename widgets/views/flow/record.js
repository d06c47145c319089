// The module "kreide/flow": a network with capacities, its flow, and its residual network.

import { catalogue, order } from "kreide";
import { arcsOf } from "../graph/paths.js";
import { DiagramView } from "../parts/coloured.js";
import { flowOf, spareOf } from "./residual.js";

export { edgesOf, pathText, pathTo, predecessors } from "../graph/paths.js";
export { networks, sinkNode, sourceNode } from "./input.js";

/** @import { Graph } from "../graph/input.js" */
/** @import { Look } from "../parts/coloured.js" */
/** @import { FlowState } from "../states" */

const TEXTS = catalogue("views.flow");

/** @extends {DiagramView<FlowState>} */
class RecordedNetwork extends DiagramView {
  /** @type {DiagramView<FlowState> | undefined} */
  residual;
  arrows = spareOf(this.panel.state);

  /**
   * Adds the residual network as a panel of its own, which follows every `send`.
   * @param {Look} [look]
   */
  showResidual(look) {
    const state = { ...this.panel.state, residual: true };
    this.residual = new DiagramView(state, { name: "residual", label: TEXTS.residual, ...look });
    return this.residual;
  }

  /** @type {(from: string, to: string) => number} */
  flow(from, to) {
    return flowOf(this.panel.state, from, to);
  }

  /** @type {(from: string, to: string) => number} How much more can be sent this way. */
  spare(from, to) {
    return this.arrows.find((arrow) => arrow[0] === from && arrow[1] === to)?.[2] ?? 0;
  }

  /**
   * Where more can be sent from a node, and how much, in ascending order.
   * @param {string} id
   * @returns {[any, number][]}
   */
  neighbours(id) {
    /** @type {[any, number][]} */
    const ends = this.arrows
      .filter((arrow) => arrow[0] === id && arrow[2])
      .map((arrow) => [arrow[1], arrow[2]]);
    return ends.sort((a, b) => order(a[0], b[0]));
  }

  /**
   * Sends more from one node to the next; no step. Flow the other way is taken back first.
   * @param {string} from
   * @param {string} to
   * @param {number} amount
   * @returns {number} How much was taken back.
   */
  send(from, to, amount) {
    if (!(amount >= 0 && amount <= this.spare(from, to))) {
      throw new RangeError(
        `from ${from} to ${to} there is room for ${this.spare(from, to)}, not ${amount}`,
      );
    }
    const back = Math.min(amount, this.flow(to, from));
    if (back) this.change(to, from, -back);
    if (amount > back) this.change(from, to, amount - back);
    const { edges, flows } = this.panel.state;
    /** @type {(ends: unknown[]) => boolean} */
    const isBetween = (ends) =>
      ends[0] === from ? ends[1] === to : ends[0] === to && ends[1] === from;
    const changed = spareOf({ ...this.panel.state, edges: edges.filter(isBetween) });
    this.arrows = [...this.arrows.filter((arrow) => !isBetween(arrow)), ...changed];
    this.residual?.panel.set({ flows });
    return back;
  }

  /** @type {(from: string, to: string, by: number) => void} */
  change(from, to, by) {
    this.enter("flows", this.edgeKey(from, to), this.flow(from, to) + by);
    this.markEdge(from, to, "swap");
  }
}

/**
 * Shows a network in which nothing flows yet. An edge without direction is an arrow each way.
 * @param {Partial<FlowState> & Pick<Graph, "edges">} shape
 * @param {Look} [look]
 */
export function network(shape, look = {}) {
  const edges = arcsOf({ directed: true, ...shape, nodes: [] });
  const nodes = [...new Set([...(shape.nodes ?? []), ...edges.flatMap(([u, v]) => [u, v])])];
  const state = { view: "flow", flows: {}, ...shape, nodes, edges, directed: true };
  return new RecordedNetwork(state, { label: TEXTS.label, ...look });
}
