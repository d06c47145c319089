import { catalogue } from "kreide";

const TEXTS = catalogue("types.merge-sort");

export const { brief } = TEXTS.exercise;
export const columns = ["lo", "hi"];
export const given = columns;
export const counters = { compares: "" };
