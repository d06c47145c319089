import { catalogue } from "kreide";

const TEXTS = catalogue("types.huffman");

export const { brief } = TEXTS.exercise;
export const size = 16;
export const rows = (/** @type {import("../../types").Recording} */ run) => run.rows;
export const columns = ["symbol", "code"];
export const given = ["symbol"];
export const questions = () => [];
export const counters = { bits: TEXTS.exercise.bits };

/** @param {import("../../types").Recording} run */
export const suits = ({ counters }) => counters.merges === 4 || counters.merges === 5;
