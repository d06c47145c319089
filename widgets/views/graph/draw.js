// A graph: edges with their labels, and nodes with their notes.

import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { RADIUS, drawBox, drawTag, entry, labelOf, noted, roleOf } from "../parts/shapes.js";
import { merged } from "./layout.js";
import "./style.css";

export { layout } from "./layout.js";

/** @import { Language } from "../../types" */
/** @import { GraphState } from "../states" */
/** @import { Box } from "./curves.js" */
/** @import { Arrangement } from "./layout.js" */

const TEXTS = catalogue("views.graph");

/**
 * @param {GraphState} state
 * @param {ReturnType<typeof import("./layout.js").layout>} layout
 */
export function draw(state, { byPlaces }) {
  const { origin, boxes, links, notes } = /** @type {Arrangement} */ (byPlaces.get(state.places));
  const { directed, picksEdges } = state;
  const edges = [...merged(state.edges)].map(([key, edge]) => {
    const [link, role] = [links.get(key), roleOf(state, key)];
    if (!link) return [];
    const d = link.line + (directed ? link.neck : link.end);
    const name = `${labelOf(state, edge[0])} ${directed ? "→" : "–"} ${labelOf(state, edge[1])}`;
    return [
      h(
        "g",
        { key, class: role, ...(picksEdges && { pick: key, name: noted(name, edge[2]) }) },
        picksEdges && h("path", { class: "reach", d: `${d}M${link.spot}m-1-1l2 2` }),
        h("path", { class: `link ${role}`, d }),
        directed && h("path", { class: "head", d: link.head }),
      ),
      drawTag(key, edge[2], link.spot, Number(edge[2]) < 0 ? `negative ${role}` : role),
    ];
  });
  const nodes = state.nodes.map((id) => {
    const { at, size } = /** @type {Box} */ (boxes.get(id));
    const [role, name] = [roleOf(state, id), labelOf(state, id)];
    return [
      drawBox(
        { key: id, at, class: role, pick: picksEdges ? undefined : id, name },
        name,
        size,
        RADIUS,
      ),
      drawTag(`${id}`, entry(state.notes, id), notes.get(id) ?? at, `note ${role}`),
    ];
  });
  const layers = [edges, nodes].flatMap((pairs) => [0, 1].map((k) => pairs.map((pair) => pair[k])));
  return layers.map((layer) => h("g", { at: origin }, layer));
}

/**
 * Each node with its note, and where its edges lead.
 * @type {(state: GraphState, language: Language) => string}
 */
export const describe = (state, language) =>
  state.nodes
    .map((id) => {
      const ends = state.edges
        .filter(([from, to]) => from === id || (to === id && !state.directed))
        .map(([from, to, label]) => noted(labelOf(state, from === id ? to : from), label));
      const node = noted(labelOf(state, id), entry(state.notes, id));
      if (!ends.length) return `${node}.`;
      return translate(TEXTS.leadsTo, language, { node, ends: ends.join(", ") });
    })
    .join(" ");
