import { catalogue, count, measure, order, row, say, step, structure } from "kreide";
import { listOf } from "kreide/list";

/** @import { Value } from "../../types" */
/** @typedef {{key?: any, next: Node | null}} Node */

const TEXTS = catalogue("types.linked-list");

export const { title, labels, texts } = TEXTS;
export const example = "insert 27 8 45 33, find 30, delete 27, insert 60";
export const counters = ["compares", "links", "size"];
export const { inputKind, options, run } = structure(["insert x", "delete x", "find x"], create);

function create() {
  /** @type {Node} */
  const head = { next: null };
  /** @type {Record<string, Node>} The variables of the running operation, by their names here. */
  let shown = {};
  const list = listOf(() => ({ [say(TEXTS.code.head)]: head, ...shown }));
  let n = 0;

  function keys() {
    const all = [];
    for (let node = head.next; node; node = node.next) all.push(node.key);
    return all;
  }

  /** @type {(job: string, x: Value) => Node} The last node that is less than x. */
  function before(job, x) {
    let [p, lead] = [head, 1];
    shown = { p };
    step(job, { x });
    for (; p.next && order(p.next.key, x) < 0; lead++) {
      count("compares");
      list.markNext(p);
      shown = { p: (p = p.next) };
      list.mark(p, "partner");
      step({ kind: "compare", line: "advance", text: "advance" }, { x, key: p.key });
    }
    if (p.next) {
      count("compares");
      list.mark(p.next, "partner");
    }
    list.mark(p);
    const ask = { text: say("question", { x }), view: "list", answer: [list.id(p)], lead };
    step({ line: "stop", text: p.next ? "stop" : "stop.end", ask }, { x, key: p.next?.key });
    return p;
  }

  /** @type {(job: string, x: Value, cue: string) => void} An operation's outcome. */
  function conclude(job, x, cue) {
    const values = keys();
    shown = {};
    step(cue, { x });
    row(
      { call: `${job} ${x}` },
      values,
      values.map((key) => (key === x ? "focus" : "")),
    );
  }

  /** @type {(node: Node, next: Node | null) => void} */
  function link(node, next) {
    node.next = next;
    count("links");
    list.markNext(node, "swap");
  }

  return {
    /** @param {Value} x */
    insert(x) {
      const p = before("insert", x);
      if (p.next?.key === x) {
        list.mark(p.next);
        return conclude("insert", x, "known");
      }
      const q = { key: x, next: null };
      shown = { p, q };
      link(q, p.next);
      list.mark(q, "swap");
      step("create", { x });
      link(p, q);
      list.mark(q, "swap");
      measure("size", ++n);
      conclude("insert", x, "link");
    },

    /** @param {Value} x */
    delete(x) {
      const p = before("delete", x);
      const q = p.next;
      if (q?.key !== x) return conclude("delete", x, "absent");
      shown = { p, q };
      link(p, q.next);
      list.mark(q);
      measure("size", --n);
      step("unlink", { x });
      conclude("delete", x, "gone");
    },

    /** @param {Value} x */
    find(x) {
      const { next } = before("find", x);
      if (next?.key === x) list.mark(next);
      conclude("find", x, next?.key === x ? "answer.yes" : "answer.no");
    },

    result: () => ({ keys: keys() }),
  };
}
