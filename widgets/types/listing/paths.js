// Names an object that a line has changed, if possible as the line itself does.

import { depthOf } from "./run.js";
import { isReference } from "./states.js";

/** @import { Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Moment } from "./states.js" */

/** The chains such as `node.next` on a line, first those that it changes. @type {(run: Run, moment: Moment) => string[]} */
function chainsOf(run, moment) {
  const { targets = [], names = [] } = run.statement(moment) ?? {};
  return targets.flat().concat(names);
}

/**
 * The first chain that refers to an object at the start of the line or, failing that, at its end.
 * @type {(run: Run, moment: Moment, chains: string[], wanted: Value) => string | undefined}
 */
function referring(run, moment, chains, wanted) {
  for (const state of [moment.before, moment.after]) {
    const scope = run.scope(state, depthOf(moment));
    const found = chains.find((chain) => scope.get(state.heap, chain) === wanted);
    if (found) return found;
  }
}

/** `node.next` for the chain `node.next.key`. @type {(chain: string) => string} */
const ownerOf = (chain) => chain.slice(0, Math.max(0, chain.lastIndexOf(".")));

/** @type {(run: Run, moment: Moment, wanted: Value) => string | undefined} */
export function nameOnLine(run, moment, wanted) {
  const chains = chainsOf(run, moment).flatMap((chain) => [chain, ownerOf(chain)]);
  return referring(run, moment, chains, wanted);
}

/** @type {(run: Run, moment: Moment, owner: Value, field: string) => string | undefined} */
export function fieldOnLine(run, moment, owner, field) {
  const chains = chainsOf(run, moment);
  const owners = chains.filter((chain) => chain.endsWith(`.${field}`)).map(ownerOf);
  const found = referring(run, moment, owners, owner);
  if (found) return `${found}.${field}`;
  // Java lets a method leave out `this.`.
  const { vars = {} } = moment.after.stack[depthOf(moment) - 1] ?? {};
  const isImplied = vars.this === owner && !Object.hasOwn(vars, field) && chains.includes(field);
  return isImplied ? field : undefined;
}

/**
 * A short way to an object: from the line's variables, or else from any of this call or an outer one.
 * @type {(run: Run, moment: Moment, wanted: Value) => string | undefined}
 */
export function pathTo(run, moment, wanted) {
  const [state, depth] = [moment.after, depthOf(moment)];
  const { heap } = state;
  const seen = new Set();
  /** @type {(waiting: {name: string, value: Value | undefined}[]) => string | undefined} */
  function search(waiting) {
    for (const { name, value } of waiting) {
      if (value === wanted) return name;
      const object = !seen.has(value) && heap.object(value);
      if (!object) continue;
      seen.add(value);
      const { fields, items, entries } = object;
      for (const key in fields) {
        if (isReference(fields[key])) waiting.push({ name: `${name}.${key}`, value: fields[key] });
      }
      items?.forEach((item, at) => {
        if (isReference(item)) waiting.push({ name: `${name}[${at}]`, value: item });
      });
      for (const [key, value] of entries ?? []) {
        if (isReference(value))
          waiting.push({ name: `${name}[${run.printer.text(heap, key)}]`, value });
      }
    }
  }
  const scope = run.scope(state, depth);
  let path = search(chainsOf(run, moment).map((name) => ({ name, value: scope.get(heap, name) })));
  for (let level = depth; level >= 0 && !path; level--) {
    const locals = Object.entries(state.stack[level - 1]?.vars ?? {});
    path = search([
      ...run.scope(state, level).bindings,
      ...locals.map(([name, value]) => ({ name, value })),
    ]);
  }
  return path;
}
