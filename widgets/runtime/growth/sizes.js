// Reads `sizes:`, and picks the sizes in a range.

import { Problems } from "../build/sandbox.js";

export const MAX_SIZE = 100_000;
const MAX_SIZES = 40;
/** A range with fewer whole numbers than this has them all. */
const MAX_WHOLE = 20;
/** `100000`, `1e5`, or with its digits in groups of three. */
const NUMBER = /^(\d+(e\d+)?|[1-9]\d?\d?([,._'’\s]\d{3})+)$/i;

/** @returns {never} @param {string} message */
function fail(message) {
  const hints = ["write a range such as `10..1000`, or a list such as `[10, 100, 1000]`"];
  throw new Problems({ message, path: ["sizes"], hints });
}

/** @param {unknown} raw */
function readSize(raw) {
  const text = `${raw}`.trim();
  const size = NUMBER.test(text) ? +text.replace(/[^\de]/gi, "") : 0;
  if (!size) fail(`a size is a whole number from 1 on, and \`${text}\` is none`);
  if (size > MAX_SIZE) fail(`the size ${size} is beyond the limit of ${MAX_SIZE}`);
  return size;
}

/**
 * Round numbers: evenly spaced in a narrow range, and about evenly by ratio in a wide one.
 * @type {(from: number, to: number) => number[]}
 */
function between(from, to) {
  const powers = [1, 10, 100, 1000, 10_000];
  /** @type {(digits: number[]) => number[]} */
  const round = (digits) => powers.flatMap((power) => digits.map((digit) => digit * power));
  let sizes = round(to > 100 * from ? [1, 2, 5] : [1, 2, 3, 5, 7]);
  if (to <= 100 || to <= 10 * from) {
    const step =
      to - from <= MAX_WHOLE ? 1 : (round([1, 2, 5]).find((step) => 12 * step >= to - from) ?? 1);
    sizes = Array.from({ length: MAX_WHOLE + 1 }, (_, k) => (Math.floor(from / step) + k) * step);
  }
  return [from, ...sizes.filter((size) => size > from && size < to), to];
}

/** @type {(text: string) => string[]} Outside a range, a space or a comma separates two sizes. */
function listed(text) {
  const items = text.trim().split(/[\s,]+/);
  if (items.length < 2 || !items.every((item) => /^\d+$/.test(item))) return [text];
  if (!NUMBER.test(text.trim())) return items;
  return fail(`\`${text}\` has two readings: ${items.join("")}, or [${items.join(", ")}]`);
}

/** @type {(raw: any) => number[]} In ascending order. */
export function readSizes(raw) {
  const items = Array.isArray(raw) ? raw : `${raw}`.split(/,\s+|;/).flatMap(listed);
  const sizes = items.flatMap((item) => {
    const ends = `${item}`.split(/\.{2,3}|…|(?<=\d)\s*[-–]/).map(readSize);
    if (ends.length > 2 || ends[0] > ends[1]) fail(`\`${item}\` is no range from small to large`);
    return ends.length === 2 ? between(ends[0], ends[1]) : ends;
  });
  if (!sizes.length || sizes.length > MAX_SIZES) fail(`a plot has 1 to ${MAX_SIZES} sizes`);
  return [...new Set(sizes)].sort((a, b) => a - b);
}
