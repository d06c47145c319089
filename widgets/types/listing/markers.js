// Which variable marks a place in which array, at a line of the listing.

/** @import { Marker, Outline, Test } from "./recording" */

/** @type {(lines: {start: number, end: number}, line: number) => boolean} */
const holds = ({ start, end }, line) => start <= line && line <= end;

/**
 * The markers of the whole function around a line, and those that count at this line.
 * @typedef {{all: Marker[], current: Marker[]}} Markers
 */

/**
 * A function may use one variable for several arrays in turn. So a marker counts only if it is from
 * the innermost loop that both changes the variable and uses it as an index.
 * @type {(outline: Outline, line: number) => Markers}
 */
export function markersAt({ functions, markers, statements }, line) {
  const home = functions.findLast(({ lines }) => holds(lines, line))?.lines;
  const all = markers[home?.start ?? 0] ?? [];
  if (!all.length) return { all, current: all };
  const own = Object.entries(statements).filter(([at]) => !home || holds(home, +at));
  const loops = own.flatMap(([, statement]) => (statement?.test?.isLoop ? statement.test : []));
  loops.sort((a, b) => b.lines.start - a.lines.start);

  /** @type {(loop: Test, variable: string) => boolean} */
  const changes = ({ lines }, variable) =>
    own.some(([at, one]) => holds(lines, +at) && one?.targets.flat().includes(variable));

  const current = [...new Set(all.map(({ variable }) => variable))].flatMap((variable) => {
    const uses = all.filter((marker) => marker.variable === variable);
    for (const loop of loops.filter(({ lines }) => holds(lines, line))) {
      const inside = uses.filter((marker) => holds(loop.lines, marker.line));
      if (loop.counters.includes(variable) || (inside.length && changes(loop, variable)))
        return inside;
    }
    // What is left of another loop's counter marks nothing here.
    const counting = loops.filter(({ counters }) => counters.includes(variable));
    return uses.filter((marker) => !counting.some(({ lines }) => holds(lines, marker.line)));
  });
  return { all, current };
}
