// Lays out all steps of a graph together, so that a node moves only when its `places` entry does.

import { entry, largest, nodeSize, tagWidth, versions, widestTag } from "../parts/shapes.js";
import { border, move, roomiest, route } from "./curves.js";
import { distance, spread } from "./spread.js";

/** @import { Room, Value } from "../../types" */
/** @import { Edge, GraphState } from "../states" */
/** @import { Box } from "./curves.js" */
/** @import { Point } from "./spread.js" */

/** The least length of an edge beside its label, and by how much spare room may stretch it. */
const LINK = 22;
const STRETCH = 1.6;
/** A graph that lies lengthwise is low, and can afford more height. */
const AIR = 1.2;
/** Rows move this much closer before a graph outgrows its height. */
const SQUEEZE = 0.72;
const MARGIN = 4;
const TAG = 14;
/** Where along an edge its label may stand, and in which direction from a node its note. */
const LABEL_SPOTS = [0.5, 0.38, 0.62, 0.26, 0.74];
/** @type {Point[]} */
// prettier-ignore
const NOTE_SPOTS = [[0, -1], [0, 1], [0.7, -0.7], [-0.7, -0.7], [0.7, 0.7], [-0.7, 0.7], [1, 0], [-1, 0]];
const AXES = [0, 1];

/** The least coordinates, across and down. @type {(points: Point[]) => number[]} */
const corner = (points) =>
  AXES.map((axis) => points.reduce((low, p) => Math.min(low, p[axis]), points[0]?.[axis] ?? 0));

/** How far the points spread, across and down. @type {(points: Point[]) => number[]} */
const extent = (points) => corner(points).map((low, axis) => largest(points, (p) => p[axis] - low));

/**
 * The edges by their keys; those between the same nodes become one, with all their labels.
 * @param {Edge[]} edges
 */
export function merged(edges) {
  /** @type {Map<string, Edge>} */
  const byKey = new Map();
  for (const [from, to, label] of edges) {
    const old = byKey.get(`${from}>${to}`)?.[2];
    byKey.set(`${from}>${to}`, [from, to, old === undefined ? label : `${old}, ${label ?? ""}`]);
  }
  return byKey;
}

/**
 * Where each node stands, and its size.
 * @param {GraphState[]} states
 * @param {Edge[]} edges
 * @param {Room} room
 * @param {GraphState["places"]} places
 * @returns {Map<Value, Box>}
 */
function boxesOf(states, edges, { width, height = Infinity }, places) {
  const nodes = [...new Set(versions(states, "nodes").flat())];
  const maps = versions(states, "labels");
  const sizes = nodes.map((id) =>
    AXES.map((axis) => largest(maps, (labels) => nodeSize(`${entry(labels, id) ?? id}`)[axis])),
  );
  /** @type {(id: Value) => number[]} */
  const neighbours = (id) =>
    edges.flatMap(([a, b]) => (a === id || b === id ? nodes.indexOf(a === id ? b : a) : []));
  const points = places
    ? nodes.map((id, k) => entry(places, id) ?? /** @type {Point} */ ([k, -1]))
    : spread(nodes.map(neighbours));

  // The two nodes that are closest set the scale.
  const unit = largest(points, (a) => largest(points, (b) => 1 / (distance(a, b) || Infinity)));
  const label = largest(edges, (edge) => tagWidth(edge[2]));
  const [wide, high] = AXES.map((axis) => 2 * largest(sizes, (size) => size[axis]));
  const column = unit * (wide + LINK + label);
  const free = width - wide - 2 * (widestTag(states, "notes") + MARGIN);
  const row = unit * (high + LINK + (label && TAG));
  const freeHeight = height - high - 2 * (TAG + 2 * MARGIN);
  const [across, down] = extent(points);
  /** By what factor the graph is too large. @type {(x: number, y: number) => number} */
  const excess = (x, y) => Math.max(1, (x * column) / free) * Math.max(1, (y * row) / freeHeight);
  const upright = +(down < across && excess(down, across) < excess(across, down));
  const x = Math.max(column, Math.min(column * STRETCH, free / (upright ? down : across) || 0));
  const roomy = Math.min(row * (upright ? 1 : AIR), freeHeight / (upright ? across : down));
  const y = Math.max(row * SQUEEZE, roomy || 0);
  return new Map(
    points.map((point, k) => [
      nodes[k],
      { at: move([0, 0], [point[upright] * x, point[1 - upright] * y], 1), size: sizes[k] },
    ]),
  );
}

