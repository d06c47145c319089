// The module "kreide/graph": a graph whose nodes are visited and whose edges are followed.

import { catalogue, count, emit, offerCounters, order } from "kreide";
import { DiagramView } from "../parts/coloured.js";

export { goalNode, graphs, startNode } from "./input.js";
export { directedGraphs, signedGraphs, undirectedGraphs } from "../graph-kinds/input.js";
export {
  arcsOf,
  cycleBefore,
  edgesOf,
  everywhere,
  pathText,
  pathTo,
  predecessors,
} from "./paths.js";

/** @import { Cue, Question, Value } from "../../types" */
/** @import { Look } from "../parts/coloured.js" */
/** @import { Edge, GraphState } from "../states" */

const TEXTS = catalogue("views.graph");

/** @extends {DiagramView<GraphState>} */
class RecordedGraph extends DiagramView {
  /**
   * Where the edges from a node lead, each with its weight, in ascending order.
   * @param {Value} id
   * @returns {[any, any][]}
   */
  neighbours(id) {
    const { edges, directed } = this.panel.state;
    /** @type {[Value, any][]} */
    const ends = [];
    for (const edge of edges) {
      if (edge[0] === id) ends.push([edge[1], edge[2]]);
      else if (edge[1] === id && !directed) ends.push([edge[0], edge[2]]);
    }
    return ends.sort((a, b) => order(a[0], b[0]));
  }

  /**
   * A step that counts as a visit. Sentences can use {u} and `facts`.
   * @param {Value} u
   * @param {Cue} [cue]
   * @param {Record<string, any>} [facts]
   */
  visit(u, cue, facts) {
    count("visits");
    this.mark(u);
    emit("visit", cue, TEXTS.visit, { u, ...facts }, { view: this.panel.name, answer: [u] });
  }

  /**
   * A step that counts as a look at an edge. Sentences can use {u}, {v} and `facts`.
   * @param {Value} u
   * @param {Value} v
   * @param {Cue} [cue]
   * @param {Record<string, any>} [facts]
   * @param {Question} [ask]
   */
  follow(u, v, cue, facts, ask) {
    count("edges");
    this.mark(u);
    this.mark(v, "partner");
    this.markEdge(u, v, "partner");
    emit("follow", cue, TEXTS.follow, { u, v, ...facts }, ask);
  }

  /**
   * An edge without direction has one key, whichever way it is walked.
   * @param {Value} from
   * @param {Value} to
   */
  edgeKey(from, to) {
    const { edges, directed } = this.panel.state;
    const asGiven = directed || edges.some((edge) => edge[0] === from && edge[1] === to);
    return asGiven ? super.edgeKey(from, to) : super.edgeKey(to, from);
  }
}

/**
 * Shows a graph. `nodes` may be left out where every node has an edge.
 * @param {Partial<GraphState> & {edges: Edge[]}} shape
 * @param {Look} [look]
 */
export function graph(shape, look = {}) {
  const ends = shape.edges.flatMap((edge) => [edge[0], edge[1]]);
  const nodes = [...new Set([...(shape.nodes ?? []), ...ends])];
  offerCounters("visits", "edges");
  return new RecordedGraph({ view: "graph", ...shape, nodes }, look);
}
