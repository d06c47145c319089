import { catalogue, count, measure, order, row, say } from "kreide";
import { treeOf } from "kreide/nodes";
import { onWords } from "./input.js";

/** @import { Question } from "../../types" */
/** @typedef {{key: string, children: Node[], word?: string}} Node `word` is set where one ends. */

const TEXTS = catalogue("types.trie");

export const { title, labels, texts } = TEXTS;
export const example = "insert tea ten to in inn, find te, prefix te, delete inn";
export const counters = ["probes", "nodes", "words"];
export const { inputKind, options, run } = onWords(create);

/** @type {(node: Node) => Node[]} The nodes at and below this one at which a word ends. */
const endsBelow = (node) => [...(node.word ? [node] : []), ...node.children.flatMap(endsBelow)];

function create() {
  /** @type {Node} */
  const root = { key: "ε", children: [] };
  const t = treeOf(() => root, { note: (node) => node.word });
  let [nodes, words] = [1, 0];
  /** The steps that the present operation has made after its first. */
  let lead = 0;
  measure("nodes", nodes);

  /** @type {(node: Node, line: string, text: string, facts: object, ask?: Question) => void} */
  function show(node, line, text, facts, ask) {
    measure("nodes", nodes);
    measure("words", words);
    t.markPath(node);
    lead++;
    t.visit(node, { line, text }, facts, ask && { ...ask, lead });
  }

  /** @type {(text: string, word: string, answer: number) => Question} */
  const howMany = (text, word, answer) => ({
    text: say(text, { word }),
    choices: Array.from({ length: [...word].length + 1 }, (_, k) => `${k}`),
    answer: [answer],
  });

  /** The nodes from the root on that spell the word, as far as they exist. @type {(job: string, word: string, line?: string) => Node[]} */
  function descend(job, word, line = `${job}Down`) {
    const path = [root];
    lead = -1;
    show(root, job, job, { word });
    for (const letter of word) {
      count("probes");
      const child = path[path.length - 1].children.find(({ key }) => key === letter);
      if (!child) break;
      path.push(child);
      show(child, line, "down", { seen: [...word].slice(0, path.length - 1).join("") });
    }
    return path;
  }

  /** The node that spells the word, or else a step that says why there is none. @type {(word: string, path: Node[], line: string, ask?: Question) => Node | undefined} */
  function endOf(word, path, line, ask) {
    const [last, letter] = [path[path.length - 1], [...word][path.length - 1]];
    if (!letter) return last;
    show(last, line, "off", { word, letter }, ask);
  }

  /** @param {string} word */
  function insert(word) {
    const path = descend("insert", word);
    const rest = [...word].slice(path.length - 1);
    /** @type {Question | undefined} */
    let ask = howMany("howManyNew", word, rest.length);
    let node = path[path.length - 1];
    rest.forEach((key, k) => {
      const child = { key, children: [] };
      node.children = [...node.children, child].sort((a, b) => order(a.key, b.key));
      if (k) count("probes");
      t.markPath(node);
      t.markEdge(node, child);
      nodes++;
      show((node = child), "grow", "grow", {}, ask);
      ask = undefined;
    });
    const isNew = !node.word;
    node.word = word;
    words += +isNew;
    t.paint(node);
    show(node, "mark", isNew ? "mark" : "known", { word }, ask);
    return say(isNew ? "new" : "there");
  }

  /** @param {string} word */
  function find(word) {
    const path = descend("find", word, "walk");
    const choices = ["isWord", "isPrefix", "isNeither"].map((name) => say(name));
    const ask = (/** @type {number} */ k) => ({
      text: say("whatIs", { word }),
      choices,
      answer: [k],
    });
    const node = endOf(word, path, "off", ask(2));
    if (node) show(node, "found", node.word ? "hit" : "inner", { word }, ask(+!node.word));
    return say(node?.word ? "there" : "missing");
  }

  /** @param {string} word */
  function prefix(word) {
    const node = endOf(word, descend("prefix", word, "walk"), "off");
    if (!node) return "–";
    const found = endsBelow(node);
    const list = found.map((end) => end.word).join(", ");
    for (const end of found) t.mark(end, "swap");
    show(node, "collect", "collect", { word, list });
    return list;
  }

  /** @param {string} word */
  function remove(word) {
    const path = descend("delete", word);
    const end = endOf(word, path, "deleteOff");
    if (!end?.word) {
      if (end) show(end, "unmark", "inner", { word });
      return say("missing");
    }
    const stays = path.findLastIndex(
      (node, k) =>
        !k || (node === end ? node.children.length : node.word || node.children.length > 1),
    );
    delete end.word;
    words--;
    t.paint(end, "");
    show(
      end,
      "unmark",
      end.children.length ? "unmark.inner" : "unmark",
      { word },
      howMany("howManyGo", word, path.length - 1 - stays),
    );
    for (let k = path.length - 1; k > stays; k--) {
      path[k - 1].children = path[k - 1].children.filter((child) => child !== path[k]);
      nodes--;
      show(path[k - 1], "prune", "prune", { letter: path[k].key });
    }
    return say("deleted");
  }

  /** @type {(job: string, work: (word: string) => string) => (word: string) => void} */
  const tabulated = (job, work) => (word) => {
    const outcome = work(word);
    row({ call: `${say(TEXTS.code[job])}(${word})`, outcome, nodes });
  };

  return {
    insert: tabulated("insert", insert),
    delete: tabulated("delete", remove),
    find: tabulated("find", find),
    prefix: tabulated("prefix", prefix),
    result: () => ({
      keys: endsBelow(root)
        .map(({ word }) => word)
        .sort(order),
    }),
  };
}
