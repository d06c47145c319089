// Plain values as a second kind of input: they are inserted, and then `key` is searched for.

import { below, catalogue, readValue, refuse, values } from "kreide";

/** @import { Algorithm, Call, InputKind, Option, Value } from "../../types" */

const TEXTS = catalogue("types.search-tree");

/** @type {(input?: any[]) => boolean} */
const hasCalls = (input) => Array.isArray(input?.[0]);

/** @type {Option} */
const key = {
  label: TEXTS.key,
  default: (/** @type {Value[]} */ input) => (hasCalls(input) ? null : (input.at(-1) ?? null)),
  read(raw, input) {
    if (hasCalls(input)) return raw === null ? null : refuse(TEXTS.keyAmongCalls, { key: raw });
    // As one list with a value of the input, the key is refused if the two cannot be compared.
    return values.read([...input.slice(0, 1), readValue(raw)]).at(-1);
  },
  generate(random, input) {
    if (hasCalls(input)) return null;
    const pool = [...input, ...values.generate(input.length + 1, random, "random", input)];
    return pool[below(pool.length, random)];
  },
};

/**
 * @param {ReturnType<typeof import("kreide").structure>} operated
 * @returns {Required<Pick<Algorithm, "inputKind" | "options" | "run">>}
 */
export function withPlainValues({ inputKind: calls, options, run }) {
  /** @type {InputKind} */
  const inputKind = {
    ...calls,
    followsInput: true,
    read(raw) {
      // One word stands for its letters here, even in small ones.
      const isWord = typeof raw === "string" && /^\p{L}+$/u.test(raw);
      if (isWord && !calls.namesOperation(raw)) return values.read(raw);
      const read = calls.read(raw);
      return calls.namesOperation(raw) ? read : read.map(([, x]) => x);
    },
    write: (input) => (hasCalls(input) || !input.length ? calls : values).write(input),
    generate: (n, random, arrangement, like) =>
      (hasCalls(like) ? calls : values).generate(n, random, arrangement, like),
  };
  return {
    inputKind,
    options: { ...options, key },
    run(input, given) {
      if (given.key === null) return run(input, given);
      /** @type {Call[]} */
      const all = [...input.map((/** @type {Value} */ x) => ["insert", x]), ["find", given.key]];
      const { keys } = run(all, given);
      return { found: keys.includes(given.key), keys };
    },
  };
}
