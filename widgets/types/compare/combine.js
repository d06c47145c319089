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

/** @type {(input: any, from: Algorithm, to: Algorithm) => any} Another kind reads it as text. */
const handed = (input, from, to) =>
  kindOf(from) === kindOf(to) ? input : kindOf(from).write(input);

/**
 * The type that reads and generates the input for all. It is the choosiest: the others take its example.
 * @param {Algorithm[]} types
 */
function leadOf(types) {
  const special = types.filter((type) => kindOf(type) !== values);
  /** @param {Algorithm} lead */
  function suitsAll(lead) {
    try {
      const input = kindOf(lead).read(lead.example);
      return types.every((type) => kindOf(type).read(handed(input, lead, type)));
    } catch {
      return false;
    }
  }
  return special.find(suitsAll) ?? special[0] ?? types[0];
}

/**
 * @param {Entry[]} entries
 * @param {Algorithm[]} types
 * @returns {import("../../runtime/build/types").Recorded}
 */
export function combine(entries, types) {
  const names = namesOf(entries);
  const lead = leadOf(types);
  const kind = kindOf(lead);

  /** @type {Record<string, Option>} */
  const options = {};
  types.forEach((type, k) => {
    // What one entry sets is the point of the comparison, and not for the reader to level out.
    for (const [name, option] of Object.entries(type.options ?? {})) {
      const isSet = entries.some(
        (entry) => entry.type === entries[k].type && name in entry.options,
      );
      if (!isSet) options[name] = type === lead ? option : (options[name] ?? option);
    }
  });
  options.counter = {
    label: TEXTS.counter,
    default: null,
    read: (raw) => namesIn(raw).join(" + "),
  };

  /** @type {Algorithm["run"]} */
  function run(input, { counter, ...shared }) {
    const { language, quiet } = activeRecorder();
    const given = Object.fromEntries(Object.entries(shared).filter(([, value]) => value !== null));
    const titles = titlesOf(entries, types, language);
    const runs = types.map((type, k) => {
      const options = { ...given, ...entries[k].options };
      try {
        return record(type, {
          language,
          quiet,
          lines: ANY_LINE,
          input: handed(input, lead, type),
          options,
        });
      } catch (error) {
        // The reader must know which of the types objects.
        if (error instanceof Refusal)
          Object.assign(error, { text: `${titles[k]}: ${error.message}`, values: undefined });
        throw error;
      }
    });
    const cost = sharedCost(
      namesIn(counter),
      runs.map((one) => one.counters),
    );
    if (!quiet)
      race(
        runs.map((run, k) => ({ run, name: names[k], title: titles[k] })),
        cost,
      );
    return Object.fromEntries(
      runs.map(({ counters, result }, k) => [names[k], { ...counters, result }]),
    );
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
      // Each type checks the input with its own options, when it runs.
      check: undefined,
    },
    run,
  };
}
