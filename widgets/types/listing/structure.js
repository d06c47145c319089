// What only the whole run shows about its objects: which are nodes, and which way their links lead.

/** @import { HeapObject, Snapshot, Value } from "./recording" */

/**
 * The fields of a class of nodes, by their job. `forward` is in the order from left to right.
 * @typedef {{forward: string[], back: string[], data: string[], isGraph: boolean}} NodeClass
 */
/**
 * What one field of one class has held. `classes` are those of the objects that it has led to.
 * @typedef {{classes: Set<string>, hasData: boolean, isCollection: boolean, values: Set<unknown>}} Field
 */

const LEFT = /left|^_*(l|lc|lchild|links?e[rs]?|links|lo|low|smaller|less)$/i;
const RIGHT = /right|recht|^_*(r|rc|rchild|hi|high|larger|greater)$/i;
const ONWARD = /^_*(next|succ|child|kids|weiter|nach|rest)/i;
const BACK = /^_*(prev|pred|parent|back|before|father|vor|vater|eltern|fail|(p|par|up|pi)$)/i;
const NEIGHBOURS = /neighbo|adj|connect|edges|successors|nachbar|kanten/i;
const SENTINEL = /nil|null|sentinel/i;
/** Maps that are nested this deep by single letters are a trie. */
const TRIE_DEPTH = 3;

/** @type {(field: string) => number} */
const sideOf = (field) => (LEFT.test(field) ? -1 : RIGHT.test(field) ? 1 : 0);

export class Structure {
  /** @param {Snapshot[]} snapshots */
  constructor(snapshots) {
    /** @type {Map<number, HeapObject>} Each object as it was last seen. */
    this.latest = new Map();
    /** @type {Map<string, Map<string, Field>>} By class and name. */
    this.fields = new Map();
    /** @type {Set<number>} */
    this.changing = new Set();
    /** @type {Set<number>} The lists that ever lose an item, as stacks, queues and heaps do. */
    this.shrinking = new Set();
    /** @type {Map<number, [string, string]>} For a collection, the class and field that hold it. */
    this.holders = new Map();
    for (const { heap } of snapshots) if (heap) this.observe(heap);

    /** @type {Map<string, number[]>} */
    this.instances = new Map([...this.fields.keys()].map((type) => [type, []]));
    /** @type {Map<number, number>} Each object's number in its class. */
    this.ordinals = new Map();
    for (const [id, { type, fields }] of this.latest) {
      if (fields) this.ordinals.set(id, this.instances.get(type)?.push(id) ?? 0);
    }
    /** @type {Set<string>} The classes whose objects stand for a graph's edges. */
    this.edgeClasses = new Set();
    this.nodeClasses = this.findNodeClasses();
    this.sentinels = this.findSentinels(snapshots);
    this.hasTrie = this.markTries(snapshots);
    this.isGraph = [...this.nodeClasses.values()].some(({ isGraph }) => isGraph);
    /** Whether the nodes form lists that can stand in one row. */
    this.isChain = !this.hasTrie && this.formsOneRow();
  }

  /** @param {HeapObject | undefined} object */
  isNode(object) {
    return !!object && (object.fields ? this.nodeClasses.has(object.type) : !!object.isTrie);
  }

  /** @type {(value: any) => HeapObject | undefined} */
  last(value) {
    return this.latest.get(value?.ref);
  }

  /**
   * A value itself or, if it is a collection, those in it and in its pairs.
   * @type {(value: Value, depth?: number) => Value[]}
   */
  members(value, depth = 2) {
    const object = this.last(value);
    const inside = object?.items ?? object?.entries?.flat();
    if (!inside || !depth) return [value];
    return inside.flatMap((item) => (this.last(item) ? this.members(item, depth - 1) : item));
  }

  /** @param {Record<number, HeapObject>} heap New and changed objects. */
  observe(heap) {
    for (const [key, object] of Object.entries(heap)) {
      const old = this.latest.get(+key);
      if (old) this.changing.add(+key);
      if (old?.items && object.items && object.items.length < old.items.length)
        this.shrinking.add(+key);
      this.latest.set(+key, object);
    }
    for (const [key, { type, fields, isInner }] of Object.entries(heap)) {
      const holder = this.holders.get(+key);
      if (holder) this.note(...holder, { ref: +key });
      if (!fields || isInner) continue;
      if (!this.fields.has(type)) this.fields.set(type, new Map());
      for (const name in fields) this.note(type, name, fields[name]);
    }
  }

