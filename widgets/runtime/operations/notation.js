// Operations as text: `insert 5, delete 3`. A value on its own goes to the operation before it.

import { catalogue, refuse } from "../recorder/text.js";
import { QUOTED, quote, tidy } from "../recorder/typed.js";
import { readValue, values } from "../recorder/values.js";

/** @import { Call, Value } from "../../types" */
/** @typedef {Record<string, number>} Arities How many values each operation takes, by its name. */

const MAX_OPERATIONS = 200;
/** A quoted name, a separator or a word. A comma between digits stays in its word. */
const TOKEN = /* @__PURE__ */ RegExp(`${QUOTED}|[,;\n]|(?:\\d,(?=\\d)|[^\\s,;:()[\\]{}])+`, "g");
const TEXTS = /* @__PURE__ */ catalogue("runtime.operations");

/** @type {(arities: Arities, word: string) => string | undefined} */
const nameOf = (arities, word) =>
  Object.keys(arities).find((name) => name.toLowerCase() === word.toLowerCase());

/** @type {(arities: Arities, value: Value) => Value} */
const writeValue = (arities, value) =>
  typeof value === "number"
    ? value
    : nameOf(arities, `${value}`)
      ? `"${value}"`
      : quote(`${value}`);

/** @type {(arities: Arities, call: Call) => string} */
export const writeCall = (arities, [name, ...given]) =>
  given.reduce(
    (/** @type {string} */ text, value) => `${text} ${writeValue(arities, value)}`,
    name,
  );

/**
 * YAML's lists and maps, such as `[insert 5, {delete: 3}]`, read as the same text would.
 * @type {(arities: Arities, raw: any) => string}
 */
function textOf(arities, raw) {
  if (typeof raw !== "object" || !raw) return `${raw ?? ""}`;
  /** @type {(item: any) => string} */
  const write = (item) =>
    Array.isArray(item)
      ? writeCall(arities, /** @type {Call} */ (item.flat().filter((part) => part !== null)))
      : textOf(arities, item);
  return (Array.isArray(raw) ? raw : Object.entries(raw)).map(write).join(", ");
}

/** @type {(arities: Arities, raw: any) => string[]} */
const tokensOf = (arities, raw) => tidy(textOf(arities, raw)).match(TOKEN) ?? [];

/** @type {(arities: Arities, raw: any) => boolean} Whether it is more than a list of values. */
export const namesOperation = (arities, raw) =>
  tokensOf(arities, raw).some((token) => nameOf(arities, token));

/**
 * The operations with the words after each. One that is not known is refused.
 * @type {(arities: Arities, tokens: string[]) => string[][]}
 */
function groupsOf(arities, tokens) {
  const known = Object.keys(arities);
  /** @type {string[][]} */
  const groups = [];
  tokens.forEach((token, k) => {
    const name = nameOf(arities, token);
    if (name) groups.push([name]);
    else if (/^\p{L}{2}/u.test(token) && /^[-,;\n\d]/.test(tokens[k - 1] ?? ",")) {
      refuse(TEXTS.unknown, { word: token, known: known.join(", ") });
    } else if (!/^[,;\n]/.test(token)) (groups.at(-1) ?? (groups[0] = [known[0]])).push(token);
  });
  return groups;
}

/**
 * `insert 5 3` is two operations.
 * @type {(name: string, arity: number, given: Value[]) => Call[]}
 */
function callsOf(name, arity, given) {
  if (arity ? !given.length || given.length % arity : given.length) {
    const example = [name, 5, 3, 8].slice(0, arity + 1).join(" ");
    refuse([TEXTS.noValue, TEXTS.oneValue][arity] ?? TEXTS.values, { name, arity, example });
  }
  const length = arity ? given.length / arity : 1;
  return Array.from({ length }, (_, k) => [name, ...given.slice(k * arity, (k + 1) * arity)]);
}

/** @type {(calls: Call[]) => Call[]} Refuses numbers among words. */
export function comparable(calls) {
  const all = calls.flatMap((call) => call.slice(1));
  const odd = all.find((value) => typeof value !== typeof all[0]);
  if (odd !== undefined)
    values.read([all[0], odd].map((value) => (value === `${value}` ? `"${value}"` : value)));
  return calls;
}

/** @type {(arities: Arities, raw: any) => boolean} Whether it needs no reading, as most generated input. */
const areCalls = (arities, raw) =>
  Array.isArray(raw) &&
  raw.length <= MAX_OPERATIONS &&
  raw.every(
    (call) =>
      Array.isArray(call) &&
      call.length === arities[call[0]] + 1 &&
      call.every((part, k) => (k ? Number.isSafeInteger(part) : typeof part === "string")),
  );

/** @type {(arities: Arities, raw: any) => Call[]} */
export function readCalls(arities, raw) {
  if ((raw ?? "") === "") return [];
  if (areCalls(arities, raw)) return raw;
  const tokens = tokensOf(arities, raw);
  const [[first, firstArity]] = Object.entries(arities);
  /** @type {(group: string[]) => Call[]} */
  const read = ([name, ...words]) => {
    const isPair = arities[name] > 1;
    const given = words.flatMap((word) =>
      /^[-+\d.]+,/.test(word) ? values.read(isPair ? word.split(",") : word) : readValue(word),
    );
    return callsOf(name, arities[name], given);
  };
  // A word before a number, or a lone one such as `peek` or `extractMin`, is more likely a mistyped operation.
  const isCall = /^(\p{L}+ [-\d]|\p{Ll}{3}[-\p{L}_]*$)/u.test(tokens.join(" "));
  const isList = /[^\s[\]]/.test(textOf(arities, raw)) && !isCall && !namesOperation(arities, raw);
  const calls = isList
    ? callsOf(first, firstArity, values.read(raw))
    : groupsOf(arities, tokens).flatMap(read);
  if (calls.length > MAX_OPERATIONS)
    refuse(TEXTS.tooMany, { n: calls.length, max: MAX_OPERATIONS });
  return comparable(calls);
}
