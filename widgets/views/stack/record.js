// The module "kreide/stack": the call stack. Calls and returns are steps.

import { addView, catalogue, emit, say } from "kreide";

/** @import { Cue, StackState, Text } from "../../types" */

const TEXTS = catalogue("views.stack");

/** @param {{name?: string, label?: Text}} [look] */
export function stack({ name, label = TEXTS.label } = {}) {
  /** @type {StackState} */
  const start = { view: "stack", label: say(label), frames: [] };
  const panel = addView(start, name);

  /**
   * Adds a frame, such as "suche(0, 14)"; no step.
   * @param {string} frame
   */
  function push(frame) {
    panel.set({ frames: [...panel.state.frames, `${frame}`] });
  }

  /** Takes the innermost frame away; no step. */
  function pop() {
    if (!panel.state.frames.length) throw new RangeError("the call stack is empty");
    panel.set({ frames: panel.state.frames.slice(0, -1) });
  }

  return {
    push,
    pop,
    /**
     * Adds a frame, as a step. Sentences can use {call}.
     * @param {string} frame
     * @param {Cue} [cue]
     * @param {Record<string, any>} [values] For further placeholders.
     */
    call(frame, cue, values) {
      push(frame);
      emit("call", cue, TEXTS.call, { call: frame, ...values });
    },
    /**
     * Shows the return as a step, ends the frame and passes the value on. Sentences can use
     * {call} and {value}.
     * @template T
     * @param {T} [value]
     * @param {Cue} [cue]
     */
    leave(value, cue) {
      const call = panel.state.frames.at(-1);
      if (value !== undefined) panel.flash({ returns: `${value}` });
      emit("return", cue, value === undefined ? TEXTS.end : TEXTS.return, {
        call,
        value: `${value}`,
      });
      pop();
      return /** @type {T} */ (value);
    },
  };
}
