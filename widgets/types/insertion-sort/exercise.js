import { catalogue } from "kreide";

const TEXTS = catalogue("types.insertion-sort");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const columns = ["i"];
export const given = columns;
