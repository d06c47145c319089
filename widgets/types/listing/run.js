// One recorded call with all that is known about it: what every part of the replay starts from.

import { translate } from "../../runtime/recorder/text.js";
import { flattenCollections } from "./collections.js";
import { Globals } from "./globals.js";
import { markersAt } from "./markers.js";
import { Printer } from "./printer.js";
import { Scope, isReceiver } from "./scope.js";
import { restore } from "./states.js";
import { Structure } from "./structure.js";

/** @import { Language, Text } from "../../types" */
/** @import { Markers } from "./markers.js" */
/** @import { Call, Frame, Recording } from "./recording" */
/** @import { Moment, State } from "./states.js" */

export class Run {
  /**
   * @param {Recording} recording
   * @param {Call} call
   * @param {Language} language
   */
  constructor(recording, call, language) {
    flattenCollections(call.snapshots);
    this.structure = new Structure(call.snapshots);
    const { states, moments, result } = restore(call);
    this.recording = recording;
    this.call = call;
    this.language = language;
    this.states = states;
    this.moments = moments;
    this.result = result;
    this.printer = new Printer(this);
    /** @type {Map<Frame | undefined, Scope>} */
    this.scopes = new Map();
    /** @type {Markers[]} */
    this.markersByLine = [];
    this.globals = new Globals(this);
  }

  /** @type {(text: Text, values?: Record<string, any>) => string} */
  say(text, values) {
    return translate(text, this.language, values);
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

  /** @param {number} line */
  markers(line) {
    return (this.markersByLine[line] ??= markersAt(this.recording.outline, line));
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
   * Whether a line has tested its condition after making its changes. A `for` head counts on first,
   * and a loop on one line ends with the test that fails.
   * @param {Moment} moment
   */
  testsAfterChanges(moment) {
    const test = this.statement(moment)?.test;
    if (!test?.isLoop) return false;
    if (test.counts) return !(test.isOneLine && test.condition);
    return test.isOneLine && (test.testsLast || moment.verdict === false);
  }

  /** The variables as a line's condition has read them. @param {Moment} moment */
  asRead(moment) {
    const state = this.testsAfterChanges(moment) ? moment.after : moment.before;
    return { heap: state.heap, scope: this.scope(state, depthOf(moment)) };
  }
}

/** How deep the frame is whose line has run. @type {(moment: Moment) => number} */
export const depthOf = ({ kind, after }) => after.stack.length - (kind === "call" ? 1 : 0);
