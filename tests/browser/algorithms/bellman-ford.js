import assert from "node:assert/strict";
import {
  JAVA_TEXTS,
  asText,
  graphWords,
  shownCycle,
  signedCase,
  signedDistances,
} from "./support/graphs.js";

export default {
  generate: signedCase,
  listings: {
    words: (one) => graphWords({ ...one, arcs: one.typed }),
    expected: ({ result, counters }) => [
      Object.values(result).map(asText),
      counters.edges,
      counters.updates,
    ],
    java: {
      members: `static int looks, updates; ${JAVA_TEXTS}`,
      before: { look: "looks++;", update: "updates++;" },
      run: `
        looks = updates = 0;
        Edge[] edges = new Edge[numbers.length / 3];
        Arrays.setAll(edges, k -> new Edge(numbers[3 * k + 2], numbers[3 * k + 3], numbers[3 * k + 4]));
        return List.of(texts(bellmanFord(numbers[0], edges, numbers[1])), looks, updates);`,
    },
    python: {
      members: "counts = Counter()",
      before: { look: "counts['looks'] += 1", update: "counts['updates'] += 1" },
      run: `
        counts.clear()
        d = bellman_ford(numbers[0], list(zip(numbers[2::3], numbers[3::3], numbers[4::3])), numbers[1])
        return [str(x) for x in d], counts["looks"], counts["updates"]`,
    },
  },
  /** Makes a new row from the last until two are equal; the result comes from elsewhere. */
  reference(graph) {
    const { nodes, typed, start } = graph;
    const table = [nodes.map((_, v) => (v === start ? 0 : Infinity))];
    let updates = 0;
    while (`${table.at(-1)}` !== `${table.at(-2)}`) {
      const relax = (d, [u, v, w]) =>
        d[u] + w < d[v]
          ? (updates++, d.with(v, table.length < nodes.length ? d[u] + w : -Infinity))
          : d;
      table.push(typed.reduce(relax, table.at(-1)));
    }
    const shown = (d) => (Number.isFinite(d) ? d : `${d}`.replace("Infinity", "∞"));
    const rows = table.slice(1).map((d, k) => ({ round: k + 1, values: d.map(shown) }));
    const counters = { rounds: rows.length, edges: rows.length * typed.length, updates };
    return { result: signedDistances(graph, start), counters, rows };
  },
  invariants(recording) {
    const { input, result, counters } = recording;
    if (Object.values(result).includes(-Infinity)) assert.ok(shownCycle(recording) < 0);
    else assert.ok(counters.rounds <= input.nodes.length);
  },
  golden(trace) {
    const { result } = trace({ input: "A>B 2, A>C 3, C>B −2, D>A -1" });
    assert.deepEqual(result, { A: 0, B: 1, C: 3, D: null });
    const { rows, steps } = trace({ input: "A>B 1, B>C -3, C>B 2, C>D 5" });
    assert.deepEqual(rows.at(-1).values, [0, "-∞", "-∞", "-∞"]);
    assert.match(steps.at(-1).text, /C → B → C is negative/);
    assert.throws(() => trace({ input: "A>B -1000" }), /from -999 to 999/);
  },
};