  /** @type {(type: string, name: string, value: any) => void} */
  note(type, name, value) {
    const known = this.fieldsOf(type);
    const field = known.get(name) ?? {
      classes: new Set(),
      hasData: false,
      isCollection: false,
      values: new Set(),
    };
    known.set(name, field);
    field.values.add(value?.ref ?? value?.char ?? value?.text ?? value);
    const held = this.last(value);
    if (held && !held.fields) {
      field.isCollection = true;
      this.holders.set(value.ref, [type, name]);
    }
    for (const member of held ? this.members(value) : [value]) {
      const other = this.last(member);
      if (other?.fields) field.classes.add(other.type);
      else field.hasData ||= member !== null;
    }
  }

  /** @type {(type: string) => Map<string, Field>} */
  fieldsOf(type) {
    return this.fields.get(type) ?? new Map();
  }

  /** @type {(type: string) => Record<string, Value>[]} */
  objectsOf(type) {
    return (this.instances.get(type) ?? []).map((id) => this.latest.get(id)?.fields ?? {});
  }

  /** A class of nodes leads back to itself, or is a leaf of one that does. */
  findNodeClasses() {
    /** @param {string} type */
    const targets = (type) => [...this.fieldsOf(type).values()].flatMap((one) => [...one.classes]);
    const candidates = [...this.fields.keys()].filter((type) => !this.isOwner(type, targets(type)));
    const types = new Set(
      candidates.filter((type) => {
        const reached = new Set(targets(type));
        for (const one of reached)
          if (candidates.includes(one)) for (const next of targets(one)) reached.add(next);
        return reached.has(type);
      }),
    );
    /** @param {Field} field */
    const isLink = ({ classes }) => [...classes].some((type) => types.has(type));
    for (const type of [...types]) {
      for (const [name, field] of this.fieldsOf(type)) {
        if (!isLink(field)) continue;
        for (const other of field.classes) {
          const isEdge = NEIGHBOURS.test(name) && other !== type && targets(other).includes(type);
          (isEdge ? this.edgeClasses : types).add(other);
        }
      }
    }
    const nodes = [...types].filter((type) => !this.edgeClasses.has(type));
    return new Map(nodes.map((type) => [type, this.sortFields(type, isLink)]));
  }

  /** Whether this is the one tree or list that all its nodes refer to. @type {(type: string, targets: string[]) => boolean} */
  isOwner(type, targets) {
    const [id, other] = this.instances.get(type) ?? [];
    if (other !== undefined || targets.includes(type)) return false;
    const members = [...new Set(targets)].flatMap((target) => this.objectsOf(target));
    /** @param {any} value */
    const isIt = (value) => value?.ref === id;
    return members.filter((fields) => Object.values(fields).some(isIt)).length > 1;
  }

  /** @type {(type: string, isLink: (field: Field) => boolean) => NodeClass} */
  sortFields(type, isLink) {
    const all = [...this.fieldsOf(type)];
    /** @type {(name: string) => boolean} */
    const soundsLikeLink = (name) => !!sideOf(name) || ONWARD.test(name) || BACK.test(name);
    const links = all
      .filter(([name, field]) =>
        field.classes.size ? isLink(field) : !field.hasData && soundsLikeLink(name),
      )
      .map(([name]) => name);
    const named = links.filter((name) => BACK.test(name));
    const back = named.length ? named : this.mirrorField(type, links);
    const forward = links.filter((name) => !back.includes(name));
    const isGraph = forward.some(
      (name) =>
        this.fieldsOf(type).get(name)?.isCollection &&
        (NEIGHBOURS.test(name) || this.mirrored(type, name, [name]) > 0),
    );
    /** @param {[string, Field]} entry */
    const isFlag = ([, { values }]) => Number(values.has(true) || values.has(false));
    // The first field names the node. Of the others, one that is always the same tells nothing.
    const data = all
      .filter(([name, field]) => !links.includes(name) && isUsed(field))
      .sort((a, b) => isFlag(a) - isFlag(b))
      .filter(
        ([, { values, isCollection }], k) => !k || (isCollection ? !isGraph : values.size > 1),
      )
      .map(([name]) => name);
    return { forward: forward.sort((a, b) => sideOf(a) - sideOf(b)), back, data, isGraph };
  }

