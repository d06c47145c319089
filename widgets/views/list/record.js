// The module "kreide/list": a linked list, drawn from the algorithm's own nodes.

import { watch } from "kreide";
import { ColouredView } from "../parts/coloured.js";

/** @import { Role, Value } from "../../types" */
/** @import { Look } from "../parts/coloured.js" */
/** @import { ListState } from "../states" */

/** @typedef {{key?: Value, value?: Value, next?: ListNode | null}} ListNode */
/** @typedef {Record<string, ListNode | null | undefined>} Variables An undefined one is left out. */

/**
 * All that the variables lead to. The nodes from the first of them stand in the row.
 * @param {Variables} variables
 * @param {(node: ListNode) => number} idOf
 */
function stateOf(variables, idOf) {
  const named = Object.entries(variables).filter(([, node]) => node !== undefined);
  const seen = new Set();
  const [row = [], ...others] = named.map(([, node]) => {
    /** @type {ListState["row"]} */
    const found = [];
    for (; node && !seen.has(node); node = node.next) {
      seen.add(node);
      found.push([idOf(node), node.key ?? node.value ?? null, node.next ? idOf(node.next) : null]);
    }
    return found;
  });
  const pointers = Object.fromEntries(
    named.map(([name, node]) => [name, node ? idOf(node) : null]),
  );
  return { row, loose: others.flat(), pointers };
}

/**
 * None of its methods is a step.
 * @extends {ColouredView<ListState>}
 */
class RecordedList extends ColouredView {
  /**
   * @param {() => Variables} variables
   * @param {Look} look
   */
  constructor(variables, look) {
    const ids = new Map();
    /** @type {(node: ListNode) => number} */
    const id = (node) => ids.get(node) ?? ids.set(node, ids.size).size - 1;
    let shown = stateOf(variables(), id);
    super({ view: "list", ...shown }, look);
    /** What a node is called in a question. */
    this.id = id;
    watch(() => {
      const now = stateOf(variables(), id);
      if (JSON.stringify(now) !== JSON.stringify(shown)) this.panel.set((shown = now));
    });
  }

  /**
   * Colours a node in the next step only.
   * @param {any} node
   * @param {Role} [role]
   */
  mark(node, role) {
    super.mark(this.id(node), role);
  }

  /**
   * Colours a node from now on; "" takes the colour away.
   * @param {any} node
   * @param {Role} [role]
   */
  paint(node, role) {
    super.paint(this.id(node), role);
  }

  /**
   * Colours the arrow that leaves a node, in the next step only.
   * @param {ListNode} node
   * @param {Role} [role]
   */
  markNext(node, role) {
    super.mark(`${this.id(node)}>`, role);
  }
}

/**
 * Reads the algorithm's nodes before each step.
 * @param {() => Variables} variables Such as `() => ({head, p})`.
 * @param {Look} [look]
 */
export const listOf = (variables, look = {}) => new RecordedList(variables, look);
