// A linear or logarithmic axis with round marks.

/** @typedef {{partOf: (value: number) => number, marks: [value: number, text: string][]}} Axis */

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** From here on, a power of ten is shorter than its digits. */
const MIN_POWER = 1e5;

/** @type {(value: number) => string} With a narrow space between groups of digits. */
const grouped = (value) =>
  value < 1e4 ? `${value}` : `${value}`.replace(/\B(?=(\d{3})+$)/g, "\u202f");

/**
 * @param {number} high
 * @param {number} count The most marks that there is room for.
 * @param {boolean} endsAtMark
 * @returns {Axis}
 */
export function linear(high, count, endsAtMark) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(high / count)));
  const step = power * ([1, 2, 5].find((digit) => digit * power * count >= high) ?? 10);
  const end = endsAtMark ? Math.ceil(high / step) * step : high;
  const values = Array.from({ length: Math.floor(end / step) + 1 }, (_, k) => k * step);
  return { partOf: (value) => value / end, marks: values.map((value) => [value, grouped(value)]) };
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} count
 * @param {boolean} endsAtMark
 * @returns {Axis}
 */
export function logarithmic(low, high, count, endsAtMark) {
  let [from, to] = [Math.log10(low), Math.log10(high)];
  if (endsAtMark || from === to)
    [from, to] = [Math.floor(from), Math.ceil(to + (from === to ? 0.5 : 0))];
  const every = Math.ceil((to - from) / count);
  const digits = 3 * (to - from) <= count && high < MIN_POWER ? [1, 2, 5] : [1];
  /** @type {Axis} */
  const axis = { partOf: (value) => (Math.log10(value) - from) / (to - from), marks: [] };
  for (let power = Math.floor(from); power <= to; power += every) {
    for (const digit of digits) {
      const value = +`${digit}e${power}`;
      const raised = `10${`${power}`.replace(/\d/g, (k) => RAISED[+k]).replace("-", "⁻")}`;
      const text = high < MIN_POWER && low >= 1 ? grouped(value) : raised;
      const isShown = (digit === 1 || low >= 1) && Math.abs(axis.partOf(value) - 0.5) < 0.501;
      if (isShown) axis.marks.push([value, text]);
    }
  }
  return axis;
}
