// Linked objects as a row or as trees. The state brings each node's column and depth.

import { h } from "../../runtime/player/node.js";
import { drawBox, drawTag, largest, nodeSize, noted, tagWidth, versions } from "../parts/shapes.js";

/** @import { Room } from "../../types" */
/** @import { ObjectsState } from "../states" */

/** Above the first row, for two lines of notes. */
const HEAD = 48;
/** Below the last row, for arcs. */
const FOOT = 38;
const NOTE = 14;
const HALF = 16;

/**
 * @param {ObjectsState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  const { chain } = states[0];
  const nodes = versions(states, "nodes").flatMap(Object.values);
  const wide = 2 * largest(nodes, ([label]) => nodeSize(label)[0]);
  const count = largest(nodes, (node) => node[1]) + 1;
  const least = wide + (chain ? 30 : 8);
  const columns = chain ? Math.min(count, Math.floor(room.width / least) || 1) : count;
  const pitch = Math.max(least, Math.min(wide + (chain ? 56 : 40), room.width / columns));
  const width = Math.max(room.width, columns * pitch);
  const rows = chain ? Math.ceil(count / columns) : largest(nodes, (node) => node[2]) + 1;
  /** What nodes of two lines need above and below. */
  const more = largest(nodes, ([label]) => nodeSize(label)[1]) - HALF;
  const line = (chain ? 84 : 66) + 2 * more;
  /** @type {(node: ObjectsState["nodes"][string]) => [number, number]} */
  const place = ([, x, y]) => {
    if (chain) {
      // A row that wraps runs back the other way, which keeps all arrows short.
      y = Math.floor(x / columns);
      x = y % 2 ? columns - 1 - (x % columns) : x % columns;
    }
    return [Math.round(width / 2 + (x - (columns - 1) / 2) * pitch), HEAD + more + y * line];
  };
  return { width, height: HEAD + 2 * more + (rows - 1) * line + FOOT, place, pitch };
}

/**
 * @param {ObjectsState} state
 * @param {ReturnType<typeof layout>} frame
 */
export function draw({ nodes, edges, notes, marks, chain }, { place, pitch, width }) {
  /**
   * Where the way from a node towards a point leaves the node.
   * @type {(id: number, to: number[]) => number[]}
   */
  const rim = (id, [toX, toY]) => {
    const [x, y] = place(nodes[id]);
    const [across, down] = nodeSize(nodes[id][0]);
    const part = 1 / Math.hypot((toX - x) / (across + 3), (toY - y) / (down + 3));
    return [x + (toX - x) * part, y + (toY - y) * part].map(Math.round);
  };
  const arrows = edges.map(([from, slot, to, label, isBack]) => {
    const [[x, y], [toX, toY]] = [place(nodes[from]), place(nodes[to])];
    const [dx, dy] = [toX - x, toY - y];
    const length = Math.hypot(dx, dy);
    const twins = edges.filter((edge) => edge[0] === from && edge[2] === to && edge[1] < slot);
    const mutual = edges.some((edge) => edge[0] === to && edge[2] === from);
    const levels = (nodes[to][2] - nodes[from][2]) * (isBack ? -1 : 1);
    const near = chain ? length < pitch + 2 || !dx : levels === 1;
    // An arrow bends to its right: around the nodes between, or away from another arrow.
    // In a row it passes below them, as the notes stand above.
    const around = chain ? (isBack ? 48 : 66) * Math.sign(dx) : dy ? 34 : 34 * Math.sign(dx);
    const bend = (near ? (mutual && (chain || isBack) ? 14 : 0) : around) + 24 * twins.length;
    const [cx, cy] = length
      ? [x + dx / 2 - (dy / length) * bend, y + dy / 2 + (dx / length) * bend].map(Math.round)
      : [x, y + 62];
    const start = rim(from, length ? [cx, cy] : [x - 9, y + 9]);
    const [ex, ey] = rim(to, length ? [cx, cy] : [x + 9, y + 9]);
    const angle = Math.atan2(cy - ey, cx - ex);
    const [left, right] = [0.45, -0.45].map((turn) =>
      [ex + 8 * Math.cos(angle + turn), ey + 8 * Math.sin(angle + turn)].map(Math.round),
    );
    const key = `${from}.${slot}`;
    const d = `M${start}Q${cx} ${cy} ${ex} ${ey}M${left}L${ex} ${ey} ${right}`;
    const middle = /** @type {[number, number]} */ ([
      (x + toX) / 4 + cx / 2,
      (y + toY) / 4 + cy / 2,
    ]);
    return [
      h("path", { key, class: `link ${marks[key] ?? (isBack ? "idle" : "")}`, d }),
      drawTag(`label ${key}`, label, middle, ""),
    ];
  });
  const boxes = Object.entries(nodes).map(([id, node]) =>
    drawBox({ key: id, at: place(node), class: marks[id] }, node[0], nodeSize(node[0]), HALF),
  );
  /** @type {number[][]} The middle and half the width of each note so far. */
  const taken = [];
  const tags = Object.entries(notes).map(([id, note]) => {
    const [[x, y], half] = [place(nodes[id]), tagWidth(note) / 2 + 2];
    const across = Math.min(Math.max(x, half), width - half);
    const above = y - nodeSize(nodes[id][0])[1] - 11;
    const collides = taken.some(
      (one) => one[1] === above && Math.abs(one[0] - across) < one[2] + half,
    );
    const down = collides ? above - NOTE : above;
    taken.push([across, down, half]);
    return drawTag(`note ${note}`, note, [across, down], "note");
  });
  return [h("g", {}, arrows), h("g", {}, boxes), h("g", {}, tags)];
}

/** @type {(state: ObjectsState) => string} */
export const describe = ({ nodes, edges, notes }) =>
  Object.entries(nodes)
    .map(([id, [label]]) => {
      const onward = edges.filter(([from, , , , isBack]) => `${from}` === id && !isBack);
      const ends = onward.map(([, , to, key]) => noted(nodes[to][0], key));
      return `${notes[id] ? `${notes[id]}: ` : ""}${label} → ${ends.join(", ") || "–"}`;
    })
    .join("; ");
