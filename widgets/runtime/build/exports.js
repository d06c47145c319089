// What the build reads from the exports of any type.

import { translate } from "../recorder/text.js";

/** @import { Answer, App, RunRequest, Recorded } from "./types" */

const RESERVED = ["type", "id", "title", "caption", "input", "expect", "laws"];

/**
 * @param {Record<string, any>} type
 * @param {string} main The function that it must export.
 * @returns {Answer}
 */
export function description(type, main) {
  if (typeof type[main] !== "function") {
    throw new TypeError(`this script does not export a function \`${main}\``);
  }
  if (type[main][Symbol.toStringTag]) {
    throw new TypeError(`\`${main}\` must be a plain function, neither async nor a generator`);
  }
  const options = Object.keys(type.options ?? {});
  const bad = options.find((name) => RESERVED.includes(name) || !isOption(type.options[name]));
  if (bad) {
    throw new TypeError(
      `declare the option \`${bad}\` as { default: VALUE }, and name it none of ${RESERVED.join(", ")}`,
    );
  }
  const generated = options.filter((name) => type.options[name].generate);
  const [still, followsInput] = [!!type.still, !!type.inputKind?.followsInput];
  return [{ options, generated, still, followsInput, showSource: type.showSource !== false }];
}

/** @type {(option: unknown) => boolean} */
const isOption = (option) => typeof option === "object" && option !== null;

/** @type {(type: App | Recorded, request: RunRequest) => string} */
export const titleOf = (type, request) => translate(type.title ?? request.type, request.language);
