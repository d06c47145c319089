// One recorded call with all that is known about it: what every part of the replay starts from.

import { translate } from "../../runtime/recorder/text.js";
import { Printer } from "./printer.js";
import { Scope, isReceiver } from "./scope.js";
import { restore } from "./states.js";

/** @import { Language, Text } from "../../types" */
/** @import { Call, Frame, HeapObject, Marker, Recording } from "./recording" */
/** @import { Moment, State } from "./states.js" */

export class Run {
  /**
   * @param {Recording} recording
   * @param {Call} call
   * @param {Language} language
   */
  constructor(recording, call, language) {
    const { states, moments, result } = restore(call);
    this.recording = recording;
    this.call = call;
    this.language = language;
    this.states = states;
    this.moments = moments;
    this.result = result;
    /** For each class of nodes, the fields that lead to further nodes. */
    this.links = new Map(Object.entries(call.structure.links));
    this.printer = new Printer(this);
    /** @type {Map<Frame | undefined, Scope>} */
    this.scopes = new Map();
    /** @type {Marker[][]} */
    this.markersByLine = [];
  }

  /** @type {(text: Text, values?: Record<string, any>) => string} */
  say(text, values) {
    return translate(text, this.language, values);
  }

  /** @param {HeapObject | undefined} object */
  isNode(object) {
    return !!object?.fields && this.links.has(object.type);
  }

  /**
   * Whether the author wants to see a variable, or a path such as `node.next`.
   * @param {string} path
   */
  shows(path) {
    const { show } = this.recording;
    if (!show) return true;
    const first = path.split(/[.[]/).find((part) => !isReceiver(part)) ?? path;
    return show.some(({ text }) => text === path || text.split(".").at(-1) === first);
  }

  /** @param {Moment} moment */
  statement({ line }) {
    return this.recording.outline.statements[line ?? 0];
  }

  /**
   * The markers of the function that holds this line.
   * @param {number} line
   */
  markers(line) {
    const { functions, markers } = this.recording.outline;
    return (this.markersByLine[line] ??=
      markers[
        functions.findLast(({ lines }) => lines.start <= line && line <= lines.end)?.lines.start ??
          0
      ] ?? []);
  }

  /**
   * The scope of the frame that is this deep, counted from 1. At depth 0 there are only globals.
   * @param {State} state
   */
  scope(state, depth = state.stack.length) {
    const frame = depth ? state.stack[depth - 1] : undefined;
    let scope = this.scopes.get(frame);
    if (!scope?.holdsIn(state)) this.scopes.set(frame, (scope = new Scope(this, state, frame)));
    return scope;
  }

  /**
   * The variables as a line has read them: a `for` head counts on before it tests.
   * @param {Moment} moment
   */
  asRead(moment) {
    const state = this.statement(moment)?.test?.counts ? moment.after : moment.before;
    return { heap: state.heap, scope: this.scope(state, depthOf(moment)) };
  }
}

/** How deep the frame is whose line has run. @type {(moment: Moment) => number} */
export const depthOf = ({ kind, after }) => after.stack.length - (kind === "call" ? 1 : 0);
