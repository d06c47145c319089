// Paths and edges as plain lists, for algorithms on graphs.

/** @import { Graph } from "./input.js" */

/**
 * The edges as arrows, in their order: one without direction counts each way.
 * @param {Graph} graph
 * @returns {[string, string, any][]}
 */
export const arcsOf = ({ edges, directed }) =>
  edges.flatMap(([u, v, weight]) => {
    /** @type {[string, string, any][]} */
    const both = [
      [u, v, weight],
      [v, u, weight],
    ];
    return directed || u === v ? [both[0]] : both;
  });

/** @type {(path: string[]) => [string, string][]} Each node with the next. */
export const edgesOf = (path) => path.slice(1).map((v, k) => [path[k], v]);

/** @type {(path: string[]) => string} */
export const pathText = (path) => path.join(" → ");

/**
 * The path that a map of predecessors gives for a node. Where they go round in a circle, the path
 * starts with that cycle, whose first node stands in it twice.
 * @type {(end: string, before: Map<string, string>) => string[]}
 */
export function pathTo(end, before) {
  const path = [end];
  for (let u = before.get(end); u !== undefined; u = before.get(u)) {
    path.unshift(u);
    if (path.includes(u, 1)) break;
  }
  return path;
}

/** The cycle into which a node's predecessors lead. @type {typeof pathTo} */
export function cycleBefore(end, before) {
  const path = pathTo(end, before);
  return path.slice(0, path.lastIndexOf(path[0]) + 1);
}

/**
 * The predecessor of each node that a breadth-first search reaches, apart from its start.
 * @type {(start: string, endsOf: (node: string) => string[]) => Map<string, string>}
 */
export function predecessors(start, endsOf) {
  const [before, reached] = [new Map(), new Set([start])];
  for (const u of reached) {
    for (const v of endsOf(u)) {
      if (!reached.has(v)) before.set(v, u);
      reached.add(v);
    }
  }
  return before;
}

/** @type {(nodes: string[], value: any) => Record<string, any>} The same entry for each node. */
export const everywhere = (nodes, value) => Object.fromEntries(nodes.map((v) => [v, value]));
