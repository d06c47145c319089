// The page's side of the worker.

import { spawn } from "kreide/app";

/** @import { Game, Thought } from "./engine.js" */

export const STRONGEST = 4;
const MILLISECONDS_A_MOVE = 1000;

/** @param {BufferSource} wasm */
export function computer(wasm) {
  /** @type {Worker | undefined} */
  let worker;
  let busy = false;

  /** Drops the search in progress, whose promise then never settles. */
  function cancel() {
    if (!busy) return;
    worker?.terminate();
    worker = undefined;
    busy = false;
  }

  /** @type {(game: Game, level: number) => Promise<Thought>} */
  const think = (game, level) =>
    new Promise((resolve, reject) => {
      cancel();
      busy = true;
      worker ??= spawn();
      worker.onerror = reject;
      worker.onmessage = ({ data }) => {
        busy = false;
        resolve(data);
      };
      const seed = Math.floor(Math.random() * 2 ** 32);
      worker.postMessage({ wasm, game, effort: { level, time: MILLISECONDS_A_MOVE, seed } });
    });

  return { think, cancel };
}
