// A row of buckets, with a chain hanging from each.

import { h } from "../../runtime/player/node.js";
import { catalogue, translate } from "../../runtime/recorder/text.js";
import { drawPlace } from "../parts/places.js";
import { drawDot, drawPointer } from "../parts/pointer.js";
import { drawBox, largest, roleOf, textWidth } from "../parts/shapes.js";
import { wrap } from "../parts/wrap.js";

/** @import { Child, Language, Room } from "../../types" */
/** @import { BucketsState, Link } from "../states" */

const TEXTS = catalogue("views.buckets");

const MIN_PITCH = 28;
const HALF = 13;
const INDEX = 20;
/** From one value of a chain to the next. */
const [MIN_LEVEL, MAX_LEVEL] = [38, 46];
const GAP = 10;
const MARGIN = 2;

/**
 * Each size of the table gets lines that are as high as their longest chain ever is.
 * @param {BucketsState[]} states
 * @param {Room} room
 */
export function layout(states, room) {
  const text = largest(states, ({ chains, waiting }) =>
    largest([...chains.flat(), ...waiting], (link) => textWidth(link[1])),
  );
  const least = Math.max(MIN_PITCH, text + 11);
  const width = Math.max(room.width, least + 2 * MARGIN);

  /** @type {(length: number, level: number) => Table} */
  function tableOf(length, level) {
    const own = states.filter(({ chains }) => chains.length === length);
    const { lines, pitch, x, line } = wrap(length, least, width, MARGIN);
    const tops = [0];
    for (let k = 0; k < lines; k++) {
      const depth = largest(own, ({ chains }) =>
        largest(chains, (chain, i) => (line(i) === k ? chain.length : 0)),
      );
      tops.push(tops[k] + INDEX + 2 * HALF + depth * level + GAP);
    }
    const most = largest(own, ({ waiting }) => waiting.length);
    const queue = wrap(most, pitch, width, MARGIN);
    /** @type {(k: number) => number} */
    const waitingY = (k) => tops[lines] + GAP + HALF + queue.line(k) * (2 * HALF + GAP);
    return {
      height: most ? waitingY(most - 1) + HALF + MARGIN : tops[lines],
      pitch,
      at: (i, depth) => [x(i), tops[line(i)] + INDEX + HALF + depth * level],
      waitingAt: (k) => [queue.x(k), waitingY(k)],
    };
  }

  const lengths = [...new Set(states.map(({ chains }) => chains.length))];
  const [roomy, tight] = [MAX_LEVEL, MIN_LEVEL].map((level) => {
    const tables = new Map(lengths.map((length) => [length, tableOf(length, level)]));
    return { width, height: largest([...tables.values()], (table) => table.height), tables };
  });
  return roomy.height > (room.height ?? Infinity) ? tight : roomy;
}

/**
 * @typedef {object} Table
 * @property {number} height
 * @property {number} pitch
 * @property {(i: number, depth: number) => [number, number]} at The bucket itself has depth 0.
 * @property {(k: number) => [number, number]} waitingAt
 */

/**
 * @param {BucketsState} state
 * @param {ReturnType<typeof layout>} layout
 */
export function draw(state, { tables }) {
  const { chains, waiting } = state;
  const { at, pitch, waitingAt } = /** @type {Table} */ (tables.get(chains.length));
  const size = [pitch / 2 - 1, HALF];
  /** @type {(link: Link, at: [number, number]) => Child} */
  const drawLink = ([key, value], at) =>
    drawBox({ key, at, class: roleOf(state, key) }, value, [pitch / 2 - 3, HALF], 7);

  const heads = chains.map((chain, i) => {
    const head = drawBox({ at: at(i, 0), class: roleOf(state, i) || "idle" }, "", size, 3);
    return chain.length ? h("g", head.attrs, head.children, drawDot()) : head;
  });
  const links = chains.map((chain, i) => chain.map((link, k) => drawLink(link, at(i, k + 1))));
  links.push(waiting.map((link, k) => drawLink(link, waitingAt(k))));
  const arrows = chains.map((chain, i) =>
    chain.map(([key], k) => {
      const [[x, from], [, to]] = [at(i, k), at(i, k + 1)];
      const ends = [from + (k && HALF), to - HALF - 2].map((y) => [x, y]);
      return drawPointer(key, ends, "");
    }),
  );
  const places = chains.map((chain, i) =>
    drawPlace(i, valuesOf(chain) || "–", at(i, 0), size, [0, -HALF - INDEX / 2]),
  );
  return [heads, links, arrows, places].map((layer) => h("g", {}, layer));
}

/** @param {Link[]} links */
const valuesOf = (links) => links.map((link) => link[1]).join(", ");

/** @type {(state: BucketsState, language: Language) => string} */
export function describe({ chains, waiting }, language) {
  const say = (/** @type {any} */ text, /** @type {object} */ facts) =>
    translate(text, language, facts);
  return [
    say(TEXTS.count, { n: chains.length }),
    ...chains.map((chain, i) => chain.length && say(TEXTS.chain, { i, values: valuesOf(chain) })),
    waiting.length && say(TEXTS.waiting, { values: valuesOf(waiting) }),
  ]
    .filter(Boolean)
    .join(" ");
}
