// A board whose squares show their bit numbers.

import { h } from "kreide";
import { centreOf, drawBoard } from "../../views/checkerboard/board.js";
import { SQUARES, bitOf } from "../../views/checkerboard/squares.js";

/** @param {import("../../views/checkerboard/board.js").Scene} scene */
export function drawBits(scene) {
  const labels = SQUARES.map((square) => {
    const [x, y] = centreOf(square);
    const top = scene.pieces.findLast(
      (piece) => piece.square === square && !piece.look?.includes("faded"),
    );
    const pale = top?.side === "white";
    return h("text", { x, y: y + 5, fill: pale ? "#1f2428" : "#fff" }, bitOf(square));
  });
  // Without rings and crowns the numbers are easier to read.
  const pieces = scene.pieces.map((piece) => ({ ...piece, plain: true }));
  return [
    drawBoard({ ...scene, pieces }),
    h("g", { "font-size": 17, "font-weight": 600, "text-anchor": "middle" }, labels),
  ];
}
