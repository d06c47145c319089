// Runs first in QuickJS: pins all that could differ between two builds, and answers Rust.

import { Refusal, translate } from "../recorder/text.js";

/** @import { Answer, Problem } from "./types" */

/** Deep enough to reach the author's line from inside a view. */
const STACK_FRAMES = 32;

/** @param {DateConstructor} Real */
function stoppedClock(Real) {
  /** @type {any} */
  const methods = Real.prototype;
  for (const name of Object.getOwnPropertyNames(methods)) {
    if (name.includes("UTC")) methods[name.replace("UTC", "")] = methods[name];
  }
  methods.getTimezoneOffset = Real.now = () => 0;
  /** @type {(parts: any[]) => Date} */
  const at = (parts) =>
    new Real(parts.length > 1 ? Reflect.apply(Real.UTC, Real, parts) : (parts[0] ?? 0));
  return new Proxy(Real, { construct: (_, parts) => at(parts), apply: () => `${at([])}` });
}

const RealDate = Date;
/** @type {DateConstructor | undefined} */
let clock;
// Few scripts ask for the time, so the clock is made on first use.
Object.defineProperty(globalThis, "Date", { get: () => (clock ??= stoppedClock(RealDate)) });
Math.random = globalThis.seeded(1);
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
