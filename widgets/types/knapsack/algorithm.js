import { catalogue, count, headings, say, step } from "kreide";
import { grid } from "kreide/grid";
import { capacity } from "./input.js";

/** @import { Item } from "./input.js" */

export { inputKind } from "./input.js";
export const { title, labels, texts } = catalogue("types.knapsack");
export const example = "1:1, 3:4, 4:5, 5:7";
export const options = { capacity };
export const counters = ["compares", "writes"];

/**
 * @param {Item[]} items
 * @param {Record<string, any>} options
 */
export function run(items, { capacity }) {
  const rooms = [...Array(capacity + 1).keys()];
  const rows = ["–", ...items.map(({ name, weight, value }) => `${name} ${weight}:${value}`)];
  const cells = rows.map((_, i) => rooms.map(() => (i ? null : 0)));
  const best = grid(cells, { rows, label: "caption" });

  /** @type {(i: number, room: number) => void} */
  function fill(i, room) {
    const item = items[i - 1];
    const [without, rest] = [best.get(i - 1, room), room - item.weight];
    const facts = { ...item, room, rest, without };
    best.mark(best.cell(i - 1, room), "partner");
    if (rest < 0) {
      best.put(i, room, without);
      best.mark(best.cell(i, room));
      count("writes");
      return step("heavy", facts);
    }
    count("compares");
    best.mark(best.cell(i - 1, rest), "partner");
    best.mark(best.cell(i, room));
    step({ kind: "compare", line: "fits", text: "fits" }, facts);
    const before = best.get(i - 1, rest);
    const sum = before + item.value;
    const isBetter = sum > without;
    const ask = {
      text: say("question", facts),
      choices: [say("no"), say("yes")],
      answer: [+isBetter],
    };
    best.mark(best.cell(i - 1, isBetter ? rest : room), "partner");
    best.set(
      i,
      room,
      Math.max(sum, without),
      "choose",
      { ...facts, before, sum, outcome: isBetter },
      ask,
    );
  }

  headings(rooms);
  best.row(0, { item: rows[0] });
  for (let i = 1; i < rows.length; i++) {
    for (const room of rooms) fill(i, room);
    best.row(i, { item: rows[i] }, (room) => (isPacked(i, room) ? "focus" : ""));
  }

  /** @type {(i: number, room: number) => boolean} */
  function isPacked(i, room) {
    return best.get(i, room) !== best.get(i - 1, room);
  }

  /** @type {string[]} */
  const packed = [];
  let room = capacity;
  for (let i = items.length; i > 0; i--) {
    const [item, outcome] = [items[i - 1], isPacked(i, room)];
    best.paint(best.cell(i, room), outcome ? "swap" : "done");
    if (outcome) {
      packed.unshift(item.name);
      room -= item.weight;
    }
    best.mark(best.cell(i - 1, room));
    step("back", { ...item, room, outcome });
  }
  best.panel.set({
    label: say("packed", { names: packed.join(", ") || "–", weight: capacity - room }),
    packed,
  });
  return best.get(items.length, capacity);
}
