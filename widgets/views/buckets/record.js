// The module "kreide/buckets": a table whose places each hold a chain of values.

import { ColouredView } from "../parts/coloured.js";

/** @import { Role, Value } from "../../types" */
/** @import { Look } from "../parts/coloured.js" */
/** @import { BucketsState, Link } from "../states" */

/** @type {(length: number) => Link[][]} */
const empty = (length) => Array(length).fill([]);

/**
 * None of its methods is a step.
 * @extends {ColouredView<BucketsState>}
 */
class RecordedBuckets extends ColouredView {
  added = 0;

  get length() {
    return this.panel.state.chains.length;
  }

  /** @returns {any[][]} All chains. */
  get values() {
    return this.panel.state.chains.map((_, i) => this.chain(i));
  }

  /** @param {number} i */
  links(i) {
    const links = this.panel.state.chains[i];
    if (links) return links;
    throw new RangeError(`there is no bucket ${i} (0 to ${this.length - 1})`);
  }

  /**
   * @param {number} i
   * @param {number} place
   */
  link(i, place) {
    const link = this.links(i)[place];
    if (link) return link;
    throw new RangeError(`the chain of bucket ${i} has no place ${place}`);
  }

  /**
   * @param {number} i
   * @returns {any[]} Front first.
   */
  chain(i) {
    return this.links(i).map((link) => link[1]);
  }

  /**
   * Puts a value into a chain, by default at the front. One that waits after `renew` moves there.
   * @param {number} i
   * @param {Value} value
   */
  add(i, value, place = 0) {
    const { chains, waiting } = this.panel.state;
    const link = waiting.find((one) => one[1] === value) ?? [`#${this.added++}`, value];
    this.panel.set({
      chains: chains.with(i, this.links(i).toSpliced(place, 0, link)),
      waiting: waiting.filter((one) => one !== link),
    });
    this.mark(link[0], "swap");
  }

  /**
   * @param {number} i
   * @param {number} place In its chain, from 0.
   */
  remove(i, place) {
    const link = this.link(i, place);
    const rest = this.links(i).filter((one) => one !== link);
    this.panel.set({ chains: this.panel.state.chains.with(i, rest) });
  }

  /**
   * Colours a value of a chain in the next step only.
   * @param {number} i
   * @param {number} place
   * @param {Role} [role]
   */
  markValue(i, place, role) {
    this.mark(this.link(i, place)[0], role);
  }

  /**
   * Replaces the table by an empty one. Its values wait below, until they are added again.
   * @param {number} length
   * @returns {any[]} Those values, bucket by bucket.
   */
  renew(length) {
    const waiting = this.panel.state.chains.flat();
    this.panel.set({ chains: empty(length), waiting, paint: {} });
    return waiting.map((link) => link[1]);
  }
}

/**
 * Shows so many empty buckets.
 * @param {number} length
 * @param {Look} [look]
 */
export const buckets = (length, look = {}) =>
  new RecordedBuckets({ view: "buckets", chains: empty(length), waiting: [] }, look);
