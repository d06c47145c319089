// Runs before an algorithm, in QuickJS and in the worker alike. It replaces what the language leaves
// to the engine, the reader's locale or the clock, so that a script gives the same run everywhere.

import { order } from "./order.js";
import { seeded } from "./random.js";

Math.random = seeded(1);
Math.hypot = (...sides) => Math.sqrt(sides.reduce((sum, side) => sum + side * side, 0));

// QuickJS has none of these.
for (const name of ["Intl", "Temporal", "crypto", "navigator", "performance"]) {
  if (name in globalThis) Object.defineProperty(globalThis, name, { value: undefined });
}

// ---- Locales ----

/** @type {(method: string, settings: unknown[]) => void} */
function refuseLocale(method, settings) {
  if (settings.every((setting) => setting === undefined)) return;
  throw new TypeError(`\`${method}\` takes no locale or options here, as the build knows none`);
}

for (const type of [Number, BigInt, String, Date]) {
  /** @type {any} */
  const methods = type.prototype;
  for (const name of Object.getOwnPropertyNames(methods)) {
    if (!name.startsWith("toLocale")) continue;
    methods[name] = function (/** @type {unknown[]} */ ...settings) {
      refuseLocale(name, settings);
      return this[name.replace("Locale", "")]();
    };
  }
}

String.prototype.localeCompare = function (other, /** @type {any[]} */ ...[locale, options]) {
  refuseLocale("localeCompare", [/^(de|en)\b/.test(locale) ? undefined : locale, options]);
  return order(`${this}`, `${other}`);
};

// ---- Sorting ----

/**
 * Engines call a comparison in different orders, which shows if it counts, takes steps or is random.
 * @type {<T>(items: T[], compare: (a: T, b: T) => number) => T[]}
 */
function mergeSort(items, compare) {
  const n = items.length;
  for (let width = 1; width < n; width *= 2) {
    // A copy, which QuickJS makes three times as fast as with `slice`.
    const runs = items.toSpliced(0, 0);
    for (let lo = 0, mid = width; mid < n; lo += 2 * width, mid += 2 * width) {
      const hi = Math.min(mid + width, n);
      for (let k = lo, i = lo, j = mid; i < mid; k++) {
        items[k] = j < hi && compare(runs[i], runs[j]) > 0 ? runs[j++] : runs[i++];
      }
    }
  }
  return items;
}

for (const methods of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
  const { sort, slice } = methods;
  methods.sort = function (/** @type {any} */ compare) {
    if (typeof compare !== "function") return sort.call(this, compare);
    const present = [];
    for (let k = 0; k < this.length; k++) if (this[k] !== undefined) present.push(this[k]);
    mergeSort(present, compare);
    for (let k = 0; k < this.length; k++) this[k] = present[k];
    return this;
  };
  methods.toSorted = function (/** @type {any} */ compare) {
    return slice.call(this).sort(compare);
  };
}

// ---- The clock stands at 1970, in the time zone UTC ----

/** @type {any} */
const dates = Date.prototype;
for (const name of Object.getOwnPropertyNames(dates)) {
  if (name.includes("UTC")) dates[name.replace("UTC", "")] = dates[name];
}
dates.toDateString = function () {
  return this.toUTCString().slice(0, -" 00:00:00 GMT".length);
};
dates.toTimeString = function () {
  return this.toUTCString().slice(-"00:00:00 GMT".length);
};
dates.getTimezoneOffset = Date.now = () => 0;

const { parse } = Date;
Date.parse = (text) => {
  const iso = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[-+]\d\d:\d\d)?)?$/.exec(text);
  if (!iso) throw new RangeError("write a date as 2027-01-31 or 2027-01-31T12:00");
  return parse(iso[1] && !iso[2] ? `${text}Z` : text);
};

/** @type {(parts: any[]) => number} */
function timeOf(parts) {
  if (parts.length > 1) return Reflect.apply(Date.UTC, Date, parts);
  return typeof parts[0] === "string" ? Date.parse(parts[0]) : +(parts[0] ?? 0);
}

globalThis.Date = new Proxy(Date, {
  construct: (Real, parts) => new Real(timeOf(parts)),
  apply: (Real) => `${new Real(0)}`,
});
