// Finds the linked objects that the variables lead to, for the objects view or the graph view.

import { catalogue } from "kreide";
import "kreide/graph";
import { ObjectsDiagram } from "../../views/objects/state.js";
import { linksOf } from "./links.js";
import { isReference, perHeap } from "./states.js";

/** @import { Role, ViewState } from "../../types" */
/** @import { LinkedObject } from "../../views/objects/state.js" */
/** @import { Edge } from "../../views/states" */
/** @import { Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Heap, Moment, State } from "./states.js" */

const TEXTS = catalogue("types.listing");
const MAX_NODES = 64;
/** The graph view lays out no more in good time. */
const MAX_GRAPH_NODES = 16;
/** It keeps room for the longest note beside each node, and long ones would stand by another. */
const MAX_NOTE_IN_GRAPH = 8;

export class Diagram {
  /** @param {Run} run */
  constructor(run) {
    const { structure, printer } = run;
    this.run = run;
    this.view = new ObjectsDiagram(structure.isChain);
    const classes = [...structure.nodeClasses];
    const nodes = classes.flatMap(([type]) => structure.instances.get(type) ?? []);
    this.isGraph = structure.isGraph && nodes.length <= MAX_GRAPH_NODES;
    /** Says what the numbers in a node are, where it has several. */
    this.legend = classes
      .map(([type]) => ({ type, fields: printer.shownFields(type) }))
      .flatMap(({ type, fields }) => (fields.length > 1 ? `${type}: ${fields.join(" · ")}` : []))
      .join("; ");
    /** The references in an object. */
    this.references = perHeap((heap, reference) => {
      const { items, entries, fields = {} } = heap.object(reference) ?? {};
      return (items ?? entries?.flat() ?? Object.values(fields)).filter(isReference);
    });
    /** @type {(heap: Heap, reference: Value) => LinkedObject} */
    this.node = perHeap((heap, reference) => {
      const [first = "", ...others] = printer.payload(heap, reference);
      const text = others.length ? `${first}\n${others.join(" · ")}` : first;
      return { id: reference.ref, text, links: linksOf(run, heap, reference) };
    });
    /** @type {{heap?: Heap, roots: Value[], nodes: Value[]}} The last search, which most steps repeat. */
    this.found = { roots: [], nodes: [] };
  }

  /**
   * The nodes that shown variables lead to. Those of fields and outer calls come first, as they last.
   * @type {(state: State, scopes: Scope[]) => Value[]}
   */
  reachable({ heap, value }, scopes) {
    const { structure, recording } = this.run;
    const bindings = scopes.flatMap(({ compound }) => compound);
    const lasting = bindings.filter(({ isLocal }) => !isLocal);
    const roots = [...lasting, ...bindings].map((binding) => binding.value);
    if (value && !recording.show) roots.push(value);
    const { found } = this;
    const isSame = found.heap === heap && found.roots.length === roots.length;
    if (isSame && roots.every((root, k) => root === found.roots[k])) return found.nodes;

    /** @type {Set<Value>} */
    const seen = new Set();
    /** @type {Value[]} */
    const nodes = [];
    for (const root of roots) {
      /** @type {any[]} */
      const waiting = [root];
      for (const reference of waiting) {
        const object = !seen.has(reference) && heap.object(reference);
        if (!object) continue;
        seen.add(reference);
        if (structure.sentinels.has(reference.ref)) continue;
        if (structure.isNode(object)) nodes.push(reference);
        waiting.push(...this.references(heap, reference));
      }
    }
    this.found = { heap, roots, nodes };
    return nodes;
  }

