import assert from "node:assert/strict";

const nameOf = (k, width) => "ABCDEFGHIJ"[k % width] + (Math.floor(k / width) + 1);
const numberOf = (cell, width) => (cell.slice(1) - 1) * width + cell.charCodeAt(0) - 65;
const apart = (a, b, width) =>
  Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));

/** The length of a shortest way, by flooding. */
function flooded({ rows }) {
  const [signs, width] = [[...rows.join("")], rows[0].length];
  const d = new Map([[signs.indexOf("S"), 0]]);
  for (const [u, far] of d) {
    signs.forEach(
      (sign, v) => sign !== "#" && apart(u, v, width) === 1 && !d.has(v) && d.set(v, far + 1),
    );
  }
  return d.get(signs.indexOf("G")) ?? null;
}

export default {
  generate(random, index) {
    const [width, height, walls] = [2 + random(9), 1 + random(7), random(40)];
    const signs = Array.from({ length: width * height }, () => (random(100) < walls ? "#" : "."));
    const start = random(signs.length);
    const goal = (start + 1 + random(signs.length - 1)) % signs.length;
    [signs[start], signs[goal]] = "SG";
    const input = signs
      .join("")
      .match(RegExp(`.{${width}}`, "g"))
      .join("/");
    const factor = [1, 1, 0, 3][index % 4];
    const h = signs.map((_, k) => factor * apart(k, goal, width));
    const moves = signs.flatMap((_, u) =>
      signs.flatMap((sign, v) => (sign !== "#" && apart(u, v, width) === 1 ? [[u, v]] : [])),
    );
    return { input, options: { factor }, width, start, goal, h, moves };
  },
  listings: {
    words: ({ h, start, goal, moves }) => [h.length, start, goal, ...h, ...moves.flat()],
    expected: ({ input, result, rows }) => [
      result ?? -1,
      rows.map(({ cell }) => numberOf(cell, input.rows[0].length)),
    ],
    java: {
      members: "static List<Integer> visits;",
      before: { visit: "visits.add(u);" },
      run: `
        visits = new ArrayList<>();
        int n = numbers[0];
        int[][] lists = new int[n][0];
        for (int k = n + 3; k < numbers.length; k += 2) {
          int u = numbers[k];
          lists[u] = Arrays.copyOf(lists[u], lists[u].length + 1);
          lists[u][lists[u].length - 1] = numbers[k + 1];
        }
        return List.of(aStar(lists, Arrays.copyOfRange(numbers, 3, n + 3), numbers[1], numbers[2]), visits);`,
    },
    python: {
      members: "visits = []",
      before: { visit: "visits.append(u)" },
      run: `
        visits.clear()
        n, start, goal, *rest = numbers
        lists = [[] for _ in range(n)]
        for u, v in zip(rest[n::2], rest[n + 1::2]):
            lists[u].append(v)
        return a_star(lists, rest[:n], start, goal), visits`,
    },
  },
  /** Keeps no frontier, but sorts all cells anew for each visit. */
  reference({ width, start, goal, h, moves }) {
    const [g, done, rows] = [h.map((_, k) => (k === start ? 0 : Infinity)), new Set(), []];
    let updates = 0;
    while (!done.has(goal)) {
      const [u] = [...h.keys()]
        .filter((k) => g[k] < Infinity && !done.has(k))
        .sort((a, b) => g[a] + h[a] - g[b] - h[b] || h[a] - h[b]);
      if (u === undefined) break;
      done.add(u);
      rows.push({ cell: nameOf(u, width), g: g[u], h: h[u], f: g[u] + h[u] });
      for (const [from, v] of u === goal ? [] : moves) {
        if (from === u && !done.has(v) && g[u] + 1 < g[v])
          [g[v], updates] = [g[u] + 1, updates + 1];
      }
    }
    return {
      result: done.has(goal) ? g[goal] : null,
      counters: { visits: done.size, updates },
      rows,
    };
  },
  invariants({ input, options: { factor }, result, steps }) {
    const shortest = flooded(input);
    if (factor <= 1 || shortest === null) assert.equal(result, shortest);
    else assert.ok(shortest <= result && result <= factor * shortest);
    assert.equal(steps.at(-1).views.maze.path?.length, result === null ? undefined : result + 1);
  },
  golden(trace) {
    for (const input of ["S#./..G", "s x .\n. . z\n", "S#. ..G", ["S#.", "..G"]]) {
      assert.deepEqual(trace({ input }).steps.at(-1).views.maze.path, ["A1", "A2", "B2", "C2"]);
    }
    const refusals = {
      "S../.G": /Row 2 has 2 cells, but the first has 3/,
      "S?G": /“\?” is no cell/,
      "SS./..G": /exactly one S, but has 2/,
      [`S${".".repeat(23)}G`]: /up to 24 rows/,
    };
    for (const input in refusals) assert.throws(() => trace({ input }), refusals[input]);
  },
};