/**
 * @param {GraphState[]} states
 * @param {Room} room
 * @param {GraphState["places"]} places
 */
function arrange(states, room, places) {
  const edges = new Map(versions(states, "edges").flatMap((list) => [...merged(list)]));
  const boxes = boxesOf(states, [...edges.values()], room, places);
  const all = [...boxes.values()];
  const routes = [...edges].map(([key, [from, to, label]]) => {
    const [a, b] = [from, to].map((id) => /** @type {Box} */ (boxes.get(id)));
    return { key, label, ...route(a, b, all, edges.has(`${to}>${from}`)) };
  });

  /** @type {{points: Point[]}[]} All that labels should keep clear of. */
  const things = [...routes];
  /** @type {(box: Box) => {points: Point[]}} */
  function take({ at, size }) {
    const points = NOTE_SPOTS.map(([x, y]) => move(at, [x * size[0], y * size[1]], 1));
    return things[things.push({ points }) - 1];
  }
  /** @type {(spots: Point[], width: number, owner: object) => Point} */
  function settle(spots, width, owner) {
    if (!width) return spots[0];
    const size = [width / 2, TAG / 2];
    const others = /** @type {Point[]} */ ([]).concat(
      ...things.map((thing) => (thing === owner ? [] : thing.points)),
    );
    const at = roomiest(spots, size, others);
    take({ at, size });
    return at;
  }
  const outlines = all.map(take);
  const links = new Map(
    routes.map((link) => [
      link.key,
      { ...link, spot: settle(LABEL_SPOTS.map(link.along), tagWidth(link.label), link) },
    ]),
  );
  const maps = versions(states, "notes");
  const notes = new Map(
    [...boxes].map(([id, box], k) => {
      const width = largest(maps, (map) => tagWidth(entry(map, id)));
      const spots = NOTE_SPOTS.map(([x, y]) =>
        move(border(box, [x, y]), [x * (width / 2 + 3), y * (TAG / 2 + 2)], 1),
      );
      return [id, settle(spots, width, outlines[k])];
    }),
  );

  const points = things.flatMap((thing) => thing.points);
  const [[left, top], [across, down]] = [corner(points), extent(points)];
  const width = Math.max(room.width, across + 2 * MARGIN);
  const origin = move([-left, MARGIN - top], [width - across, 0], 0.5);
  return { width, height: down + 2 * MARGIN, origin, boxes, links, notes };
}

/**
 * One arrangement for each version of `places`. A node that a version leaves out stands where the
 * first version that has it puts it.
 * @param {GraphState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  const all = versions(states, "places");
  const first = all.some(Boolean) ? Object.assign({}, ...all.toReversed()) : undefined;
  /** @type {Map<string, ReturnType<typeof arrange>>} */
  const distinct = new Map();
  const byPlaces = new Map(
    all.map((own) => {
      const places = first && { ...first, ...own };
      const key = JSON.stringify(places);
      const arranged = distinct.get(key) ?? arrange(states, room, places);
      distinct.set(key, arranged);
      return [own, arranged];
    }),
  );
  const arrangements = [...distinct.values()];
  const width = largest(arrangements, (arranged) => arranged.width);
  return { width, height: largest(arrangements, (arranged) => arranged.height), byPlaces };
}

/** @typedef {ReturnType<typeof arrange>} Arrangement */
