// The links that leave one node.

import { isReference } from "./states.js";

/** @import { Link } from "../../views/objects/state.js" */
/** @import { Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Heap } from "./states.js" */

/** An array of children of one of these sizes has a place for each letter, from this code on. */
const ALPHABETS = new Map([
  [26, "a".charCodeAt(0)],
  [128, 0],
  [256, 0],
]);

/**
 * A missing child is a link that leads nowhere, so that its sibling keeps its side.
 * @type {(run: Run, heap: Heap, reference: any) => Link[]}
 */
export function linksOf({ structure, printer }, heap, reference) {
  /** @param {Value} value */
  const isNode = (value) => structure.isNode(heap.object(value));
  /** @type {Link[]} */
  const links = [];
  /** @type {(field: string, to: Value | undefined, key?: string, isBack?: boolean) => void} */
  const add = (field, to = null, key, isBack) => {
    const isDrawn = isReference(to) && isNode(to) && !structure.sentinels.has(to.ref);
    links.push({ field, key, to: isDrawn ? to.ref : undefined, isBack });
  };

  /** A map's entry, a pair or an edge object leads to its node, and its other part is the label. @type {(field: string, parts: Value[]) => void} */
  const addLabelled = (field, parts) => {
    const ends = parts.filter(isNode);
    const label = parts.find((part) => part !== null && !isReference(part));
    const key = label === undefined ? undefined : printer.short(heap, label);
    if (ends.length) add(field, ends.findLast((end) => end !== reference) ?? ends[0], key);
  };

  const { type = "", fields, entries = [] } = heap.object(reference) ?? {};
  const { forward = [], back = [] } = (fields && structure.nodeClasses.get(type)) ?? {};
  for (const entry of entries) addLabelled("", entry);
  for (const field of forward) {
    const held = heap.object(fields?.[field]);
    if (held?.entries) for (const entry of held.entries) addLabelled(field, entry);
    else if (!held?.items) add(field, fields?.[field]);
    const items = held?.items ?? [];
    // The empty places of a long array would spread the tree, so the others get their index.
    const hasGaps = items.length > 2 && items.includes(null);
    const firstLetter = ALPHABETS.get(items.length);
    items.forEach((item, at) => {
      if (item === null && hasGaps) return;
      const pair = isNode(item) ? undefined : heap.object(item);
      const key = firstLetter === undefined ? `${at}` : String.fromCharCode(firstLetter + at);
      if (pair) addLabelled(field, pair.items ?? Object.values(pair.fields ?? {}));
      else add(field, item, hasGaps ? key : undefined);
    });
  }
  for (const field of back) add(field, fields?.[field], undefined, true);
  return links;
}
