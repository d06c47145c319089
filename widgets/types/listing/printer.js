// Values as the listing's language would write them.

import { lengthOf, shorten } from "../../views/parts/letters.js";
import { isSet, perHeap } from "./states.js";

/** @import { HeapObject, Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Heap } from "./states.js" */

/** How many characters a string or the items of a list get in a sentence. */
export const ROOM = 48;
const ROOM_IN_CELL = 12;
const ROOM_FOR_OBJECT_IN_CELL = 22;
const MAX_NESTING = 3;
const MAX_FIELDS_SHOWN = 4;
const LARGEST_LONG = 2 ** 63;
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$/;
/** @type {Record<string, string>} */
const ESCAPES = { "\0": "0", "\t": "t", "\n": "n", "\r": "r", "'": "'", '"': '"', "\\": "\\" };
const NEEDS_ESCAPE = /['"\\\p{C}\p{Mn}\p{Me}]|(?! )\p{Z}/gu;
/** The numbers that stand for infinity in a listing that names them so. */
const LIMITS = [
  { name: /Integer\.MAX_VALUE/, printed: "2147483647" },
  { name: /Long\.MAX_VALUE|maxsize/, printed: "9223372036854775807" },
  { name: /Double\.MAX_VALUE/, printed: "1.7976931348623157E308" },
  { name: /Float\.MAX_VALUE/, printed: "3.4028235E38" },
  { name: /Integer\.MIN_VALUE/, printed: "-2147483648" },
  { name: /Long\.MIN_VALUE|maxsize/, printed: "-9223372036854775808" },
];
/** The methods that compare objects, and the fields that usually order a priority queue. */
const COMPARES = /^(compare(To)?|__[lg][te]__)$/;
const ORDERS = /^_*(prio|dist|cost|weight|freq)/i;

/**
 * The text of a string, a character, or whatever the tracer has printed.
 * @type {(value: any) => string | undefined}
 */
export const bare = (value) => (typeof value === "string" ? value : (value?.char ?? value?.text));

/**
 * A fraction or a very large number comes as text.
 * @param {any} value
 * @returns {number | undefined}
 */
export function numberIn(value) {
  if (typeof value === "number") return value;
  const text = value?.text;
  if (!text || !DECIMAL.test(text)) return;
  return Math.abs(text) <= (/[.e]/.test(text) ? Number.MAX_VALUE : LARGEST_LONG)
    ? +text
    : undefined;
}

/** @type {(char: string) => string} */
const escaped = (char) => `\\${ESCAPES[char] ?? `u{${char.codePointAt(0)?.toString(16)}}`}`;

/** `getDist`, `_dist` and `dist` name the same. @type {(name: string) => string} */
const fieldKey = (name) => name.replace(/^(.*\.)?_*(get_?)?/, "").toLowerCase();

/**
 * As many of the parts as there is room for, between commas.
 * @type {<T>(parts: T[], room: number, write: (part: T) => string) => string}
 */
function listed(parts, room, write) {
  let text = "";
  for (let k = 0; k < parts.length; k++) {
    const part = write(parts[k]);
    if (k && text.length + part.length > room && lengthOf(text + part) > room) return `${text}, …`;
    text += k ? `, ${part}` : part;
  }
  return text;
}

export class Printer {
  /** @param {Run} run */
  constructor({ recording, call, structure }) {
    const { statements, functions } = recording.outline;
    this.structure = structure;
    this.literals = recording.literals;
    this.whole = perHeap((heap, value) => shorten(this.nested(heap, value, MAX_NESTING), 2 * ROOM));

    const lines = Object.entries(statements).map(([line, one]) => ({ line: +line, ...one }));
    const code = [call.code, ...lines.flatMap(({ names }) => names)].join(" ");
    const limits = LIMITS.filter(({ name }) => name.test(code)).map(({ printed }) => printed);
    /** @type {Map<unknown, string>} By the number, or by the text that the tracer has printed. */
    this.infinities = new Map();
    for (const printed of ["inf", "Infinity", ...limits]) {
      const isUpper = printed[0] !== "-";
      for (const text of isUpper ? [printed, `-${printed}`] : [printed]) {
        const sign = text[0] === "-" ? "-∞" : "∞";
        this.infinities.set(text, sign).set(+text, sign);
      }
    }

    const comparisons = functions.filter(({ name }) => COMPARES.test(name));
    const comparing = lines.filter(
      ({ line, names }) =>
        names?.some((name) => /^(PriorityQueue|Comparator)/.test(name)) ||
        comparisons.some(({ lines }) => lines.start <= line && line <= lines.end),
    );
    /** The fields that the listing compares objects by, the most important first. */
    this.comparedFields = comparing.flatMap(({ names = [] }) => names.map(fieldKey));
  }

  /** "∞" or "-∞", if the value stands for one. @type {(value: any) => string | undefined} */
  infinity(value) {
    return this.infinities.get(typeof value === "number" ? value : value?.text);
  }

  /** @type {(heap: Heap, value: Value) => string} */
  text(heap, value) {
    return typeof value === "number" ? `${this.infinity(value) ?? value}` : this.whole(heap, value);
  }

  /** As it stands in a call, where an object with many fields goes by its class. @type {(heap: Heap, value: Value, room: number) => string} */
  argument(heap, value, room) {
    const [text, object] = [this.text(heap, value), heap.object(value)];
    if (!object || lengthOf(text) <= room) return text;
    const brief = this.object(heap, value, object, object.fields ? 0 : 2, room - 8);
    return shorten(brief, room + 4);
  }

  /** As it stands in a cell or a node: without quotes. @type {(heap: Heap, value: Value, depth?: number) => string} */
  short(heap, value, depth = 1) {
    const object = heap.object(value);
    if (!object) {
      const text = this.infinity(value) ?? bare(value) ?? this.nested(heap, value, 0);
      return shorten(text, ROOM_IN_CELL);
    }
    const text = (depth && this.summary(heap, object)) || this.nested(heap, value, depth);
    return shorten(text, ROOM_FOR_OBJECT_IN_CELL);
  }

  /** As a map's key, where an object goes by its name. @type {(heap: Heap, value: Value) => string} */
  key(heap, value) {
    return this.short(heap, value, heap.object(value)?.fields ? 0 : 1);
  }

  /** @type {(heap: Heap, value: Value) => string | number | null} */
  cell(heap, value) {
    if (value === null || typeof value === "number") return this.infinity(value) ?? value;
    if (typeof value === "boolean") return value ? "T" : "F";
    return this.short(heap, value);
  }

  /**
   * An object's fields in a cell, starting with the one that orders it: `dist=3 to=B`. Where room is
   * short, the others lose their names. A node that nothing else orders goes by its usual name.
   * @type {(heap: Heap, object: HeapObject) => string | undefined}
   */
  summary(heap, object) {
    const { type, fields = {} } = object;
    const isNode = this.structure.isNode(object);
    const plain = Object.keys(fields).filter((name) => !heap.object(fields[name]));
    const compared = this.comparedFields.flatMap((key) =>
      plain.filter((one) => fieldKey(one) === key),
    );
    const order = compared[0] ?? plain.find((name) => ORDERS.test(name));
    const own = isNode ? this.shownFields(type).slice(0, 1) : Object.keys(fields);
    if (isNode ? !order || order === own[0] : own.length === 1 && plain.length) return;
    const names = [...new Set(order ? [order, ...own] : own)].slice(0, MAX_FIELDS_SHOWN);
    const values = names.map((name) => this.short(heap, fields[name] ?? null, 0));
    const named = names.map((name, k) => `${name}=${values[k]}`);
    if (lengthOf(named.join(" ")) <= ROOM_FOR_OBJECT_IN_CELL) return named.join(" ");
    return (order ? [named[0], ...values.slice(1)] : values).join(" · ");
  }

  /** The fields that a node of this class shows. @param {string} type */
  shownFields(type) {
    return this.structure.nodeClasses.get(type)?.data.slice(0, MAX_FIELDS_SHOWN) ?? [];
  }

  /**
   * What a node holds besides its links. A flag alone, as for a word's end, shows as a tick or not at all.
   * @type {(heap: Heap, node: Value) => string[]}
   */
  payload(heap, node) {
    const { type = "", fields, entries = [] } = heap.object(node) ?? {};
    if (!fields) {
      const own = entries.filter(([, value]) => !heap.object(value)?.isTrie);
      return own.slice(0, 1).map(([key]) => this.short(heap, key));
    }
    const values = this.shownFields(type).map((name) => fields[name] ?? null);
    if (values.length === 1 && typeof values[0] === "boolean") return values[0] ? ["✓"] : [];
    return values.map((value) => `${this.cell(heap, value) ?? "–"}`);
  }

  /** @type {(heap: Heap, value: Value, depth: number) => string} */
  nested(heap, value, depth) {
    if (typeof value === "number") return `${this.infinity(value) ?? value}`;
    if (typeof value === "boolean" || value === null) return this.literals[`${value}`];
    if (typeof value === "string") {
      const quoted = JSON.stringify(shorten(value, ROOM));
      return /['"]/.test(value) ? quoted : quoted.replaceAll('"', this.literals.quote);
    }
    const object = heap.object(value);
    if (object) return this.object(heap, value, object, depth);
    if (value.char !== undefined) return `'${value.char.replace(NEEDS_ESCAPE, escaped)}'`;
    return this.infinity(value) ?? value.text ?? "?";
  }

  /** @type {(heap: Heap, reference: any, object: HeapObject, depth: number, room?: number) => string} */
  object(heap, reference, object, depth, room = ROOM) {
    const { type, items = [], entries, fields, text } = object;
    /** @param {Value} value */
    const inner = (value) => this.nested(heap, value, depth - 1);
    if (text !== undefined) return type.startsWith("String") ? inner(text) : type;
    if (fields) {
      const name = this.nameOf(heap, reference.ref, object, depth);
      if (depth <= 0 || this.structure.isNode(object)) return name;
      /** @param {string} key */
      const field = (key) =>
        `${key}=${this.nested(heap, fields[key], heap.object(fields[key])?.fields ? 0 : depth - 1)}`;
      const keys = Object.keys(fields);
      if (keys.length === 1 && name.endsWith(")")) return name;
      return `${this.numbered(reference.ref, type)}(${listed(keys, room, field)})`;
    }
    if (depth <= 0) return "[…]";
    if (entries)
      return `{${listed(entries, room, ([key, value]) => `${inner(key)}: ${inner(value)}`)}}`;
    const [open, close] = isSet(object) ? "{}" : type === "tuple" ? "()" : "[]";
    return open + listed(items, room, inner) + close;
  }

  /** `Point#2` for the second of several points. @type {(id: number, type: string) => string} */
  numbered(id, type) {
    const { ordinals, instances } = this.structure;
    return instances.get(type)?.length === 1 ? type : `${type}#${ordinals.get(id)}`;
  }

  /**
   * `Node(3)` for a node, and `Town(Bonn)` for an object that starts with a name or has one value.
   * @type {(heap: Heap, id: number, object: HeapObject, depth: number) => string}
   */
  nameOf(heap, id, { type, fields = {} }, depth) {
    if (this.structure.sentinels.has(id)) return "nil";
    const [start = null, ...others] = Object.values(fields);
    const isName = typeof start === "string" || (!others.length && !heap.object(start));
    const first = fields[this.shownFields(type)[0]] ?? (isName ? start : null);
    const held = heap.object(first);
    if (first === null || typeof first === "boolean" || (held && depth <= 0))
      return this.numbered(id, type);
    return `${type}(${this.short(heap, first, this.structure.isNode(held) ? 0 : 1)})`;
  }
}
