import { catalogue, count, measure, order, row, say, step, structure } from "kreide";
import { buckets } from "kreide/buckets";
import { announce, check, codeOf, mod, nextPrime } from "../../runtime/structures/hashing.js";
import { capacity, load } from "../../runtime/structures/options.js";

/** @import { Value } from "../../types" */

export const { title, labels, texts } = catalogue("types.hash-chaining");
export const example = "insert 12 44 19 23 30 5, find 12, delete 19, insert 40 35 9";
export const counters = ["compares", "collisions", "resizes", "size", "slots"];
export const { inputKind, options, run } = structure(["insert x", "delete x", "find x"], create, {
  check,
  options: { capacity: capacity(7, 1), load: load(1, 100) },
});

/** @param {number} m */
const formula = (m) => `h(k) = k mod ${m}`;

/** @param {Record<string, any>} options */
function create({ capacity, load }) {
  const table = buckets(capacity, { name: "table", label: formula(capacity) });
  let n = 0;
  measure("slots", capacity);

  /** @type {(x: Value) => number} */
  const hash = (x) => mod(codeOf(x), table.length);

  /** @type {(line: string, text: string, x: Value) => void} A step that tells where x belongs. */
  function locate(line, text, x) {
    const j = hash(x);
    const ask = { text: say("askBucket", { x }), view: "table", answer: [j] };
    table.mark(j);
    step({ line, text, ask }, { x, j, k: codeOf(x), m: table.length });
  }

  /** @type {(job: string, x: Value) => number} The place of x in its chain, or -1. */
  function search(job, x) {
    const chain = table.chain(hash(x));
    announce(job, x);
    locate("hash", chain.length ? "hash" : "hash.empty", x);
    return chain.findIndex((other, place) => {
      const [line, text] = [job === "delete" ? "walk" : "compare", other === x ? "same" : "other"];
      count("compares");
      table.mark(hash(x));
      table.markValue(hash(x), place, other === x ? "focus" : "partner");
      step({ kind: "compare", line, text }, { x, other });
      return other === x;
    });
  }

  /** @type {(job: string, x: Value, cue: string) => void} An operation's outcome. */
  function conclude(job, x, cue) {
    const j = hash(x);
    const place = table.chain(j).indexOf(x);
    table.mark(j);
    if (place >= 0 && !cue.startsWith("link")) table.markValue(j, place);
    step(cue, { x, j });
    row({ call: `${job} ${x}`, bucket: j, chain: table.chain(j).join(" ") || "-" });
  }

  function resize() {
    const m = nextPrime(2 * table.length);
    const keys = table.renew(m);
    table.panel.set({ label: formula(m) });
    count("resizes");
    measure("slots", m);
    step("allocate", { m });
    for (const x of keys) {
      table.add(hash(x), x);
      locate("rehash", "rehash", x);
    }
    row({ call: say("resizing", { m }) });
  }

  return {
    /** @param {Value} x */
    insert(x) {
      if (search("insert", x) >= 0) return conclude("insert", x, "known");
      const collides = table.chain(hash(x)).length > 0;
      if (collides) count("collisions");
      table.add(hash(x), x);
      measure("size", ++n);
      conclude("insert", x, collides ? "link.front" : "link");
      if (n <= load * table.length) return;
      step("crowded", { n, m: table.length, percent: Math.round(100 * load) });
      resize();
    },

    /** @param {Value} x */
    delete(x) {
      const place = search("delete", x);
      if (place < 0) return conclude("delete", x, "absent");
      table.remove(hash(x), place);
      measure("size", --n);
      conclude("delete", x, place ? "unlink" : "behead");
    },

    /** @param {Value} x */
    find: (x) => conclude("find", x, search("find", x) < 0 ? "miss" : "compare.found"),

    result: () => ({ keys: table.values.flat().sort(order), table: table.values }),
  };
}
