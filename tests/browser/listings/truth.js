// Checks a listing's steps against its stored recording: each value drawn under a name is that
// variable's value. It shares no code with the replay.

import assert from "node:assert/strict";

const LEAST_INFINITE = 2 ** 31 - 1;

/** The whole state at each stored step. */
function statesOf(steps) {
  let state = { stack: [], globals: {}, heap: {} };
  return steps.map(({ keep = 0, stack = [], globals, heap }) => {
    const frames = [...state.stack.slice(0, keep), ...stack];
    const objects = heap ? { ...state.heap, ...heap } : state.heap;
    // At the end, the last frames stay in view.
    state = frames.length
      ? { stack: frames, globals: globals ?? state.globals, heap: objects }
      : { ...state, heap: objects };
    return state;
  });
}

/** The ways in which a value that is no object may be written. */
function spellings(value) {
  if (value === null) return ["null", "None", "–"];
  if (typeof value === "boolean") return value ? ["true", "True", "T"] : ["false", "False", "F"];
  const text = `${value.char ?? value.text ?? value}`;
  const number = typeof value === "string" ? NaN : Number(text.replace(/inf$/, "Infinity"));
  const infinity = Math.abs(number) >= LEAST_INFINITE ? [number < 0 ? "-∞" : "∞"] : [];
  const quoted = JSON.stringify(text);
  return [text, `${number}`, quoted, `'${quoted.slice(1, -1)}'`, ...infinity];
}

class Checker {
  compared = 0;

  constructor({ stack, globals, heap }) {
    Object.assign(this, { stack, globals, heap });
  }

  lookUp(name, depth) {
    const { vars = {} } = this.stack[depth - 1] ?? {};
    const visible = { ...this.globals, ...this.heap[vars.this?.ref]?.fields, ...vars };
    if (name in visible) return visible[name];
    const [, owner, field, index] = /^(.*)(?:\.([^.]+)|\[(\d+)\])$/.exec(name) ?? [];
    assert.ok(owner, `there is no variable ${name}`);
    const object = this.heap[this.lookUp(owner, depth).ref];
    return field ? object.fields[field] : object.items[index];
  }

  /** A collection's items, or its entries as pairs; for a linked one, what its nodes hold. */
  itemsOf(value) {
    if (value === null) return [];
    if (typeof value === "string") return [...value];
    const { items, entries, fields } = this.heap[value.ref] ?? { items: [value] };
    if (!fields) return items ?? entries;
    const found = [];
    const [, first] = Object.entries(fields).find(([name]) => /first|head|front|top/.test(name));
    for (let link = first; link;) {
      const { next, _next, ...data } = this.heap[link.ref].fields;
      const values = Object.values(data);
      found.push(values.length > 1 ? values : values[0]);
      link = next ?? _next;
    }
    return found;
  }

  /** Every value that this one leads to, itself included. */
  reached(value) {
    const found = [value].flat();
    const seen = new Set();
    for (const one of found) {
      if (!one?.ref || seen.has(one.ref)) continue;
      seen.add(one.ref);
      const { items, entries, fields, text } = this.heap[one.ref];
      found.push(...(items ?? entries?.flat() ?? Object.values(fields ?? { text })));
    }
    return found;
  }

