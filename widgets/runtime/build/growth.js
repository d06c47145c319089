// The jobs by which a type counts its own runs for a growth plot.

import { TELLING_STEPS, ladderTo, reachOf } from "../growth/forecast.js";
import { countedRun } from "../growth/run.js";
import { readSizes } from "../growth/sizes.js";
import { namesIn } from "../parts/entries.js";
import { arrangementsOf, generateOptions, kindOf, sizeOf } from "../recorder/input.js";
import { readOption } from "../recorder/options.js";
import { Refusal, catalogue } from "../recorder/text.js";
import { generators } from "./samples.js";
import { Problems, inEnglish } from "./sandbox.js";

/** @import { Measurement, Series } from "../growth/types" */
/** @import { Answer, Recorded } from "./types" */

const TEXTS = catalogue("runtime.build");
/** For the runs of one size together. */
const MAX_STEPS = 20_000_000;
/** For those of the survey, which has the usual limits of a script. */
const MAX_SHORT_STEPS = 30 * TELLING_STEPS;
const MAX_SHORT_SIZE = 300;
const MAX_RUNS = 100;
const USUAL_SIZES = "10..1000";

/** @type {(key: string, message: string, more?: object) => Problems} */
const problem = (key, message, more) => new Problems({ message, path: [key], ...more });

/**
 * The summed counters of the runs of one size, and the size that their inputs really have.
 * @type {(type: Recorded, plan: Measurement, series: Series, n: number, limit: number) => {size: number, steps: number, sums?: Record<string, number>}}
 */
function runsOf(type, plan, { arrangement }, n, limit) {
  const kind = kindOf(type);
  const random = globalThis.seeded(n);
  /** @type {Record<string, number>} */
  const sums = {};
  let [size, steps] = [0, 0];
  const limits = limit === MAX_STEPS ? ", where a run has ten times the usual limits" : "";
  globalThis.doing = `this happened for a plot's ${arrangement} input of size ${n}${limits}`;
  for (let k = 0; k < plan.runs; k++) {
    const input = generators(kind)[arrangement](n, random);
    // Readers hold input to a size that a picture can show, so what is generated passes them by.
    const options = generateOptions(type, input, random);
    for (const [name, option] of Object.entries(type.options ?? {})) {
      if (name in plan.options || !(name in options)) {
        options[name] = readOption(option, plan.options[name], input);
      }
    }
    size += sizeOf(kind, input);
    const run = countedRun(type, input, options, limit - steps);
    steps += run.steps;
    if (!run.counters) return { size: n, steps };
    for (const name in run.counters) sums[name] = (sums[name] ?? 0) + run.counters[name];
  }
  return { size: Math.round(size / plan.runs), steps, sums };
}

/** @type {(plan: Measurement, series: Series, reach: number) => Problems} */
function tooLong({ type, sizes, runs }, { arrangement }, reach) {
  const largest = sizes[sizes.length - 1];
  const near = Math.floor(+(0.9 * Math.min(reach, largest)).toPrecision(2));
  const input = `${runs > 1 ? `${runs} runs on ` : ""}${arrangement} input of size ${largest}`;
  const message = `\`${type}\` would take more than the limit of ${MAX_STEPS / 1e6} million steps for ${input}`;
  const hints = [
    `it reaches about n = ${near}; an entry can have sizes of its own: \`{type: ${type}, sizes: ${Math.min(sizes[0], 10)}..${near}}\``,
  ];
  return problem("sizes", message, { hints });
}

/**
 * Runs the next size, unless that takes more than `limit` steps. Tells how many it took.
 * @type {(type: Recorded, plan: Measurement, series: Series, limit: number) => number}
 */