  /**
   * In how many objects a field leads to one that leads back by one of the `others`.
   * @type {(type: string, name: string, others: string[]) => number}
   */
  mirrored(type, name, others) {
    const mirrors = (this.instances.get(type) ?? []).filter((id) =>
      this.members(this.latest.get(id)?.fields?.[name] ?? null).some((end) =>
        others
          .flatMap((other) => this.members(this.last(end)?.fields?.[other] ?? null))
          .some((/** @type {any} */ start) => start?.ref === id && start.ref !== Object(end).ref),
      ),
    );
    return mirrors.length;
  }

  /**
   * Where no name tells: the link that most often mirrors the others, as a parent's does.
   * @type {(type: string, links: string[]) => string[]}
   */
  mirrorField(type, links) {
    const ranked = links
      .filter((name) => !sideOf(name) && !ONWARD.test(name))
      .filter((name) => !this.fieldsOf(type).get(name)?.isCollection)
      .map((name) => {
        const others = links.filter((other) => other !== name);
        return { name, count: this.mirrored(type, name, others) };
      });
    const most = Math.max(1, ...ranked.map(({ count }) => count));
    const best = ranked.findLast(({ count }) => count === most);
    return best ? [best.name] : [];
  }

  /**
   * The nodes that stand for "no child": several leaves point to one twice, or its name says so.
   * @param {Snapshot[]} snapshots
   */
  findSentinels(snapshots) {
    /** @type {Map<number, number>} */
    const leaves = new Map();
    for (const [type, { forward }] of this.nodeClasses) {
      for (const fields of forward.length === 2 ? this.objectsOf(type) : []) {
        const [left, right] = forward.map((name) => Object(fields[name]).ref);
        if (left !== undefined && left === right) leaves.set(left, (leaves.get(left) ?? 0) + 1);
      }
    }
    if (!leaves.size) return new Set();
    const holders = [
      ...snapshots.map(({ globals }) => globals),
      ...[...this.latest.values()].map(({ fields }) => fields),
    ];
    const named = holders
      .flatMap((variables) => Object.entries(variables ?? {}))
      .flatMap(([name, value]) => (SENTINEL.test(name) ? Object(value).ref : []));
    return new Set(
      [...leaves.keys()].filter((id) => {
        const { type = "", fields = {} } = this.latest.get(id) ?? {};
        const children = this.nodeClasses
          .get(type)
          ?.forward.map((name) => Object(fields[name]).ref);
        const isEnd = children?.every((child) => child === undefined || child === id);
        return isEnd && (named.includes(id) || leaves.get(id) !== 1);
      }),
    );
  }

  /** Marks the maps that are a trie's nodes, and tells whether there are any. @param {Snapshot[]} snapshots */
  markTries(snapshots) {
    /** @type {(id: number) => number[]} */
    const below = (id) =>
      (this.latest.get(id)?.entries ?? [])
        .filter(([key, to]) => (Object(key).char ?? key)?.length === 1 && this.last(to)?.entries)
        .map(([, to]) => Object(to).ref);
    /** @type {(id: number, depth: number) => boolean} */
    const isDeep = (id, depth) => !depth || below(id).some((next) => isDeep(next, depth - 1));
    const nodes = new Set([...this.latest.keys()].filter((id) => isDeep(id, TRIE_DEPTH)));
    for (const id of nodes) for (const next of below(id)) nodes.add(next);
    for (const { heap } of nodes.size ? snapshots : [])
      for (const id in heap) if (nodes.has(+id)) heap[+id].isTrie = true;
    return nodes.size > 0;
  }

  /** The chains of a hash table do not: they hang side by side from its array. */
  formsOneRow() {
    const isList = [...this.nodeClasses].every(
      ([type, { forward }]) =>
        forward.length === 1 && !this.fieldsOf(type).get(forward[0])?.isCollection,
    );
    /** @param {HeapObject} object */
    const isTable = ({ items }) =>
      items?.includes(null) && items.some((item) => this.isNode(this.last(item)));
    return isList && ![...this.latest.values()].some(isTable);
  }
}

/** @type {(field: Field) => boolean} */
const isUsed = ({ hasData, classes }) => hasData || classes.size > 0;
