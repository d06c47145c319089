// Checks the block's operands and, for readers without JavaScript, applies every operator to them.

import { catalogue, h, refuse, translate } from "kreide";
import { OPERATORS, binary, expression, hex, readNumber } from "./words.js";

const TEXTS = catalogue("types.bit-operators");

export const { title } = TEXTS;
export const height = 442;

const SYMBOLS = Object.keys(OPERATORS);
const HEADS = [TEXTS.expression, TEXTS.decimal, "hex", TEXTS.bits];

/** @type {(name: string, usual: number) => import("../../types").Option} */
const operand = (name, usual) => ({
  default: usual,
  read: (raw) => readNumber(`${raw}`) ?? refuse(TEXTS.invalid, { name }),
});

/** @type {(word: number) => string} A narrow page may break it only in the middle. */
const bytesOf = (word) => binary(word).replace(/(.{8})(.{8})(.{8})/, "$1\u00a0$2 $3\u00a0");

/** @type {Record<string, import("../../types").Option>} */
export const options = {
  a: operand("a", 6),
  operator: {
    default: "&",
    read: (raw) =>
      SYMBOLS.includes(raw)
        ? raw
        : refuse(`Write one of "${SYMBOLS.join('", "')}", with its quotes.`),
  },
  b: operand("b", 10),
};

/**
 * @param {{a: number, operator: string, b: number}} sum
 * @param {import("../../types").Language} language
 */
export function prepare({ a, operator, b }, language) {
  /** @type {[string, number][]} */
  const words = [
    ["a", a | 0],
    ["b", b | 0],
  ];
  for (const symbol of SYMBOLS) words.push([expression("a", symbol, "b"), OPERATORS[symbol](a, b)]);
  const rows = words.map(([name, word]) =>
    h(
      "tr",
      {},
      [name, word, hex(word)].map((text) => h("td", {}, text)),
      h("td", { class: "prose" }, bytesOf(word)),
    ),
  );
  const heads = HEADS.map((text) => h("th", {}, translate(text, language)));
  const fallback = h(
    "table",
    { class: "trace" },
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows),
  );
  return { data: { a, operator, b }, fallback };
}
