// Arranges linked objects as a list or as trees. Each is drawn once, so sharing and cycles show as arrows.

import { columnsOf } from "../parts/tidy.js";

/** @import { Place } from "../parts/tidy.js" */
/** @import { ObjectsState } from "../states" */

/** `key` is for a field that holds a map or an array with gaps. @typedef {{field: string, key?: string, to?: number}} Link */
/** @typedef {{id: number, text: string, links: Link[]}} LinkedObject */
/** @typedef {Map<number | undefined, LinkedObject>} ById */
/** Each object's column and depth. @typedef {Map<LinkedObject | undefined, number[]>} Places */

/** In a doubly linked list, a field of such a name points backwards. */
const BACKWARDS = /^_*(prev|pred|vor|back)/;

/**
 * Each object goes below the first one that leads to it, and the trees stand side by side.
 * @type {(objects: LinkedObject[], byId: ById) => Places}
 */
function forest(objects, byId) {
  const targets = new Set(objects.flatMap(({ links }) => links.map(({ to }) => to)));
  /** @type {Map<LinkedObject, Place>} */
  const places = new Map();
  /** @type {(object: LinkedObject, above: Place) => void} */
  const hang = (object, above) => {
    const place = { below: [], offset: 0 };
    places.set(object, place);
    above.below.push(place);
  };
  /** @type {Place} */
  const top = { below: [], offset: 0 };
  for (const root of [...objects.filter(({ id }) => !targets.has(id)), ...objects]) {
    if (places.has(root)) continue;
    hang(root, top);
    const waiting = [root];
    for (const object of waiting) {
      const place = /** @type {Place} */ (places.get(object));
      for (const { to } of object.links) {
        const child = byId.get(to);
        // A null keeps its place, so that a lone child hangs to its side.
        if (to === undefined) place.below.push(undefined);
        if (!child || places.has(child)) continue;
        hang(child, place);
        waiting.push(child);
      }
      if (!place.below.some(Boolean)) place.below = [];
    }
  }
  const columns = columnsOf(top);
  return new Map(
    Array.from(places, ([object, place]) => {
      const [column, depth] = columns.get(place) ?? [];
      // Quarters are exact enough, and short in a widget's file.
      return [object, [Math.round(column * 4) / 4, depth - 1]];
    }),
  );
}

export class ObjectsDiagram {
  /** @param {boolean} isChain Whether the objects form lists, which stand in one row. */
  constructor(isChain) {
    this.isChain = isChain;
    /** @type {number[]} A list's objects keep their places while it is in pieces, so only the arrows move. */
    this.row = [];
    /** @type {LinkedObject[]} */
    this.objects = [];
    /** @type {Pick<ObjectsState, "nodes" | "edges">} */
    this.arranged = { nodes: {}, edges: [] };
  }

  /** @type {(objects: LinkedObject[], byId: ById) => Places} */
  chain(objects, byId) {
    /** @param {LinkedObject} object */
    const next = ({ links }) =>
      byId.get((links.find(({ field }) => !BACKWARDS.test(field)) ?? links[0])?.to);
    const row = this.row.flatMap((id) => byId.get(id) ?? []);
    const followers = new Set(objects.map(next));
    /** @type {Set<LinkedObject>} */
    const walked = new Set();
    let pieces = 0;
    for (const head of [
      ...objects.filter((object) => !followers.has(object)),
      ...row,
      ...objects,
    ]) {
      if (!walked.has(head)) pieces++;
      /** @type {LinkedObject | undefined} */
      let object = head;
      for (; object && !walked.has(object); object = next(object)) walked.add(object);
    }
    const order = [...new Set([...(pieces === 1 ? [] : row), ...walked])];
    this.row = order.map(({ id }) => id);
    return new Map(order.map((object, column) => [object, [column, 0]]));
  }

  /**
   * The nodes and edges of the view's state. The same objects give the same result again.
   * @param {LinkedObject[]} objects
   */
  arrange(objects) {
    const isSame =
      objects.length === this.objects.length &&
      objects.every((object, k) => object === this.objects[k]);
    if (isSame) return this.arranged;
    /** @type {ById} */
    const byId = new Map(objects.map((object) => [object.id, object]));
    const places = this.isChain ? this.chain(objects, byId) : forest(objects, byId);
    /** @type {ObjectsState["nodes"]} */
    const nodes = {};
    /** @type {ObjectsState["edges"]} */
    const edges = [];
    for (const object of objects.toSorted((a, b) => a.id - b.id)) {
      const [{ id, text, links }, [column, depth]] = [object, places.get(object) ?? []];
      nodes[id] = [text, column, depth];
      links.forEach(({ field, key, to = NaN }, slot) => {
        const end = places.get(byId.get(to));
        if (!end) return;
        // The order of an object's children tells their fields; other arrows need a name.
        const isNamed = end[1] !== depth + 1 && links.some((link) => link.field !== field);
        edges.push([id, slot, to, this.isChain ? "" : (key ?? (isNamed ? field : ""))]);
      });
    }
    this.objects = objects;
    return (this.arranged = { nodes, edges });
  }
}
