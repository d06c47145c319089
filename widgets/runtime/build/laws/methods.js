// The methods of lists, sets and maps that would convert values, or change what a law compares.

import { equal, holds, kindOf, misuse, order } from "./kinds.js";

/** @typedef {(...values: any[]) => any} Callback */

/** @type {(name: string, test: Callback) => Callback} */
const condition = (name, test) => (item, k, all) => holds(name, test(item, k, all));

/** Stands in for a list while one of its methods is called. */
class List {
  /**
   * @param {any[]} items
   * @param {string} text The call, as the law has it.
   * @param {Map<string, boolean>} tried
   */
  constructor(items, text, tried) {
    this.items = items;
    this.text = text;
    this.tried = tried;
  }

  /** @type {(name: "every" | "some", test: Callback) => boolean} */
  quantify(name, test) {
    if (!this.tried.get(this.text)) this.tried.set(this.text, this.items.length > 0);
    // The copy has no holes, which JavaScript would skip: `Array(n)` has nothing else.
    return [...this.items][name]((item, k, all) => {
      const verdict = test(item, k, all);
      return typeof verdict === "boolean"
        ? verdict
        : misuse(name, [verdict], "its function must return true or false");
    });
  }

  /** @param {Callback} test */
  every(test) {
    return this.quantify("every", test);
  }

  /** @param {Callback} test */
  some(test) {
    return this.quantify("some", test);
  }

  /** @param {Callback} test */
  filter(test) {
    return this.items.filter(condition("filter", test));
  }

  /** @param {Callback} test */
  find(test) {
    return this.items.find(condition("find", test));
  }

  /** @param {Callback} test */
  findIndex(test) {
    return this.items.findIndex(condition("findIndex", test));
  }

  /** @param {unknown} wanted */
  indexOf(wanted, from = 0, name = "indexOf") {
    const first = from < 0 ? this.items.length + from : from;
    return this.items.findIndex((item, k) => k >= first && equal(name, item, wanted));
  }

  /** @param {unknown} wanted */
  lastIndexOf(wanted, from = -1) {
    const last = from < 0 ? this.items.length + from : from;
    return this.items.findLastIndex((item, k) => k <= last && equal("lastIndexOf", item, wanted));
  }

  /** @param {unknown} wanted */
  includes(wanted, from = 0) {
    return this.indexOf(wanted, from, "includes") >= 0;
  }

  /** @param {unknown} wanted */
  has(wanted) {
    return this.indexOf(wanted, 0, "has") >= 0;
  }

  /** @param {Callback} compare JavaScript's default would put 10 before 9. */
  toSorted(compare = (a, b) => order("sort", a, b)) {
    return this.items.toSorted((a, b) => {
      const sign = compare(a, b);
      return kindOf(sign) === "number"
        ? Number(sign)
        : misuse("sort", [sign], "its function must give a number; `sorted(list)` needs none");
    });
  }

  /** @param {Callback} [compare] Sorts a copy, or `result == result.sort()` would always hold. */
  sort(compare) {
    return this.toSorted(compare);
  }

  reverse() {
    return this.items.toReversed();
  }
}

/** @type {(value: any, text: string, tried: Map<string, boolean>) => unknown} */
export function methodsOf(value, text, tried) {
  if (Array.isArray(value)) return new List(value, text, tried);
  const hasKeys = value instanceof Set || value instanceof Map;
  return hasKeys ? new List([...value.keys()], text, tried) : value;
}
