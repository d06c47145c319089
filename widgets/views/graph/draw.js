// A graph: edges with their labels, and nodes with their notes.

import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { RADIUS, drawBox, drawTag, entry, labelOf, noted, roleOf } from "../parts/shapes.js";
import { merged } from "./layout.js";
import "./style.css";

export { layout } from "./layout.js";

/** @import { Child, Language } from "../../types" */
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
  /** @type {Child[][]} */
  const [lines, labels, nodes, tags] = [[], [], [], []];
  merged(state.edges).forEach((edge, key) => {
    const link = links.get(key);
    if (!link) return;
    const role = roleOf(state, key);
    const d = link.line + (directed ? link.neck : link.end);
    const name =
      picksEdges &&
      noted(
        `${labelOf(state, edge[0])} ${directed ? "→" : "–"} ${labelOf(state, edge[1])}`,
        edge[2],
      );
    lines.push(
      h(
        "g",
        name ? { key, class: role, pick: key, name } : { key, class: role },
        picksEdges && h("path", { class: "reach", d: `${d}M${link.spot}m-1-1l2 2` }),
        h("path", { class: `link ${role}`, d }),
        directed && h("path", { class: "head", d: link.head() }),
      ),
    );
    labels.push(drawTag(key, edge[2], link.spot, Number(edge[2]) < 0 ? `negative ${role}` : role));
  });
  state.nodes.forEach((id) => {
    const { at, size } = /** @type {Box} */ (boxes.get(id));
    const role = roleOf(state, id);
    const name = labelOf(state, id);
    const attrs = { key: id, at, class: role, pick: picksEdges ? undefined : id, name };
    nodes.push(drawBox(attrs, name, size, RADIUS));
    tags.push(drawTag(`${id}`, entry(state.notes, id), notes.get(id) ?? at, `note ${role}`));
  });
  return [lines, labels, nodes, tags].map((layer) => h("g", { at: origin }, layer));
}

/**
 * Each node with its note, and where its edges lead.
 * @type {(state: GraphState, language: Language) => string}
 */
export const describe = (state, language) =>
  state.nodes
    .map((id) => {
      /** @type {string[]} */
      const ends = [];
      state.edges.forEach((edge) => {
        const end = edge[0] === id ? edge[1] : edge[1] === id && !state.directed ? edge[0] : null;
        if (end !== null) ends.push(noted(labelOf(state, end), edge[2]));
      });
      const node = noted(labelOf(state, id), entry(state.notes, id));
      if (!ends.length) return `${node}.`;
      return translate(TEXTS.leadsTo, language, { node, ends: ends.join(", ") });
    })
    .join(" ");
