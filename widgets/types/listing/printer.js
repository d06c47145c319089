// Values as the listing's language would write them, and as plain JSON.

import { lengthOf, shorten } from "../../views/parts/letters.js";
import { isSet, perHeap } from "./states.js";

/** @import { HeapObject, Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Heap } from "./states.js" */

/** How many characters a string or the items of a list get in a sentence. */
export const ROOM = 48;
const ROOM_IN_CELL = 12;
const MAX_NESTING = 3;
const MAX_FIELDS_IN_NODE = 3;
/** Shared objects are repeated in JSON, which could otherwise grow exponentially. */
const MAX_JSON_VALUES = 100_000;
const MAX_JSON_NESTING = 60;
const LARGEST_LONG = 2 ** 63;
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$/;
/** @type {Record<string, string>} */
const ESCAPES = { "\0": "0", "\t": "t", "\n": "n", "\r": "r", "'": "'", '"': '"', "\\": "\\" };
const NEEDS_ESCAPE = /['"\\\p{C}\p{Mn}\p{Me}]|(?! )\p{Z}/gu;

/**
 * The text of a string, a character, or whatever the tracer has printed.
 * @type {(value: any) => string | undefined}
 */
const bare = (value) => (typeof value === "string" ? value : (value?.char ?? value?.text));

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

/**
 * As many of the parts as there is room for, between commas.
 * @type {<T>(parts: T[], write: (part: T) => string) => string}
 */
function listed(parts, write) {
  let text = "";
  for (let k = 0; k < parts.length; k++) {
    const part = write(parts[k]);
    if (k && text.length + part.length > ROOM && lengthOf(text + part) > ROOM) return `${text}, …`;
    text += k ? `, ${part}` : part;
  }
  return text;
}

export class Printer {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.literals = run.recording.literals;
    this.whole = perHeap((heap, value) => shorten(this.nested(heap, value, MAX_NESTING), 2 * ROOM));
  }

  /** @type {(heap: Heap, value: Value) => string} */
  text(heap, value) {
    return typeof value === "number" ? `${value}` : this.whole(heap, value);
  }

  /** As it stands in a cell or a node: without quotes. @type {(heap: Heap, value: Value, depth?: number) => string} */
  short(heap, value, depth = 1) {
    return shorten(bare(value) ?? this.nested(heap, value, depth), ROOM_IN_CELL);
  }

  /** @type {(heap: Heap, value: Value) => string | number | null} */
  cell(heap, value) {
    if (value === null || typeof value === "number") return value;
    if (typeof value === "boolean") return value ? "T" : "F";
    return this.short(heap, value);
  }

  /** What a node holds besides its links. @type {(heap: Heap, node: HeapObject) => string[]} */
  payload(heap, { type, fields = {} }) {
    const links = this.run.links.get(type);
    const names = Object.keys(fields).filter((name) => !links?.includes(name));
    return names.slice(0, MAX_FIELDS_IN_NODE).map((name) => this.short(heap, fields[name], 0));
  }

  /** @type {(heap: Heap, value: Value, depth: number) => string} */
  nested(heap, value, depth) {
    if (typeof value === "number") return `${value}`;
    if (typeof value === "boolean" || value === null) return this.literals[`${value}`];
    if (typeof value === "string") {
      const quoted = JSON.stringify(shorten(value, ROOM));
      return /['"]/.test(value) ? quoted : quoted.replaceAll('"', this.literals.quote);
    }
    const object = heap.object(value);
    if (object) return this.object(heap, value.ref ?? 0, object, depth);
    if (value.char !== undefined) return `'${value.char.replace(NEEDS_ESCAPE, escaped)}'`;
    return value.text ?? "?";
  }

  /** @type {(heap: Heap, id: number, object: HeapObject, depth: number) => string} */
  object(heap, id, object, depth) {
    const { type, items = [], entries, fields, text } = object;
    /** @param {Value} value */
    const inner = (value) => this.nested(heap, value, depth - 1);
    if (text !== undefined) return type.startsWith("String") ? inner(text) : type;
    if (fields) {
      const ordinal = this.run.call.structure.ordinals[id];
      const name = ordinal ? `${type}#${ordinal}` : type;
      if (!depth) return name;
      if (!this.run.isNode(object)) {
        return `${name}(${listed(Object.keys(fields), (key) => `${key}=${inner(fields[key])}`)})`;
      }
      const [first] = this.payload(heap, object);
      return first === undefined ? name : `${type}(${first})`;
    }
    if (!depth) return "[…]";
    if (entries) return `{${listed(entries, ([key, value]) => `${inner(key)}: ${inner(value)}`)}}`;
    const [open, close] = isSet(object) ? "{}" : type === "tuple" ? "()" : "[]";
    return open + listed(items, inner) + close;
  }
}

/**
 * For `expect:`. An object inside itself becomes "…".
 * @type {(heap: Heap, top: Value) => unknown}
 */
export function asJson(heap, top) {
  let copied = 0;
  /** @type {(value: Value, open: Value[]) => unknown} */
  function copy(value, open) {
    copied++;
    const object = heap.object(value);
    if (!object) {
      // JavaScript would round a larger integer, so that stays text.
      if (/^-?\d+$/.test(bare(value) ?? "")) return bare(value);
      return numberIn(value) ?? bare(value) ?? (typeof value === "object" ? null : value);
    }
    if (copied > MAX_JSON_VALUES || open.length > MAX_JSON_NESTING || open.includes(value)) {
      return "…";
    }
    const path = [...open, value];
    /** @param {Value} part */
    const inner = (part) => copy(part, path);
    const pairs = object.entries ?? (object.fields && Object.entries(object.fields));
    if (!pairs) return object.items?.map(inner) ?? object.text;
    /** @param {unknown} key */
    const named = (key) => (typeof key === "string" ? key : JSON.stringify(key));
    return Object.fromEntries(pairs.map(([key, part]) => [named(inner(key)), inner(part)]));
  }
  return copy(top, []);
}