function advance(type, plan, series, limit) {
  const [n] = series.ladder;
  let outcome;
  try {
    outcome = runsOf(type, plan, series, n, limit);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw problem("of", `\`${plan.type}\` refuses a run of size ${n}: ${inEnglish(error)}`);
  }
  const { size, steps, sums } = outcome;
  /** @type {Series["efforts"]} */
  const efforts = [...series.efforts, [n, steps]];
  const isSpent = !sums && limit === MAX_STEPS;
  if (isSpent || reachOf(efforts, MAX_STEPS) < plan.sizes[plan.sizes.length - 1]) {
    throw tooLong(plan, series, reachOf(sums ? efforts : series.efforts, MAX_STEPS, 0));
  }
  if (!sums) return steps;
  Object.assign(series, { efforts, ladder: series.ladder.slice(1) });
  if (2 * size < n) {
    throw problem("sizes", `\`${plan.type}\` makes no input of size ${n}, but one of size ${size}`);
  }
  if (plan.sizes.includes(n) && size > (series.points.at(-1)?.[0] ?? 0))
    series.points.push([size, sums]);
  return steps;
}

/**
 * Checks the block, and makes the short runs. They refuse most plots that would take too long.
 * @type {(type: Recorded, request: Record<string, any>) => Answer}
 */
export function survey(type, request) {
  const { sizes, ...options } = request.options;
  const [name, runs] = [request.type, request.runs ?? 1];
  const known = Object.keys(generators(kindOf(type)));
  if (!known.length || type.runs) {
    const hints = ["give the type's `inputKind` a `generate` function"];
    throw problem("of", `\`${name}\` cannot generate inputs of a given size`, { hints });
  }
  const arrangements = namesIn(request.arrangements ?? known[0]);
  const typed = arrangements.find((arrangement) => !known.includes(arrangement));
  if (typed || !arrangements.length) {
    const hints = [`its arrangements are ${known.join(", ")}`];
    throw problem("arrangements", `\`${name}\` has no arrangement \`${typed ?? ""}\``, {
      typed,
      known,
      hints,
    });
  }
  if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS) {
    throw problem("runs", `\`runs\` must be a whole number from 1 to ${MAX_RUNS}`);
  }
  /** @type {Measurement} */
  const plan = {
    type: name,
    title: type.title,
    labels: type.labels ?? {},
    options,
    runs,
    sizes: readSizes(sizes ?? request.sizes ?? USUAL_SIZES),
    counted: namesIn(request.counter),
    series: [],
    isComplete: false,
  };
  for (const arrangement of arrangements) {
    const label = arrangementsOf(kindOf(type))[arrangement] ?? TEXTS.arrangements[arrangement];
    /** @type {Series} */
    const series = { arrangement, label, ladder: ladderTo(plan.sizes), efforts: [], points: [] };
    plan.series.push(series);
    for (let steps = 0; series.ladder[0] <= MAX_SHORT_SIZE && steps < TELLING_STEPS;) {
      steps = advance(type, plan, series, MAX_SHORT_STEPS);
    }
  }
  return [concluded(plan)];
}

/**
 * Makes the next run of each series in turn, until one was long.
 * @type {(type: Recorded, plan: Measurement) => Answer}
 */
export function measure(type, plan) {
  for (let steps = 0; steps < MAX_SHORT_STEPS;) {
    const open = plan.series.filter(({ ladder }) => ladder.length);
    if (!open.length) break;
    steps += advance(type, plan, open.sort((a, b) => a.ladder[0] - b.ladder[0])[0], MAX_STEPS);
  }
  return [concluded(plan)];
}

/** Checks the counter as soon as there are runs, and notes whether any remain. @param {Measurement} plan */
function concluded(plan) {
  const points = plan.series.flatMap((series) => series.points);
  const known = Object.keys(Object.assign({}, ...points.map(([, sums]) => sums)));
  if (points.length) {
    if (!plan.counted.length) plan.counted = known.slice(0, 1);
    const typed = plan.counted.find((name) => !known.includes(name));
    if (typed || !known.length) {
      const hints = [
        known.length ? `its counters are ${known.join(", ")}` : "`count(name)` makes one",
      ];
      throw problem("counter", `\`${plan.type}\` has no counter${typed ? ` \`${typed}\`` : ""}`, {
        typed,
        known,
        hints,
      });
    }
  }
  return { ...plan, isComplete: plan.series.every(({ ladder }) => !ladder.length) };
}
