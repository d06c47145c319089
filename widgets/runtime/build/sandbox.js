// Runs first in QuickJS: sets up the globals that scripts see, and answers Rust.

import "../recorder/portable.js";
import { Refusal, translate } from "../recorder/text.js";

/** @import { Answer, Problem } from "./types" */

/** Deep enough to reach the author's line from inside a view. */
const STACK_FRAMES = 32;

Object.assign(Error, { stackTraceLimit: STACK_FRAMES });
Object.assign(globalThis, { console: new Proxy({}, { get: () => () => {} }) });

/** Errors in a block, as opposed to errors in a script. */
export class Problems {
  /** @param {Problem[]} list */
  constructor(...list) {
    this.list = list;
  }
}

/**
 * The build speaks English, whatever the page's language.
 * @type {(refusal: Refusal) => string}
 */
export const inEnglish = ({ text, values }) => translate(text, "en", values);

/** @param {unknown} error */
function problemsOf(error) {
  if (error instanceof Problems) return error.list;
  if (!(error instanceof Refusal)) throw error;
  const { field, stack } = error;
  const hints = globalThis.doing ? [globalThis.doing] : [];
  return [
    { message: inEnglish(error), path: [field || "input"], hints, stack: field ? "" : stack },
  ];
}

/**
 * The job's texts, and last a Rust `Result` as JSON.
 * @param {() => Answer} job
 */
export function dispatch(job) {
  let texts;
  globalThis.doing = undefined;
  try {
    const [value, ...rest] = job();
    texts = [...rest, JSON.stringify({ Ok: value }, wellFormed)];
  } catch (error) {
    texts = [JSON.stringify({ Err: problemsOf(error) }, wellFormed)];
  }
  return texts.map((text) => wellFormed("", text));
}

/**
 * Rust cannot hold half a character.
 * @type {(key: string, value: any) => any}
 */
const wellFormed = (_, value) => value?.toWellFormed?.() ?? value;
