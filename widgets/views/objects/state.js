// Arranges linked objects as a list or as trees. Each is drawn once, so sharing and cycles show as arrows.

import { columnsOf } from "../parts/tidy.js";

/** @import { Place } from "../parts/tidy.js" */
/** @import { ObjectsState } from "../states" */

/** `key` is for a field that holds a map or an array with gaps. @typedef {{field: string, key?: string, to?: number, isBack?: boolean}} Link */
/** @typedef {{id: number, text: string, links: Link[]}} LinkedObject */
/** @typedef {Map<number | undefined, LinkedObject>} ById */
/** Each object's column and depth. @typedef {Map<LinkedObject | undefined, number[]>} Places */

/**
 * For each object, those that go below it, with a gap for a missing child. Where objects know only
 * their parents, as in union-find, those links decide.
 * @type {(objects: LinkedObject[]) => Map<number, (number | undefined)[]>}
 */
function childrenOf(objects) {
  const onlyBack = objects.every(({ links }) => links.length && links.every((link) => link.isBack));
  return new Map(
    objects.map(({ id, links }) => [
      id,
      onlyBack
        ? objects.flatMap((other) => (other.id !== id && other.links[0].to === id ? other.id : []))
        : links.filter(({ isBack }) => !isBack).map(({ to }) => to),
    ]),
  );
}

/**
 * Each object goes below the first one that leads to it, and the trees stand side by side.
 * @type {(objects: LinkedObject[], byId: ById) => Places}
 */
function forest(objects, byId) {
  const children = childrenOf(objects);
  const targets = new Set([...children.values()].flat());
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
      for (const id of children.get(object.id) ?? []) {
        const child = byId.get(id);
        if (child && !places.has(child)) {
          hang(child, place);
          waiting.push(child);
        } else {
          // A child that is missing or hangs elsewhere keeps its place, so its sibling keeps its side.
          place.below.push(undefined);
        }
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
    const next = ({ links }) => byId.get(links[0]?.to);
    const row = this.row.flatMap((id) => byId.get(id) ?? []);
    const followers = new Set(objects.map(next));
    /** @type {Set<LinkedObject>} */
    const walked = new Set();
    let pieces = 0;
    // A ring starts at its oldest object, which is its sentinel if it has one.
    const oldest = objects.toSorted((a, b) => a.id - b.id);
    for (const head of [...objects.filter((object) => !followers.has(object)), ...oldest]) {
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
      links.forEach(({ field, key, to = NaN, isBack }, slot) => {
        const end = places.get(byId.get(to));
        if (!end) return;
        // A child's side tells its field, and so does an arrow that only leads up to the parent.
        const turn = slot - (links.filter((link) => !link.isBack).length - 1) / 2;
        const isPlain = isBack
          ? end[1] === depth - 1
          : end[1] === depth + 1 && turn * (end[0] - column) >= 0;
        const isNamed = !isPlain && links.some((link) => link.field !== field);
        const label = this.isChain ? "" : (key ?? (isNamed ? field : ""));
        edges.push(isBack ? [id, slot, to, label, true] : [id, slot, to, label]);
      });
    }
    this.objects = objects;
    return (this.arranged = { nodes, edges });
  }
}
