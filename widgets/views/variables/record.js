// The module "kreide/variables": named values beside the listing. What changes stands out.

import { addView, catalogue, frozen, say } from "kreide";

/** @import { Text, VariablesState } from "../../types" */

const TEXTS = catalogue("views.variables");

/** @type {(values: Record<string, unknown>) => VariablesState["values"]} */
const asShown = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, frozen(value)]));

/**
 * @param {Record<string, unknown>} [values] Those that exist from the start.
 * @param {{name?: string, label?: Text}} [look]
 */
export function variables(values = {}, { name, label = TEXTS.label } = {}) {
  /** @type {VariablesState} */
  const start = { view: "variables", label: say(label), values: asShown(values) };
  const panel = addView(start, name);
  return {
    /**
     * Changes or adds variables; no step.
     * @param {Record<string, unknown>} given
     */
    set(given) {
      const change = asShown(given);
      const old = panel.state.values;
      panel.set({ values: { ...old, ...change } });
      for (const key in change) {
        if (change[key] !== old[key]) panel.flash({ marks: { [key]: "focus" } });
      }
    },
  };
}
