// Runs searches away from the page, so that it never freezes.

import { loadEngine } from "./engine.js";

/** @type {import("./engine.js").Engine | undefined} */
let engine;

onmessage = async ({ data: { wasm, game, effort } }) => {
  try {
    engine ??= await loadEngine(wasm);
    postMessage(engine.think(game, effort));
  } catch (error) {
    // Only this reaches the page's `onerror`; a rejected promise does not.
    reportError(error);
  }
};
