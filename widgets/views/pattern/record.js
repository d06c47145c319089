// The module "kreide/pattern": a pattern that slides along a text.

import { catalogue, count, emit, offerCounters } from "kreide";
import { ColouredView } from "../parts/coloured.js";
import { visible } from "../parts/letters.js";

/** @import { Cue } from "../../types" */
/** @import { Look } from "../parts/coloured.js" */
/** @import { PatternState } from "../states" */

const TEXTS = catalogue("views.pattern");

export { visible };

/** @extends {ColouredView<PatternState>} */
class RecordedPattern extends ColouredView {
  /**
   * Puts the pattern's first letter below this place of the text; no step.
   * @param {number} shift
   */
  slide(shift) {
    const { text, pattern } = this.panel.state;
    if (!Number.isInteger(shift) || shift < 0 || shift > text.length + pattern.length) {
      throw new RangeError(`the pattern cannot stand at place ${shift}`);
    }
    if (shift !== this.panel.state.shift) this.panel.set({ shift, paint: {} });
  }

  /**
   * Colours the letters `from` to `to - 1` of the pattern, and those above them, until it slides.
   * @param {number} from
   * @param {number} to
   */
  matched(from, to) {
    const { shift, paint: old } = this.panel.state;
    const paint = { ...old };
    for (let j = from; j < to; j++) paint[`t${shift + j}`] = paint[`p${j}`] = "swap";
    this.panel.set({ paint });
  }

  /**
   * Brings letter j of the pattern below letter i of the text, and compares them; a step.
   * Sentences can use {a}, {b}, {i}, {j} and `facts`.
   * @param {number} i
   * @param {number} j
   * @param {Cue} [cue]
   * @param {Record<string, any>} [facts]
   * @param {string} [counter]
   */
  equal(i, j, cue, facts, counter = "compares") {
    const { text, pattern } = this.panel.state;
    const [a, b] = [text[i], pattern[j]];
    if (a === undefined) throw new RangeError(`the text has no place ${i}`);
    if (b === undefined) throw new RangeError(`the pattern has no place ${j}`);
    const outcome = a === b;
    this.slide(i - j);
    if (outcome) this.matched(j, j + 1);
    else this.panel.flash({ marks: { [`t${i}`]: "focus", [`p${j}`]: "partner" } });
    this.panel.flash({ compared: j });
    count(counter);
    const values = { a: visible(a), b: visible(b), i, j, outcome, ...facts };
    emit("compare", cue, outcome ? TEXTS.equal : TEXTS.unequal, values);
    return outcome;
  }
}

/**
 * Shows a pattern below the start of a text. Each is a string or a list of letters.
 * @param {Iterable<string>} text
 * @param {Iterable<string>} letters
 * @param {Look} [look]
 */
export function pattern(text, letters, look = {}) {
  offerCounters("compares");
  const state = { view: "pattern", text: [...text], pattern: [...letters], shift: 0 };
  return new RecordedPattern(state, look);
}
