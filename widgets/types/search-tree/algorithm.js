import {
  below,
  catalogue,
  count,
  operation,
  order,
  readValue,
  row,
  say,
  step,
  values,
} from "kreide";
import { queue } from "kreide/queue";
import { tree } from "kreide/tree";

/** @import { Option, Value } from "../../types" */

const TEXTS = catalogue("types.search-tree");

export const { title, labels, texts } = TEXTS;
export const inputKind = values;
export const example = [50, 27, 71, 14, 38, 85, 62, 33, 45, 90, 66, 30];
export const counters = ["compares", "probes", "height"];

/** @type {Record<string, Option>} */
export const options = {
  key: {
    label: TEXTS.key,
    default: (/** @type {Value[]} */ input) => input.at(-1) ?? 0,
    // As one list with a value of the input, the key is refused if the two cannot be compared.
    read: (raw, input) => values.read([...input.slice(0, 1), readValue(raw)]).at(-1),
    generate(random, input) {
      const pool = [...input, ...values.generate(input.length + 1, random, "random", input)];
      return pool[below(pool.length, random)];
    },
  },
};

/**
 * @param {Value[]} input
 * @param {Record<string, Value>} options
 */
export function run(input, { key }) {
  const waiting = queue(input, { label: "waiting" });
  const t = tree();
  /** @type {Value[]} A node's id is its index here. */
  const keys = [];
  let height = 0;

  /**
   * Walks down from the root to x or to the free place where it belongs.
   * @param {Value} x
   * @param {"insert" | "find"} job
   */
  function descend(x, job) {
    /** @type {number[]} */
    const path = [];
    const show = () => path.forEach((id, k) => k && t.markEdge(path[k - 1], id));
    // In predict mode, the first question must wait for the root to appear.
    const early = keys.length > 1;
    const ask = () => ({
      text: say("question", { x }),
      view: "tree",
      answer: path.slice(-1),
      early,
    });
    let [node, place] = [keys.length ? 0 : null, 0];
    step(job, { x });
    while (node !== null) {
      const value = keys[node];
      const way = ["Left", "Hit", "Right"][order(x, value) + 1];
      count(job === "insert" ? "compares" : "probes");
      path.push(node);
      show();
      t.mark(node, way === "Hit" ? "focus" : "partner");
      const cue = { kind: "compare", line: job + way, text: way };
      step(way === "Hit" ? { ...cue, text: `${job}.hit`, ask: ask() } : cue, { x, value });
      if (way === "Hit") break;
      place = way === "Left" ? 0 : 1;
      node = t.child(node, place);
    }
    const call = `${say(TEXTS.code[job])}(${x})`;
    const walked = path.map((id) => keys[id]).join(" ");
    if (node === null) {
      const question = path.length ? ask() : undefined;
      if (job === "insert") {
        t.add(keys.length, path.at(-1) ?? null, { label: x, place });
        t.mark(keys.length, "swap");
        count("height", Math.max(0, path.length - height));
        height = Math.max(height, path.length);
        path.push(keys.push(x) - 1);
      }
      show();
      step({ line: `${job}End`, text: `${job}.leaf`, ask: question }, { x });
    }
    row({ call, path: walked, outcome: say(node === null ? `${job}.end` : "there") });
    return node !== null;
  }

  /** @type {(id: number | null) => Value[]} */
  const inOrder = (id) =>
    id === null ? [] : [...inOrder(t.child(id, 0)), keys[id], ...inOrder(t.child(id, 1))];

  for (let id = 0; waiting.length; id++) {
    waiting.paint(id, "focus");
    operation(`insert ${input[id]}`, () => descend(input[id], "insert"));
    waiting.take();
    waiting.paint(id, "");
  }
  const found = operation(`find ${key}`, () => descend(key, "find"));
  return { found, keys: inOrder(keys.length ? 0 : null) };
}