  /** A plain value and a list of numbers must match. Any other object has each number that it shows. */
  same(shown, value, name) {
    this.compared++;
    const text = `${shown}`;
    const message = `${name} is drawn as ${text}, but is ${JSON.stringify(value)}`;
    const object = this.heap[value?.ref];
    if (!object && !Array.isArray(value)) {
      const start = text.replace(/….?$/, "");
      const fits = (one) => (start === text ? one === text : one.startsWith(start));
      assert.ok(spellings(value).some(fits), message);
    } else if (object?.items?.every(Number.isInteger) && !text.includes("…")) {
      const parts = text.slice(1, -1).split(", ").filter(Boolean);
      this.list(parts, object.items, name);
    } else {
      const held = this.reached(value).flatMap((one) => (one?.ref ? [] : spellings(one)));
      const numbers = text.match(/(?<![\w#.-])-?\d+(?![\w.…])/g) ?? [];
      for (const number of numbers)
        assert.ok(
          held.some((one) => one.split(/[^\d-]/).includes(number)),
          message,
        );
    }
  }

  list(shown, items, name) {
    assert.equal(shown.length, items.length, `the length of ${name}`);
    shown.forEach((one, at) => this.same(one, items[at], `${name}[${at}]`));
  }

  /** An array, grid or map. Its label names the variables, and the call if that is an outer one. */
  panel(state, calls) {
    const [, names, call] = /^(.*?)(?: in (.*))?$/s.exec(state.label);
    const depth = call ? calls.slice(0, -1).lastIndexOf(call) + 1 : this.stack.length;
    assert.ok(depth, `${call} is no outer call`);
    for (const name of names.split(" = ")) {
      const items = this.itemsOf(this.lookUp(name, depth));
      const isMap = Array.isArray(items[0]);
      const [keys, values] = [0, 1].map((k) => items.map((item) => (isMap ? item[k] : item)));
      if (isMap) this.list(state.keys ?? state.rows, keys, `the keys of ${name}`);
      if (!state.cells?.length) this.list(state.values ?? [], values, name);
      else {
        assert.equal(state.cells.length, values.length, `the rows of ${name}`);
        state.cells.forEach((row, y) => this.list(row, this.itemsOf(values[y]), `${name}[${y}]`));
      }
    }
    const headings = [...(state.rows ?? []), ...(state.columns ?? [])].map((one) => one.split("="));
    const markers = [...Object.entries(state.pointers ?? {}), ...headings.filter((one) => one[1])];
    for (const [name, place] of markers) this.same(place, this.lookUp(name, depth), name);
  }

  /** Nodes, their names and their arrows. A left child is to the left, and a right one to the right. */
  diagram({ view, nodes, labels, edges, notes, chain }) {
    for (const [id, names] of Object.entries(notes)) {
      for (const name of names.split(", ")) {
        this.compared++;
        assert.deepEqual(this.lookUp(name, this.stack.length), { ref: +id }, `the node of ${name}`);
      }
    }
    const inside = (value, depth) => {
      const { items, entries, fields } = (depth && this.heap[value?.ref]) || {};
      const parts = items ?? entries?.flat() ?? Object.values(fields ?? {});
      return [value, ...parts.flatMap((part) => inside(part, depth - 1))];
    };
    for (const edge of edges) {
      const [from, to] = view === "graph" ? edge : [edge[0], edge[2]];
      const leads = inside({ ref: from }, 3).some((value) => value?.ref === to);
      assert.ok(leads, `no field of ${from} leads to ${to}`);
      if (view === "graph" || chain || edge[3]) continue;
      const { left, right } = this.heap[from].fields ?? {};
      if (edge[4] || left?.ref === right?.ref || ![left?.ref, right?.ref].includes(to)) continue;
      assert.equal(Math.sign(nodes[to][1] - nodes[from][1]), left?.ref === to ? -1 : 1, "the side");
      assert.equal(nodes[to][2], nodes[from][2] + 1, "a child's level");
    }
    for (const [id, node] of Object.entries(labels ?? nodes)) {
      const { fields } = this.heap[id];
      const own = Object.values(fields ?? {}).filter((value) => !(value?.ref in (labels ?? nodes)));
      if (fields) this.same(labels ? node : node[0], own, `node ${id}`);
    }
  }
}

/** Returns how many values it has compared. */
export function assertTrue(trace, stored) {
  const states = statesOf(stored.steps);
  let [compared, calls] = [0, []];
  trace.steps.forEach(({ views, text, kind }, index) => {
    const checker = new Checker(states[trace.snapshots[index]]);
    if (kind !== "done") calls = views.stack?.frames ?? [];
    try {
      for (const [name, shown] of Object.entries(views.variables.values))
        checker.same(shown, checker.lookUp(name, checker.stack.length), name);
      for (const name in views) if (name.endsWith("[]")) checker.panel(views[name], calls);
      if (views.objects) checker.diagram(views.objects);
    } catch (error) {
      error.message = `${trace.input}, step ${index} (${text}): ${error.message}`;
      throw error;
    }
    compared += checker.compared;
  });
  return compared;
}
