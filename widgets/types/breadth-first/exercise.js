import { catalogue } from "kreide";

const TEXTS = catalogue("types.breadth-first");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const columns = ["u"];
export const counters = { edges: "" };
