import { catalogue } from "kreide";

const TEXTS = catalogue("types.bubble-sort");

export const { brief } = TEXTS.exercise;
export const size = 7;
/** @type {string[]} The passes are not numbered, as their number is part of the answer. */
export const columns = [];
export const given = columns;

/** It takes some passes, and still ends early. @param {import("../../types").Recording} run */
export const suits = ({ rows, input }) => rows.length > 2 && rows.length < input.length - 1;
