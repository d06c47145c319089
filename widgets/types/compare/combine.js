// Makes one algorithm of several: they get the same input, and advance by equal cost.

import { activeRecorder } from "../../runtime/recorder/active.js";
import { namesIn, namesOf, titlesOf } from "../../runtime/parts/entries.js";
import { kindOf } from "../../runtime/recorder/input.js";
import { record } from "../../runtime/recorder/record.js";
import { Refusal, catalogue } from "../../runtime/recorder/text.js";
import { values } from "../../runtime/recorder/values.js";
import { race } from "./race.js";

/** @import { Entry } from "../../runtime/parts/entries.js" */
/** @import { Algorithm, Counters, Option } from "../../types" */

const TEXTS = catalogue("types.compare");
/** No listing is shown, so every name of a line will do. */
const ANY_LINE = new Proxy({}, { get: () => 0 });

/**
 * The counters that make up each type's cost. Unless the block names some, that is the first
 * which all of them use or, if there is none, all of a type's own.
 * @type {(wanted: string[], totals: Counters[]) => string[] | undefined}
 */
function sharedCost(wanted, totals) {
  const known = Object.keys(Object.assign({}, ...totals));
  const name = wanted.find((name) => !known.includes(name));
  if (name) {
    const refusal = new Refusal(TEXTS.noCounter, { name, known: known.join(", ") });
    throw Object.assign(refusal, { field: "counter" });
  }
  if (wanted.length) return wanted;
  const shared = known.find((name) => totals.every((counters) => counters[name] > 0));
  return shared ? [shared] : undefined;
}

/**
 * @param {Entry[]} entries
 * @param {Algorithm[]} types
 * @returns {import("../../runtime/build/types").Recorded}
 */
export function combine(entries, types) {
  const names = namesOf(entries);
  // A type with a kind of input of its own is the choosiest, so its inputs suit the others.
  const lead = types.find((type) => kindOf(type) !== values) ?? types[0];
  const kind = kindOf(lead);
  /** @type {(type: Algorithm, input: any) => any} */
  const inputFor = (type, input) => (kindOf(type) === kind ? input : kind.write(input));

  /** @type {Record<string, Option>} */
  const options = {};
  for (const type of [lead, ...types]) {
    for (const [name, option] of Object.entries(type.options ?? {})) {
      if (!(name in entries[types.indexOf(type)].options)) options[name] ??= option;
    }
  }
  options.counter = { label: TEXTS.counter, default: null, read: (raw) => namesIn(raw).join(" + ") };

  /** @type {Algorithm["run"]} */
  function run(input, { counter, ...shared }) {
    const { language, quiet } = activeRecorder();
    const given = Object.fromEntries(Object.entries(shared).filter(([, value]) => value !== null));
    const runs = types.map((type, k) => {
      const options = { ...given, ...entries[k].options };
      return record(type, { language, quiet, lines: ANY_LINE, input: inputFor(type, input), options });
    });
    const cost = sharedCost(namesIn(counter), runs.map((one) => one.counters));
    const titles = titlesOf(entries, types, language);
    if (!quiet) race(runs.map((run, k) => ({ run, name: names[k], title: titles[k] })), cost);
    return Object.fromEntries(runs.map(({ counters, result }, k) => [names[k], { ...counters, result }]));
  }

  return {
    title: TEXTS.title,
    texts: TEXTS.texts,
    labels: Object.assign({}, ...types.map((type) => type.labels), TEXTS.labels),
    example: lead.example,
    hasParts: true,
    counters: [],
    options,
    inputKind: {
      ...kind,
      // The reader types operations as text here, as the types' buttons may differ.
      operations: undefined,
      read(raw) {
        const input = kind.read(raw);
        for (const type of types) kindOf(type).read(inputFor(type, input));
        return input;
      },
    },
    run,
  };
}
