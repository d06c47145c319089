// The options of the types that rest on the engine.

/**
 * Declares keys of a block. Rust checks them and fills in the defaults, in src/widget/checkers.rs.
 * @param {string[]} names
 */
export const engineOptions = (...names) =>
  Object.fromEntries(names.map((name) => [name, { default: null, read: String }]));
