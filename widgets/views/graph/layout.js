// Lays out all steps of a graph together, so that a node moves only when its `places` entry does.

import { entry, largest, nodeSize, tagWidth, versions, widestTag } from "../parts/shapes.js";
import { border, move, outlineOf, roomiest, route } from "./curves.js";
import { distance, spread } from "./spread.js";

/** @import { Room, Value } from "../../types" */
/** @import { Edge, GraphState } from "../states" */
/** @import { Box, Outline } from "./curves.js" */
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

/** The least coordinates, and how far the points spread. @type {(points: Point[]) => number[]} */
function frameOf(points) {
  const { left, right, top, bottom } = outlineOf(points);
  return points.length ? [left, top, right - left, bottom - top] : [0, 0, 0, 0];
}

/**
 * The edges by their keys; those between the same nodes become one, with all their labels.
 * @param {Edge[]} edges
 */
export function merged(edges) {
  /** @type {Map<string, Edge>} */
  const byKey = new Map();
  edges.forEach((edge) => {
    const key = edge[0] + ">" + edge[1];
    const old = byKey.get(key)?.[2];
    byKey.set(key, old === undefined ? edge : [edge[0], edge[1], `${old}, ${edge[2] ?? ""}`]);
  });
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
  /** @type {number[][]} */
  const neighbours = nodes.map(() => []);
  edges.forEach((edge) => {
    const from = nodes.indexOf(edge[0]);
    const to = nodes.indexOf(edge[1]);
    neighbours[from]?.push(to);
    neighbours[to]?.push(from);
  });
  const points = places
    ? nodes.map((id, k) => entry(places, id) ?? /** @type {Point} */ ([k, -1]))
    : spread(neighbours);

  // The two nodes that are closest set the scale.
  const unit = largest(points, (a) => largest(points, (b) => 1 / (distance(a, b) || Infinity)));
  const label = largest(edges, (edge) => tagWidth(edge[2]));
  const [wide, high] = AXES.map((axis) => 2 * largest(sizes, (size) => size[axis]));
  const column = unit * (wide + LINK + label);
  const free = width - wide - 2 * (widestTag(states, "notes") + MARGIN);
  const row = unit * (high + LINK + (label && TAG));
  const freeHeight = height - high - 2 * (TAG + 2 * MARGIN);
  const [, , across, down] = frameOf(points);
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
  /** @type {Outline[]} All that labels should keep clear of. */
  const taken = [];
  /** @type {Map<string, ReturnType<typeof route>>} */
  const links = new Map();
  edges.forEach((edge, key) => {
    const from = /** @type {Box} */ (boxes.get(edge[0]));
    const to = /** @type {Box} */ (boxes.get(edge[1]));
    const link = route(from, to, all, edges.has(edge[1] + ">" + edge[0]));
    links.set(key, link);
    taken.push(link.outline);
  });

  /** @type {(box: Box) => Outline} */
  function take({ at, size }) {
    const points = NOTE_SPOTS.map((way) => move(at, [way[0] * size[0], way[1] * size[1]], 1));
    return taken[taken.push(outlineOf(points)) - 1];
  }
  /** @type {<T>(spots: T[], place: (spot: T) => Point, width: number, owner: Outline) => Point} */
  function settle(spots, place, width, owner) {
    if (!width) return place(spots[0]);
    const size = [width / 2, TAG / 2];
    const at = roomiest(spots, place, size, taken, owner);
    take({ at, size });
    return at;
  }
  const outlines = all.map(take);
  links.forEach((link, key) => {
    link.spot = settle(LABEL_SPOTS, link.along, tagWidth(edges.get(key)?.[2]), link.outline);
  });
  const maps = versions(states, "notes");
  const notes = new Map(
    [...boxes.keys()].map((id, k) => {
      const width = largest(maps, (map) => tagWidth(entry(map, id)));
      /** @type {(way: Point) => Point} */
      const beside = (way) =>
        move(border(all[k], way), [way[0] * (width / 2 + 3), way[1] * (TAG / 2 + 2)], 1);
      return [id, settle(NOTE_SPOTS, beside, width, outlines[k])];
    }),
  );

  const [left, top, across, down] = frameOf(
    taken.flatMap(({ left, top, right, bottom }) => [
      [left, top],
      [right, bottom],
    ]),
  );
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
