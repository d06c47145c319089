// The Rust engine as functions. The rules live there; engine/src/protocol.rs defines the requests.

/** @import { Side, Words } from "../../views/checkerboard/squares.js" */

/**
 * @typedef {{ text: string, path: number[], captured: number[] }} Move Squares are PDN numbers.
 * @typedef {"" | Side | "repetition" | "forty"} Outcome The winner, or the reason for a draw.
 * @typedef {Words & { fen: string, turn: Side, outcome: Outcome, moves: Move[] }} State
 * @typedef {{ line: string[], score: number, end: number | null, depth: number, nodes: number }} Thought
 * @typedef {{ rules: string, fen: string, moves: string[] }} Game
 * @typedef {{ level: number, time: number, seed: number }} Effort `time` is in milliseconds.
 * @typedef {{ memory: WebAssembly.Memory, buffer(length: number): number, answer(): number }} Exports
 * @typedef {Awaited<ReturnType<typeof loadEngine>>} Engine
 */

/**
 * @param {BufferSource} wasm
 * @param {() => number} now The clock that limits a search, in milliseconds.
 */
export async function loadEngine(wasm, now = () => performance.now()) {
  const { instance } = await WebAssembly.instantiate(wasm, { host: { now } });
  const { memory, buffer, answer } = /** @type {Exports} */ (instance.exports);

  /** @param {number} length */
  function bytes(length) {
    // Growing the memory replaces its ArrayBuffer, so the address must be asked for first.
    const address = buffer(length);
    return new Uint8Array(memory.buffer, address, length);
  }

  /** @param {string} command @param {Game} game */
  function ask(command, { rules, fen, moves }) {
    const request = new TextEncoder().encode([command, rules, fen, ...moves].join(" "));
    bytes(request.length).set(request);
    const reply = JSON.parse(new TextDecoder().decode(bytes(answer())));
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  return {
    /** @type {(game: Game) => State} */
    state: (game) => ask("state", game),
    /** @type {(game: Game, effort: Effort) => Thought} */
    think: (game, { level, time, seed }) => ask(`think ${level} ${time} ${seed}`, game),
    /** @type {(game: Game, depth: number) => number} */
    perft: (game, depth) => ask(`perft ${depth}`, game),
  };
}
