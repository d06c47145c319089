import { catalogue } from "kreide";

const TEXTS = catalogue("types.radix-sort");

export const { brief } = TEXTS.exercise;
export const size = 8;
export const columns = ["pass"];
export const given = columns;
export const counters = {};
