// The module "kreide": what algorithms and views may import.

export { below, shuffle } from "./random.js";
export { addView, atLine, count, emit, headings, offerCounters, row, say, step } from "./tape.js";
export { frozen, refuse } from "./text.js";
export { order, readValue, values } from "./values.js";
