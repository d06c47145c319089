// The module "kreide": what algorithms, views and an app's prepare.js may import.

export { choice } from "../choice/choice.js";
export { structure } from "../operations/structure.js";
export { h } from "../player/node.js";
export {
  addView,
  atLine,
  conclude,
  count,
  emit,
  headings,
  measure,
  offerCounters,
  operation,
  row,
  say,
  step,
  watch,
} from "./active.js";
export { order } from "./order.js";
export { below, seeded, shuffle } from "./random.js";
export { catalogue, frozen, refuse, translate } from "./text.js";
export { readValue, values } from "./values.js";
