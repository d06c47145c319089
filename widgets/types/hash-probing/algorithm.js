import { catalogue, choice, count, measure, order, row, say, step, structure } from "kreide";
import { slots } from "kreide/slots";
import { announce, check, codeOf, mod, nextPrime } from "../../runtime/structures/hashing.js";
import { capacity, load } from "../../runtime/structures/options.js";
import { PROBINGS, TOMBSTONE } from "./probings.js";

/** @import { Role, Value } from "../../types" */
/** @typedef {{tried: number[], place: number}} Way The slots that a key tries, and its own or -1. */

const TEXTS = catalogue("types.hash-probing");

export const { title, labels, texts } = TEXTS;
export const example = "insert 27 16 38 61, delete 16, find 38, insert 49 10 21";
export const counters = ["probes", "collisions", "resizes", "size", "slots"];
export const { inputKind, options, run } = structure(["insert x", "delete x", "find x"], create, {
  check,
  options: {
    probing: choice(TEXTS.probing, ...Object.entries(TEXTS.probings)),
    capacity: capacity(11, 2),
    load: load(0.5, 1),
  },
});

/** @type {(value: Value | null) => boolean} */
const isKey = (value) => value !== null && value !== TOMBSTONE;

/** @param {Record<string, any>} options */
function create({ probing, capacity, load }) {
  const { offset, term, formula } = PROBINGS[probing];
  const table = slots(capacity, { name: "table", label: formula(capacity) });
  /** The keys, and the slots that hold a key or a tombstone. */
  let [n, used] = [0, 0];
  measure("slots", capacity);

  /** @type {(x: Value) => Way} */
  function wayOf(x) {
    const [k, m] = [codeOf(x), table.length];
    /** @type {number[]} */
    const tried = [];
    let reusable;
    for (let i = 0; i < m; i++) {
      const j = (mod(k, m) + offset(i, k, m)) % m;
      const there = table.get(j);
      tried.push(j);
      if (there === x) return { tried, place: j };
      if (there === null) return { tried, place: reusable ?? j };
      if (there === TOMBSTONE) reusable ??= j;
    }
    return { tried, place: reusable ?? -1 };
  }

  /** @type {(tried: number[]) => void} Numbers the slots that were tried, in the next step. */
  const trail = (tried) =>
    table.panel.flash({
      notes: Object.fromEntries(tried.map((j, i) => [j, `${i + 1}.`])),
      marks: Object.fromEntries(tried.map((j) => [j, "partner"])),
    });

  /** @type {(text: string, x: Value, j: number) => import("../../types").Question} */
  const whichSlot = (text, x, j) => ({ text: say(text, { x }), view: "table", answer: [j] });

  /** @type {(x: Value) => Way} Makes a step for each try. */
  function probe(x) {
    const [way, k, m] = [wayOf(x), codeOf(x), table.length];
    way.tried.forEach((j, i) => {
      const other = table.get(j);
      const line =
        other === x ? "hit" : other === null ? "free" : isKey(other) ? "taken" : "buried";
      const sum = `${i ? `(${mod(k, m)} + ${term(i, k, m)})` : k} mod ${m}`;
      count("probes");
      if (other !== x && other !== null) count("collisions");
      trail(way.tried.slice(0, i + 1));
      table.mark(j);
      const ask = whichSlot(i ? "askNext" : "askFirst", x, j);
      step({ kind: "compare", line, text: line, ask }, { x, j, sum, other });
    });
    trail(way.tried);
    return way;
  }

  /** @type {(call: string, way: Way, roleOf: (j: number) => Role) => void} */
  function tabulate(call, { tried }, roleOf) {
    const { values } = table;
    row({ call, tried: tried.join(" ") }, values, [...values.keys()].map(roleOf));
  }

  /** @type {(job: string, x: Value, way: Way, cue: string) => void} An operation's outcome. */
  function conclude(job, x, way, cue) {
    step(cue, { x, j: way.place, tries: way.tried.length });
    const isOwn = (/** @type {number} */ j) => j === way.place && !cue.endsWith("no");
    tabulate(`${job} ${x}`, way, (j) => (isOwn(j) ? "focus" : way.tried.includes(j) ? "" : "idle"));
  }

  /** @type {(x: Value, way: Way) => boolean} */
  const holds = (x, { place }) => place >= 0 && table.get(place) === x;

  function resize() {
    const grows = 2 * n > used;
    const m = nextPrime(grows ? 2 * table.length : table.length);
    const old = table.renew(m);
    table.panel.set({ label: formula(m) });
    count("resizes");
    measure("slots", m);
    step(grows ? "allocate" : "allocate.clean", { m });
    old.forEach((x, from) => {
      if (!isKey(x)) return;
      const { tried, place: j } = wayOf(x);
      trail(tried);
      table.copy(from, j);
      const text = tried.length > 1 ? "rehash.later" : "rehash";
      const facts = { x, j, m, k: codeOf(x), home: tried[0] };
      step({ line: "rehash", text, ask: whichSlot("askNew", x, j) }, facts);
    });
    used = n;
    table.dropOld();
    step("resized", { n, m });
    tabulate(say("resizing"), { tried: [], place: -1 }, () => "");
  }

  return {
    /** @param {Value} x */
    insert(x) {
      announce("insert", x);
      let way;
      while ((way = probe(x)).place < 0) {
        step("stuck", { x, m: table.length });
        resize();
      }
      table.mark(way.place);
      if (holds(x, way)) return conclude("insert", x, way, "known");
      const isFree = table.get(way.place) === null;
      if (isFree) used++;
      table.put(way.place, x);
      table.paint(way.place, "");
      measure("size", ++n);
      conclude("insert", x, way, isFree ? "put" : "put.reuse");
      if (used <= load * table.length) return;
      step("crowded", { used, m: table.length, percent: Math.round(100 * load) });
      resize();
    },

    /** @param {Value} x */
    delete(x) {
      announce("delete", x);
      const way = probe(x);
      if (!holds(x, way)) return conclude("delete", x, way, "absent.no");
      table.put(way.place, TOMBSTONE);
      table.paint(way.place, "idle");
      measure("size", --n);
      conclude("delete", x, way, "bury");
    },

    /** @param {Value} x */
    find(x) {
      announce("find", x);
      const way = probe(x);
      if (holds(x, way)) table.mark(way.place);
      conclude("find", x, way, holds(x, way) ? "answer.yes" : "answer.no");
    },

    result: () => ({ keys: table.values.filter(isKey).sort(order), table: table.values }),
  };
}
