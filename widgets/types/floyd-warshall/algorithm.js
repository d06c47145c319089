import { catalogue, conclude, count, frozen, headings, row, say, step } from "kreide";
import { arcsOf, edgesOf, goalNode, graph, pathText, signedGraphs, startNode } from "kreide/graph";
import { grid } from "kreide/grid";

/** @import { Role } from "../../types" */

export const { title, labels, texts } = catalogue("types.floyd-warshall");
export const inputKind = signedGraphs();
export const example = "A>B 4, B>C -2, B>D 6, C>D 3, D>A 1";
export const options = { start: startNode, goal: goalNode };
export const counters = ["compares", "updates"];

/**
 * @param {import("../../views/graph/input.js").Graph} input
 * @param {Record<string, string>} options The ends of the path that the last step shows.
 */
export function run(input, { start, goal }) {
  const { nodes } = input;
  const places = [...nodes.keys()];
  const d = places.map((i) => places.map((j) => (i === j ? 0 : Infinity)));
  const paths = nodes.map((u) => nodes.map((v) => (u === v ? [u] : [u, v])));
  for (const [u, v, weight] of arcsOf(input)) {
    const [i, j] = [nodes.indexOf(u), nodes.indexOf(v)];
    if (weight < d[i][j]) [d[i][j], paths[i][j]] = [weight, [u, v]];
  }
  const g = graph(input);
  const table = grid(
    d.map((line) => line.map(frozen)),
    { rows: nodes, columns: nodes, name: "table" },
  );
  /** @type {string[] | undefined} */
  let cycle;

  /** @type {(path: string[], role: Role) => Record<string, Role>} */
  const along = (path, role) =>
    Object.fromEntries(edgesOf(path).map(([u, v]) => [g.edgeKey(u, v), role]));

  /** @type {(i: number, j: number, distance: number) => void} */
  function lower(i, j, distance) {
    d[i][j] = distance;
    count("updates");
    table.put(i, j, frozen(distance));
    table.mark(`${i},${j}`, "swap");
  }

  /** @type {(i: number, j: number, k: number) => void} */
  function improve(i, j, k) {
    const [first, second, old] = [d[i][k], d[k][j], frozen(d[i][j])];
    lower(i, j, first + second);
    paths[i][j] = [...paths[i][k], ...paths[k][j].slice(1)];
    g.panel.flash({ marks: { ...along(paths[i][j], "swap"), [nodes[k]]: "focus" } });
    table.mark(`${i},${k}`, "partner");
    table.mark(`${k},${j}`, "partner");
    const [u, v, via] = [nodes[i], nodes[j], nodes[k]];
    const term = second < 0 ? `- ${-second}` : `+ ${second}`;
    const ask = { text: say("question", { via }), view: "table", answer: [`${i},${j}`] };
    step({ line: "update", text: "update", ask }, { u, v, via, first, term, sum: d[i][j], old });
  }

  /** @param {number} k */
  function round(k) {
    const [via, isEndless] = [nodes[k], d[k][k] < 0];
    const cross = places.flatMap((other) => [`${other},${k}`, `${k},${other}`]);
    table.panel.set({ paint: Object.fromEntries(cross.map((cell) => [cell, "done"])) });
    table.mark(`${k},${k}`);
    g.mark(via);
    if (isEndless && !cycle) g.panel.set({ paint: along((cycle = paths[k][k]), "focus") });
    step(isEndless ? "round.cycle" : "round", { via });
    const old = d.map((line) => [...line]);
    for (const i of places) {
      if (d[i][k] === Infinity) continue;
      for (const j of places) {
        count("compares");
        // Without a way on from k, the sum is infinite or NaN, and so never less.
        const sum = d[i][k] + (isEndless ? -Infinity : 0) + d[k][j];
        if (!(sum < d[i][j])) continue;
        if (sum > -Infinity) improve(i, j, k);
        else lower(i, j, sum);
      }
    }
    const changes = d.map((line, i) => line.map((distance, j) => distance < old[i][j]));
    const changed = changes.some((line) => line.includes(true));
    step(isEndless ? "update.endless" : changed ? "round.end" : "round.idle", { via });
    for (const i of places) {
      const marks = changes[i].map((isNew) => (isNew ? "focus" : "idle"));
      row({ k: via, from: nodes[i] }, d[i].map(frozen), marks);
    }
  }

  headings(nodes);
  places.forEach(round);
  const [from, to] = [nodes.indexOf(start), nodes.indexOf(goal)];
  table.panel.set({ paint: cycle ? {} : { [`${from},${to}`]: "focus" } });
  if (cycle) conclude("unbounded", { cycle: pathText(cycle) });
  else if (d[from][to] === Infinity) conclude("unreachable");
  else {
    g.panel.set({ paint: along(paths[from][to], "focus") });
    conclude("path", { path: pathText(paths[from][to]), length: d[from][to] });
  }
  /** @type {(valueOf: (k: number) => unknown) => object} */
  const byNode = (valueOf) => Object.fromEntries(nodes.map((v, k) => [v, valueOf(k)]));
  return byNode((i) => byNode((j) => (d[i][j] < Infinity ? d[i][j] : null)));
}
