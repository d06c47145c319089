// A graph as its author writes it, with no algorithm.

import { catalogue, count, refuse } from "kreide";
import { graph, graphs } from "kreide/graph";
import { partsOf } from "../../views/graph/notation.js";

/** @import { Option } from "../../types" */
/** @import { Graph } from "../../views/graph/input.js" */

const TEXTS = catalogue("types.graph");

export const { title } = TEXTS;
export const still = true;
export const example = "A-B 7, A-C 2, B-C 3, B-D 2, C-D 8";
export const inputKind = graphs({ labelled: true });
export const counters = ["nodes", "edges"];

/** @type {Record<string, Option>} */
export const options = {
  mark: {
    default: [],
    read: (raw, /** @type {Graph} */ { nodes, edges, directed }) =>
      partsOf(`${raw}`).map(({ part, u = "", v }) => {
        const joins = (/** @type {unknown[]} */ [from, to]) =>
          (from === u && to === v) || (!directed && from === v && to === u);
        if (v ? !edges.some(joins) : !nodes.includes(u)) refuse(TEXTS.notThere, { part });
        return v ? [u, v] : [u];
      }),
  },
  places: {
    default: null,
    read(raw, /** @type {Graph} */ { nodes }) {
      const isPlace = (/** @type {any} */ place) =>
        Array.isArray(place) && place.length === 2 && place.every(Number.isFinite);
      const odd = nodes.find((node) => !isPlace(raw[node]));
      if (odd) refuse(TEXTS.noPlace, { node: odd });
      const part = Object.keys(raw).find((node) => !nodes.includes(node));
      return part ? refuse(TEXTS.notThere, { part }) : raw;
    },
  },
};

/** @type {(input: Graph, options: Record<string, any>) => Graph} */
export function run(input, { mark, places }) {
  const g = graph({ ...input, places: places ?? undefined });
  for (const [u, v] of mark) {
    if (v) g.paintEdge(u, v, "focus");
    else g.paint(u, "focus");
  }
  count("nodes", input.nodes.length);
  count("edges", input.edges.length);
  return input;
}
