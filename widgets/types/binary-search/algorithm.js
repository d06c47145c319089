import { count, say, step } from "kreide";
import { array } from "kreide/array";
import { stack } from "kreide/stack";
import { key } from "./input.js";

/** @import { Value } from "../../types" */

export { inputKind } from "./input.js";
export const title = { de: "Binäre Suche", en: "Binary search" };
export const example = [10, 11, 12, 16, 18, 23, 29, 33, 48, 54, 57, 68, 77, 84, 98];
export const options = { key };
export const counters = ["probes", "calls"];
export const labels = {
  probes: { de: "Proben", en: "Probes" },
  calls: { de: "Aufrufe", en: "Calls" },
};

const WAYS = ["left", "hit", "right"];

/**
 * @param {Value[]} input
 * @param {Record<string, Value>} options
 */
export function run(input, { key }) {
  const a = array(input, { cells: true });
  const calls = stack();

  /** @type {(lo: number, hi: number) => number} */
  function search(lo, hi) {
    count("calls");
    a.range(lo, hi);
    a.point({ lo, hi, mid: null });
    calls.call(`suche(${lo}, ${hi})`, lo > hi ? "call.empty" : "call", { lo, hi, key });
    if (lo > hi) {
      a.row({ lo, mid: null, hi }, () => "idle");
      return calls.leave(-1, "miss");
    }
    const mid = lo + Math.floor((hi - lo) / 2);
    const value = a.get(mid);
    a.point({ mid });
    a.mark(mid);
    step("middle", { mid, value });

    const way = key < value ? "left" : key > value ? "right" : "hit";
    const choices = WAYS.map((name) => say(`choice.${name}`));
    const ask = { text: say("question", { key }), choices, answer: [WAYS.indexOf(way)] };
    count("probes");
    if (way === "hit") a.paint(mid, "swap");
    else a.mark(mid, "partner");
    step({ kind: "compare", line: way, text: way, ask }, { key, value, mid });
    a.row({ lo, mid, hi }, (k) => (k === mid ? "focus" : k < lo || k > hi ? "idle" : ""));

    if (way === "hit") return calls.leave(mid, "hit.back");
    const found = way === "left" ? search(lo, mid - 1) : search(mid + 1, hi);
    a.point({ lo, mid, hi });
    return calls.leave(found, `${way}.back`);
  }

  const found = search(0, a.length - 1);
  a.point({ lo: null, mid: null, hi: null });
  return found;
}

export const texts = {
  start: {
    de: "Gesucht ist {key}. Jede Probe halbiert den Bereich, in dem der Wert liegen kann.",
    en: "The key is {key}. Each probe halves the range in which it can lie.",
  },
  call: {
    de: "{key} kann nur an den Stellen {lo} bis {hi} liegen.",
    en: "{key} can only be in places {lo} to {hi}.",
  },
  "call.empty": {
    de: "lo = {lo} ist größer als hi = {hi}: Der Bereich ist leer.",
    en: "lo = {lo} is greater than hi = {hi}: the range is empty.",
  },
  middle: {
    de: "Die Mitte ist Stelle {mid}. Dort steht {value}.",
    en: "The middle is place {mid}, which holds {value}.",
  },
  left: {
    de: "{key} ist kleiner als {value}: weiter in der linken Hälfte.",
    en: "{key} is less than {value}: on to the left half.",
  },
  right: {
    de: "{key} ist größer als {value}: weiter in der rechten Hälfte.",
    en: "{key} is greater than {value}: on to the right half.",
  },
  hit: { de: "Treffer: {key} steht an Stelle {mid}.", en: "A hit: {key} is in place {mid}." },
  miss: {
    de: "Kein Treffer: Der Wert kommt nicht vor, das Ergebnis ist -1.",
    en: "A miss: the key is not there, and the result is -1.",
  },
  done: {
    de: "Die Suche nach {key} liefert {result}.",
    en: "The search for {key} returns {result}.",
  },
  question: {
    de: "Wo geht die Suche nach {key} weiter?",
    en: "Where does the search for {key} go on?",
  },
  "choice.left": { de: "Linke Hälfte", en: "Left half" },
  "choice.hit": { de: "Treffer", en: "It is a hit" },
  "choice.right": { de: "Rechte Hälfte", en: "Right half" },
};
