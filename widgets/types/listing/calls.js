// The calls of a run: which are open at each moment, and what each is called.

import { isReceiver } from "./scope.js";
import { isReference } from "./states.js";

/** @import { Frame, Value } from "./recording" */
/** @import { Run } from "./run.js" */
/** @import { Heap, Moment } from "./states.js" */

/**
 * @typedef {object} Invocation
 * @property {number} id
 * @property {string} name
 * @property {string} signature It tells overloaded methods apart.
 * @property {string[]} parameters
 * @property {Value[]} values The arguments.
 * @property {string[]} texts The arguments as they were when the call began.
 * @property {string} text `partition(a, 0, 5)`
 * @property {Invocation | undefined} caller
 */

const ROOM_FOR_ARGUMENT = 24;

export class Calls {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    /** @type {Invocation[]} */
    this.all = [];
    /** @type {Map<Moment, Invocation[]>} Outermost first. */
    this.open = new Map();
    /** @type {Set<Moment>} The moments at which a generator goes on, which are no new calls. */
    this.resumptions = new Set();
    /** @type {Map<number | undefined, Invocation>} */
    const generators = new Map();
    /** @type {Invocation[]} */
    let open = [];
    for (const moment of run.moments) {
      const { stack, heap } = moment.after;
      const kept = stack.length - (moment.kind === "call" ? 1 : 0);
      if (open.length > kept || open.length < stack.length) open = open.slice(0, kept);
      if (moment.kind === "call" && generators.has(stack[kept].generator))
        this.resumptions.add(moment);
      for (const frame of stack.slice(open.length)) {
        const call = generators.get(frame.generator) ?? this.begin(heap, frame, open.at(-1));
        if (frame.generator) generators.set(frame.generator, call);
        open.push(call);
      }
      this.open.set(moment, open);
      if (moment.kind === "return") open = open.slice(0, -1);
    }
  }

  /**
   * A call is named by what was passed. A list that is only handed on goes by the caller's name for it, unless it is
   * short and constant, or all that tells this call from its caller.
   * @type {(heap: Heap, frame: Frame, caller: Invocation | undefined) => Invocation}
   */
  begin(heap, { name, args, vars }, caller) {
    const { printer, structure, recording } = this.run;
    const parameters = Object.keys(vars).filter((one, k) => k < args && !isReceiver(one));
    const signature = `${name}(${parameters})`;
    const values = parameters.map((parameter) => vars[parameter]);
    const whole = values.map((value) => printer.argument(heap, value, ROOM_FOR_ARGUMENT));
    const brief = values.map((value, k) => {
      if (!isReference(value) || structure.isNode(heap.object(value))) return whole[k];
      const isPlain = !structure.changing.has(value.ref) && !whole[k].includes("…");
      return (!isPlain && caller?.parameters[caller.values.indexOf(value)]) || whole[k];
    });
    const isAmbiguous =
      caller?.signature === signature && values.every((one, k) => one === caller.values[k]);
    const texts = isAmbiguous ? whole : brief;
    const text = name === recording.file ? name : `${name}(${texts.join(", ")})`;
    const call = { id: this.all.length, name, signature, parameters, values, texts, text, caller };
    this.all.push(call);
    return call;
  }
}
