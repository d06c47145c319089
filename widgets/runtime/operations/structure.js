// Makes a data structure's exports from its operations.

import { activeRecorder, operation } from "../recorder/active.js";
import { seeded } from "../recorder/random.js";
import { catalogue } from "../recorder/text.js";
import { MAX_VALUES, values } from "../recorder/values.js";
import { generateCalls } from "./generate.js";
import { comparable, namesOperation, readCalls, writeCall } from "./notation.js";

/** @import { Call, InputKind, Instance, Option, StructureSettings } from "../../types" */

const TEXTS = /* @__PURE__ */ catalogue("runtime.operations");

/**
 * Leaves nothing of `work` in the recording but the state that it ends in, which becomes the start.
 * @param {() => void} work
 */
function withoutSteps(work) {
  const recorder = activeRecorder();
  const { quiet, steps, latest, rows, operations, outcomes, gauges } = recorder;
  Object.assign(recorder, { quiet: true, rows: [], operations: [], outcomes: [] });
  work();
  recorder.look();
  const counters = { ...recorder.counters };
  for (const name in counters) if (!gauges.has(name)) counters[name] = 0;
  Object.assign(recorder, {
    quiet,
    latest,
    rows,
    operations,
    outcomes,
    counters,
    hasChanged: false,
  });
  if (!latest) Object.assign(steps[0], { counters: { ...counters }, views: { ...recorder.views } });
}

/**
 * @param {string[]} signatures Such as "insert x" and "pop": a name, and a word for each value.
 * @param {(options: Record<string, any>) => Instance} create Makes an empty one, with its views.
 * @param {StructureSettings} [settings]
 */
export function structure(signatures, create, settings = {}) {
  const words = signatures.map((signature) => signature.trim().split(/\s+/));
  const arities = Object.fromEntries(words.map(([name, ...given]) => [name, given.length]));
  /** @type {(raw: any) => Call[]} */
  const read = (raw) => readCalls(arities, raw).map((call) => (settings.check?.(...call), call));
  /** @type {(calls: Call[]) => string} */
  const write = (calls) => calls.map((call) => writeCall(arities, call)).join(", ");

  /** @satisfies {InputKind} */
  const inputKind = {
    read,
    write,
    generate: settings.generate ?? generateCalls.bind(null, arities),
    arrangements: settings.arrangements ?? (settings.generate ? undefined : values.arrangements),
    size: (input, options) => input.length + read(options?.setup).length,
    hint: write(
      words
        .slice(0, 2)
        .map(([name, ...given], k) => [name, ...given.map((_, place) => 5 + k + place)]),
    ),
    operations: arities,
    namesOperation: namesOperation.bind(null, arities),
  };

  /** @type {Option} As text, so that the reader can edit it; a block without one has no field. */
  const setup = {
    label: TEXTS.setup,
    default: null,
    read(raw, input) {
      const isDrawn = raw?.random > 0 && raw.random <= MAX_VALUES;
      const calls = read(
        isDrawn
          ? values.generate(raw.random, seeded(raw.seed ?? 1), raw.arrangement ?? "random")
          : raw,
      );
      if (calls.length) comparable([...calls, ...read(input)]);
      const isList =
        calls.length > 1 &&
        calls.every(
          ([name, x, y]) => name === words[0][0] && typeof x === "number" && y === undefined,
        );
      return isList ? calls.map(([, x]) => x).join(" ") : write(calls);
    },
    generate: () => "",
  };

  /** @type {(input: Call[], options: Record<string, any>) => any} */
  function run(input, options) {
    const instance = create(options);
    /** @param {Call[]} calls */
    function perform(calls) {
      for (const call of calls) {
        const name = call[0];
        if (!instance[name]) throw new TypeError(`the structure has no method \`${name}\``);
        operation(writeCall(arities, call), () => instance[name](...call.slice(1)));
      }
    }
    withoutSteps(() => perform(read(options.setup)));
    perform(input);
    return instance.result?.();
  }

  /** @type {Record<string, Option>} */
  const options = { setup, ...settings.options };
  return { inputKind, options, run };
}
