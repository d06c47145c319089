import assert from "node:assert/strict";
import { graphCase, graphWords, javaLists, pythonLists } from "./support/graphs.js";

const timesOf = ({ input, rows }, column) =>
  input.nodes.map((node) => rows.find((row) => row[column] === node)?.time ?? 0);

export default {
  generate: graphCase(false),
  listings: {
    words: graphWords,
    expected: (recording) => [timesOf(recording, "entered"), timesOf(recording, "finished")],
    java: {
      run: `${javaLists("int", "v")}
      depthFirst(lists, numbers[1]);
      return List.of(entered, finished);`,
    },
    python: {
      run: `${pythonLists("v")}
      return depth_first(lists, numbers[1])`,
    },
  },
  /** No recursion: the top of a stack looks for its first new neighbour again and again. */
  reference({ nodes, arcs, start }) {
    const [seen, stack, rows] = [[start], [start], [{ time: 1, entered: nodes[start] }]];
    while (stack.length) {
      const [, v] = arcs.find(([u, v]) => u === stack.at(-1) && !seen.includes(v)) ?? [];
      const event = v === undefined ? { finished: nodes[stack.pop()] } : { entered: nodes[v] };
      if (v !== undefined) for (const list of [seen, stack]) list.push(v);
      rows.push({ time: rows.length + 1, ...event, path: stack.map((u) => nodes[u]).join(" ") });
    }
    const counters = { visits: seen.length, edges: arcs.filter(([u]) => seen.includes(u)).length };
    return { result: seen.map((u) => nodes[u]), counters, rows };
  },
  /** The kind of each arrow follows from how the intervals of its ends lie. */
  invariants(recording) {
    const [entered, finished] = ["entered", "finished"].map((name) => timesOf(recording, name));
    const holds = (a, b) => entered[a] <= entered[b] && finished[b] <= finished[a];
    for (const { ask } of recording.steps.filter((step) => step.ask?.choices)) {
      const [u, v] = /(\w) → (\w)/
        .exec(ask.text)
        .slice(1)
        .map((node) => recording.input.nodes.indexOf(node));
      const kind = holds(v, u) ? "Back" : holds(u, v) ? "Forward" : "Cross";
      assert.equal(ask.choices[ask.answer[0]], `${kind} edge`);
    }
  },
  golden(trace) {
    const { result, steps } = trace({ input: "A>B, A>D, B>C, C>D, D>B, E>C" });
    assert.deepEqual(result, [..."ABCD"]);
    assert.deepEqual(steps.at(-1).views.graph.notes, { A: "1/8", B: "2/7", C: "3/6", D: "4/5" });
  },
};
