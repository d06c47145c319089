// Reads a linked stack, queue or bag that the listing only uses as the list of its items.

/** @import { HeapObject, Snapshot, Value } from "./recording" */

/** The names of the field at which such a collection starts, and of a node's link. */
const FIRST = /^_*(first|head|front|top)$/i;
const NEXT = /^_*next(_?node)?$/i;
const BACK = /^_*prev/i;

/** @type {(object: HeapObject | undefined, name: RegExp) => string | undefined} */
const fieldLike = (object, name) =>
  object?.fields && Object.keys(object.fields).find((field) => name.test(field));

/**
 * The classes of the collections, and those of their nodes. No variable ever holds such a node, and
 * no method of the collection gets steps.
 * @param {Snapshot[]} snapshots
 */
function findClasses(snapshots) {
  /** @type {Record<number, HeapObject>} */
  const objects = {};
  /** @type {(value: any) => HeapObject | undefined} */
  const objectAt = (value) => objects[value?.ref];
  /** @type {Map<string, string>} */
  const nodeClasses = new Map();
  for (const { heap } of snapshots) {
    Object.assign(objects, heap);
    for (const object of Object.values(heap ?? {})) {
      const first = fieldLike(object, FIRST);
      const node = first ? objectAt(object.fields?.[first]) : undefined;
      if (!node || node.type === object.type || fieldLike(node, BACK)) continue;
      if (fieldLike(node, NEXT)) nodeClasses.set(object.type, node.type);
    }
  }
  for (const { stack = [], globals } of nodeClasses.size ? snapshots : []) {
    for (const variables of [globals ?? {}, ...stack.map(({ vars }) => vars)]) {
      const receiver = objectAt(variables.this ?? variables.self)?.type;
      const held = Object.values(variables).map((value) => objectAt(value)?.type);
      for (const [collection, node] of nodeClasses) {
        if (collection === receiver || held.includes(node)) nodeClasses.delete(collection);
      }
    }
  }
  return nodeClasses;
}

/**
 * Replaces each such collection in the snapshots by one with `items` or, for pairs, `entries`.
 * @param {Snapshot[]} snapshots
 */
export function flattenCollections(snapshots) {
  const classes = findClasses(snapshots);
  const nodeClasses = new Set(classes.values());
  /** @type {Record<number, HeapObject>} */
  const objects = {};
  /** @type {Map<number, number>} For each node, the collection that it is in. */
  const owners = new Map();

  /** @type {(id: number) => HeapObject} */
  function flattened(id) {
    const original = objects[id];
    /** @type {Value[][]} */
    const rows = [];
    const seen = new Set();
    /** @type {any} */
    let link = original.fields?.[fieldLike(original, FIRST) ?? ""];
    while (objects[link?.ref] && !seen.has(link.ref)) {
      const node = objects[link.ref];
      seen.add(link.ref);
      owners.set(link.ref, id);
      const { [fieldLike(node, NEXT) ?? ""]: next, ...data } = node.fields ?? {};
      rows.push(Object.values(data));
      link = next;
    }
    const { type } = original;
    return rows[0]?.length > 1
      ? { type, original, entries: rows.map(([key, value]) => [key, value]) }
      : { type, original, items: rows.map(([item = null]) => item) };
  }

  for (const { heap } of classes.size ? snapshots : []) {
    if (!heap) continue;
    Object.assign(objects, heap);
    const touched = new Set();
    for (const [id, object] of Object.entries(heap)) {
      if (nodeClasses.has(object.type)) object.isInner = true;
      touched.add(classes.has(object.type) ? +id : owners.get(+id));
    }
    for (const id of touched) if (id !== undefined) heap[id] = flattened(id);
  }
}
