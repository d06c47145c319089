// Options that several data structures have.

import { catalogue, readValue, refuse } from "kreide";

/** @import { Option } from "../../types" */

const TEXTS = catalogue("runtime.structures");
const MAX_CAPACITY = 101;
const MIN_LOAD = 0.25;

/** @type {(usual: number, min: number) => Option} How many places there are at first. */
export const capacity = (usual, min) => ({
  label: TEXTS.capacity,
  default: usual,
  read(raw) {
    const value = Number(readValue(raw));
    const isValid = Number.isInteger(value) && value >= min && value <= MAX_CAPACITY;
    return isValid ? value : refuse(TEXTS.notWhole, { min, max: MAX_CAPACITY });
  },
});

/** @type {(usual: number, max: number) => Option} Above this load factor, a table grows. */
export const load = (usual, max) => ({
  label: TEXTS.load,
  default: usual,
  read(raw) {
    const [, part, whole, percent] = /^([\d.,]+) *(?:\/ *(\d+)|(%))?$/.exec(`${raw}`.trim()) ?? [];
    const value = Number(part?.replace(",", ".")) / (percent ? 100 : +(whole ?? 1));
    return value >= MIN_LOAD && value <= max
      ? value
      : refuse(TEXTS.notLoad, { min: MIN_LOAD, max });
  },
});
