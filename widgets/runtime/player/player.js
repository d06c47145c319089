// All that a player knows: a recording and an index into it. Its parts listen for changes.

import { say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";

/** @import { Fields, Shown, State, Step, Surroundings } from "../../types" */

const TEXTS = catalogue("runtime.player");

export class Player {
  index = 0;
  /** @type {Fields | undefined} What the reader typed to get the recording. */
  typed;
  /** @type {number[] | undefined} In predict mode: how many answers were right, and of how many. */
  score;
  /** @type {string | undefined} The listing's programming language, if the reader has switched. */
  code;
  /** @type {(() => void)[]} Called when the recording has changed. */
  onLoad = [];
  /** @type {(() => void)[]} Called when the recording or the room for it has changed. */
  onFit = [];
  /** @type {((step: Step) => void)[]} */
  onShow = [];
  /** @type {((state?: State) => void)[]} Called once another recording shows its first step. */
  onLoaded = [];

  /**
   * @param {Shown[]} authored The recordings that the build made.
   * @param {Surroundings} page
   */
  constructor(authored, page) {
    this.authored = authored;
    this.recording = authored[0];
    this.page = page;
  }

  get steps() {
    return this.recording.steps;
  }

  get last() {
    return this.steps.length - 1;
  }

  /** @param {number} wanted */
  show(wanted) {
    this.index = Math.max(0, Math.min(wanted, this.last));
    for (const listener of this.onShow) listener(this.steps[this.index]);
  }

  refit() {
    for (const listener of this.onFit) listener();
    this.show(this.index);
  }

  /**
   * Shows a step and tells screen readers.
   * @param {number} wanted
   */
  go(wanted) {
    this.show(wanted);
    const { index, last } = this;
    this.page.announce(`${this.steps[index].text} (${say(TEXTS.place, { index, last })})`);
  }

  /** Notes input, step and score for links and reloads. */
  remember() {
    const run = this.authored.indexOf(this.recording);
    this.page.save({
      ...(run > 0 && { run: `${run}` }),
      ...this.typed,
      ...(this.code && { code: this.code }),
      step: `${this.index}`,
      ...(this.score && { predict: this.score.join("-") }),
    });
  }

  /**
   * Shows a recording's start, and announces nothing.
   * @param {Shown} recording
   * @param {Fields} [typed]
   */
  prepare(recording, typed) {
    Object.assign(this, { recording, typed, index: 0 });
    for (const listener of this.onLoad) listener();
    this.refit();
  }

  /**
   * @param {Shown} recording
   * @param {State} [state] What a link or a reload has brought.
   * @param {Fields} [typed]
   */
  load(recording, state, typed) {
    this.code = state?.code ?? this.code;
    this.prepare(recording, typed);
    this.go(parseInt(state?.step ?? "") || 0);
    this.remember();
    for (const listener of this.onLoaded) listener(state);
  }
}
