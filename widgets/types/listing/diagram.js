// Finds the linked objects that the variables lead to, for the objects view.

import { catalogue } from "kreide";
import { ObjectsDiagram } from "../../views/objects/state.js";
import { isReference, perHeap } from "./states.js";

/** @import { Role } from "../../types" */
/** @import { Link, LinkedObject } from "../../views/objects/state.js" */
/** @import { ObjectsState } from "../../views/states" */
/** @import { Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Heap, Moment, State } from "./states.js" */

const TEXTS = catalogue("types.listing");
const MAX_NODES = 64;

/** @type {(run: Run, heap: Heap, reference: Value) => Link[]} */
function linksOf(run, heap, reference) {
  const { type = "", fields } = heap.object(reference) ?? {};
  const names = run.links.get(type);
  /** @type {Link[]} */
  const links = [];
  for (const field in fields) {
    if (!names?.includes(field)) continue;
    /** @type {(to: Value, key?: string) => void} */
    const add = (to, key) =>
      void links.push({ field, key, to: isReference(to) ? to.ref : undefined });
    const { items, entries } = heap.object(fields[field]) ?? {};
    const members = items ?? entries?.map(([, to]) => to) ?? [fields[field]];
    // The empty places of a trie's array would spread the tree, so the others get their index.
    const hasGaps = members.length > 2 && members.includes(null);
    members.forEach((to, at) => {
      if (hasGaps && to === null) return;
      add(to, entries ? run.printer.short(heap, entries[at][0]) : hasGaps ? `${at}` : undefined);
    });
  }
  return links;
}

export class Diagram {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.view = new ObjectsDiagram(run.call.structure.isChain);
    /** The references in an object. */
    this.references = perHeap((heap, reference) => {
      const { items, entries, fields = {} } = heap.object(reference) ?? {};
      return (items ?? entries?.flat() ?? Object.values(fields)).filter(isReference);
    });
    /** @type {(heap: Heap, reference: Value) => LinkedObject} */
    this.node = perHeap((heap, reference) => {
      const object = heap.object(reference) ?? { type: "" };
      const text = run.printer.payload(heap, object).join(" · ") || object.type;
      return { id: reference.ref, text, links: linksOf(run, heap, reference) };
    });
  }

  /**
   * The nodes that shown variables lead to, those of the outermost frame first.
   * @type {(state: State, scopes: Scope[]) => Value[]}
   */
  reachable({ heap, value }, scopes) {
    /** @type {Set<Value>} */
    const seen = new Set();
    /** @type {Value[]} */
    const nodes = [];
    /** @param {Value} root */
    const search = (root) => {
      if (seen.has(root)) return;
      const waiting = [root];
      for (const reference of waiting) {
        const object = !seen.has(reference) && heap.object(reference);
        if (!object) continue;
        seen.add(reference);
        if (this.run.isNode(object)) nodes.push(reference);
        waiting.push(...this.references(heap, reference));
      }
    };
    for (const scope of scopes) for (const binding of scope.compound) search(binding.value);
    if (value && !this.run.recording.show) search(value);
    return nodes;
  }

  /** @type {(moment: Moment, state: State, scopes: Scope[]) => ObjectsState | undefined} */
  draw(moment, state, scopes) {
    const [{ run }, { heap }] = [this, state];
    const all = run.links.size ? this.reachable(state, scopes) : [];
    if (!all.length) return;
    const shown = all.slice(0, MAX_NODES);
    const { nodes, edges } = this.view.arrange(
      shown.map((reference) => this.node(heap, reference)),
    );
    /**
     * @param {Value} value
     * @returns {value is {ref: number}}
     */
    const isDrawn = (value) => isReference(value) && value.ref in nodes;

    /** @type {Record<number, string>} */
    const notes = {};
    /** @type {(name: string, value: Value) => void} */
    const note = (name, value) => {
      if (isDrawn(value))
        notes[value.ref] = notes[value.ref] ? `${notes[value.ref]}, ${name}` : name;
    };
    for (const { name, value } of scopes[scopes.length - 1].compound) {
      const holder = heap.object(value);
      const fields = run.isNode(holder) ? undefined : holder?.fields;
      for (const field in fields) note(`${name}.${field}`, fields[field]);
      note(name, value);
    }

    /** @type {Record<string, Role>} */
    const marks = {};
    const locals = moment.kind === "end" ? {} : state.stack[state.stack.length - 1].vars;
    for (const value of Object.values(locals)) if (isDrawn(value)) marks[value.ref] = "partner";
    for (const reference of moment.changed) if (isDrawn(reference)) marks[reference.ref] = "focus";
    // A node's arrows also change with a collection in one of its fields.
    const touched = shown.filter((node) =>
      moment.changed.some(
        (one) => one === node || this.references(heap, node).includes(/** @type {any} */ (one)),
      ),
    );
    for (const reference of touched.filter((node) => moment.before.heap.object(node))) {
      const old = linksOf(run, moment.before.heap, reference);
      const { id, links } = this.node(heap, reference);
      links.forEach(({ field, key, to = NaN }, slot) => {
        const isOld = old.some(
          (link) => link.field === field && link.key === key && link.to === to,
        );
        if (to in nodes && !isOld) marks[`${id}.${slot}`] = "focus";
      });
    }
    const label =
      all.length > MAX_NODES
        ? run.say(TEXTS.someObjects, { shown: MAX_NODES, total: all.length })
        : undefined;
    return { view: "objects", chain: this.view.isChain, nodes, edges, notes, marks, label };
  }
}
