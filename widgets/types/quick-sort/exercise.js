import { catalogue } from "kreide";

const TEXTS = catalogue("types.quick-sort");

export const { brief } = TEXTS.exercise;
export const columns = ["j"];
export const counters = { swaps: "" };
