// Reads the steps and rows that src/widget/pack/ has packed.

/** @import { PageData, Shown } from "../../types" */

/**
 * @param {any} old
 * @param {any} changes True for one more, `[value]`, `[]` for none, or the changes by key.
 * @returns {any}
 */
function apply(old, changes) {
  if (changes === true) return old + 1;
  if (Array.isArray(changes)) return changes[0];
  const next = Array.isArray(old) ? [...old] : { ...old };
  for (const key in changes) {
    next[key] = apply(old[key], changes[key]);
    if (next[key] === undefined) delete next[key];
  }
  return next;
}

/**
 * What did not change is shared between the items.
 * @param {import("../../types").Packed} packed
 * @returns {any[]}
 */
export function unpack([shapes, order, stream]) {
  const atoms = stream.split(",");
  let taken = 0;
  /** @type {unknown} */
  let item;
  return order.map((k) => {
    const json = shapes[k].replace(/[0']/g, (found) => (found === "0" ? atoms[taken++] : '"'));
    return (item = apply(item, JSON.parse(json)));
  });
}

/**
 * A row without values of its own has those of its step's array.
 * @type {(packed: PageData["recordings"][number]) => Shown}
 */
export function unpacked(packed) {
  const steps = unpack(packed.steps);
  const rows = unpack(packed.rows).map((row) => ({
    values: steps[row.step].views.array?.values,
    ...row,
  }));
  return { ...packed, steps, rows };
}