  /**
   * For each node, the names by which the running call knows it.
   * @type {(heap: Heap, scope: Scope, drawn: Set<Value>) => Record<number, string>}
   */
  notes(heap, scope, drawn) {
    const { structure } = this.run;
    /** @type {Record<number, string>} */
    const notes = {};
    /** @type {(name: string, value: any) => void} */
    const note = (name, value) => {
      if (drawn.has(value))
        notes[value.ref] = notes[value.ref] ? `${notes[value.ref]}, ${name}` : name;
    };
    for (const { name, value } of scope.compound) {
      const holder = heap.object(value);
      if (holder?.fields && !structure.isNode(holder) && !structure.edgeClasses.has(holder.type))
        for (const field in holder.fields) note(`${name}.${field}`, holder.fields[field]);
      if (holder?.items?.includes(null) && scope.namesOf(value)[0] === name)
        holder.items.forEach((item, at) => note(`${name}[${at}]`, item));
      note(name, value);
    }
    return notes;
  }

  /**
   * The nodes that have changed, each with the indices of its new links.
   * @type {(moment: Moment, heap: Heap, nodes: Value[]) => [LinkedObject, number[]][]}
   */
  changes({ before, changed }, heap, nodes) {
    // A node also changes with a collection in one of its fields.
    /** @param {any} node */
    const isTouched = (node) =>
      before.heap.object(node) &&
      changed.some(
        (/** @type {any} */ one) =>
          one === node || (!heap.object(one)?.fields && this.references(heap, node).includes(one)),
      );
    return (changed.length ? nodes.filter(isTouched) : []).map((reference) => {
      const [old, node] = [linksOf(this.run, before.heap, reference), this.node(heap, reference)];
      const fresh = node.links.flatMap(({ field, key, to }, slot) =>
        old.some((link) => link.field === field && link.key === key && link.to === to) ? [] : slot,
      );
      return [node, fresh];
    });
  }

  /** @type {(moment: Moment, state: State, scopes: Scope[]) => ViewState | undefined} */
  draw(moment, state, scopes) {
    const [{ run }, { heap }, scope] = [this, state, scopes[scopes.length - 1]];
    const hasNodes = run.structure.nodeClasses.size || run.structure.hasTrie;
    const all = hasNodes ? this.reachable(state, scopes) : [];
    if (!all.length) return;
    const shown = all.slice(0, MAX_NODES);
    const drawn = new Set(shown);
    const objects = shown.map((reference) => this.node(heap, reference));
    const notes = this.notes(heap, scope, drawn);

    /** @type {Record<string, Role>} */
    const marks = {};
    for (const { value, isLocal } of moment.kind === "end" ? [] : scope.compound)
      if (isLocal && isReference(value) && drawn.has(value)) marks[value.ref] = "partner";
    for (const [{ id, links }, slots] of this.changes(moment, heap, shown)) {
      marks[id] = "focus";
      for (const slot of slots)
        marks[this.isGraph ? `${id}>${links[slot].to}` : `${id}.${slot}`] = "focus";
    }
    const cut = all.length > MAX_NODES && { shown: MAX_NODES, total: all.length };
    const label = (cut ? run.say(TEXTS.someObjects, cut) : this.legend) || undefined;
    if (this.isGraph) return { view: "graph", ...asGraph(objects, notes), marks, label };
    const { nodes, edges } = this.view.arrange(objects);
    return { view: "objects", chain: this.view.isChain, nodes, edges, notes, marks, label };
  }
}

/**
 * @param {LinkedObject[]} objects
 * @param {Record<number, string>} notes
 */
function asGraph(objects, notes) {
  const sorted = objects.toSorted((a, b) => a.id - b.id);
  const edges = sorted.flatMap(({ id, links }) =>
    links
      .filter(({ to, isBack }) => to !== undefined && !isBack)
      .map(({ to, key }) => /** @type {Edge} */ (key === undefined ? [id, to] : [id, to, key])),
  );
  const labels = Object.fromEntries(sorted.map(({ id, text }) => [id, text]));
  const short = Object.entries(notes).filter(([, note]) => note.length <= MAX_NOTE_IN_GRAPH);
  const nodes = sorted.map(({ id }) => id);
  return { nodes, edges, labels, notes: Object.fromEntries(short), directed: true };
}
