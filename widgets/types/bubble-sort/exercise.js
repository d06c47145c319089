import { catalogue } from "kreide";

const TEXTS = catalogue("types.bubble-sort");

export const { brief } = TEXTS.exercise;
export const size = 7;
export const columns = ["pass"];
export const given = columns;

/** It takes some passes, and still ends early. @param {import("../../types").Recording} run */
export const suits = ({ rows, input }) => rows.length > 2 && rows.length < input.length - 1;
