// The game's board: shows a position with its legal moves, and turns clicks, drags and keys into one.

import { catalogue, h } from "kreide";
import { say } from "kreide/app";
import { SIZE, centreOf, drawBoard } from "../../views/checkerboard/board.js";
import { field } from "./field.js";

/** @import { Move } from "./engine.js" */
/** @import { Ply } from "./match.js" */

const TEXTS = catalogue("types.checkers");

/**
 * @typedef {object} View
 * @property {Ply} ply
 * @property {boolean} flipped
 * @property {boolean} open Whether the reader may move.
 * @property {number[]} [arrow]
 */

/** In CSS pixels. A finger that moves less than this has tapped. */
const DRAG_THRESHOLD = 6;

/** @type {(path: number[]) => number} */
const last = (path) => path[path.length - 1];

/**
 * @param {object} listener
 * @param {(move: Move, hops: number) => void} listener.moved `hops` squares of it are shown already.
 * @param {(text: string) => void} listener.tell Shows and announces what the reader should know.
 * @param {(text: string) => void} listener.announce
 */
export function board({ moved, tell, announce }) {
  const surface = field(say(TEXTS.board));
  /** @type {View} */
  let view;
  /** @type {number[]} The chosen piece's square, and the jumps that it has made so far. */
  let trail = [];
  /** The piece that is drawn last, so that it passes over the others. */
  let top = 0;
  /** @type {{ x: number, y: number, at?: [number, number] } | undefined} */
  let drag;

  const legal = () => (view.open ? view.ply.state.moves : []);
  const ahead = () =>
    legal().filter(({ path }) => trail.length && trail.every((square, k) => path[k] === square));
  const targets = () => [...new Set(ahead().map(({ path }) => path[trail.length]))];
  /** @param {number} square */
  const isMovable = (square) => legal().some(({ path }) => path[0] === square);

  const isHalfMade = () => view.open && trail.length > 1;

  function shownPieces() {
    const pieces = view.ply.pieces.map((piece) => {
      if (piece.taken) return { ...piece, look: "taken" };
      if (piece.square !== trail[0]) {
        return { ...piece, look: !trail.length && isMovable(piece.square) ? "movable" : "" };
      }
      top = piece.id;
      return {
        ...piece,
        square: last(trail),
        look: drag?.at ? "lifted held" : "lifted",
        at: drag?.at,
      };
    });
    return pieces.sort((a, b) => Number(a.id === top) - Number(b.id === top));
  }

  function draw() {
    const { ply, flipped, arrow } = view;
    const [pieces, next] = [shownPieces(), targets()];
    /** @param {number} square */
    const tint = (square) =>
      trail.includes(square) ? "chosen" : !!ply.move?.path.includes(square) && "last";
    const dots = next.map((square) =>
      h("circle", { key: square, class: "target", r: 7, at: centreOf(square, flipped) }),
    );
    /** @param {number} square */
    function describe(square) {
      const piece = pieces.find((piece) => piece.square === square && !piece.taken);
      const content = piece ? TEXTS[piece.king ? "king" : "man"][piece.side] : TEXTS.empty;
      const pressed = square === last(trail);
      const look = next.includes(square) ? "target" : pressed || isMovable(square) ? "movable" : "";
      const parts = [TEXTS.square, content, ...(look && !pressed ? [TEXTS[look]] : [])];
      return { label: parts.map((part) => say(part, { square })).join(", "), pressed, look };
    }
    surface.show(
      [drawBoard({ pieces, flipped, tint, arrow, numbers: true }), h("g", {}, dots)],
      describe,
      flipped,
    );
  }

  /** @param {number[]} squares */
  function choose(squares) {
    const wasHalfMade = isHalfMade();
    trail = squares;
    draw();
    const ways = {
      square: last(trail),
      targets: targets()
        .sort((a, b) => a - b)
        .join(", "),
    };
    if (isHalfMade()) tell(say(TEXTS.jumpOn, ways));
    else if (wasHalfMade) tell(say(TEXTS.cancelled));
    else if (trail.length) announce(say(TEXTS.chosen, ways));
  }

  /**
   * Goes on to the next square of a move, or straight to its last one if that leaves no doubt.
   * @param {number} square
   */
  function advance(square) {
    const through = ahead().filter(({ path }) => path[trail.length] === square);
    const ending = ahead().filter(({ path }) => last(path) === square);
    if (through[0]?.path.length > trail.length + 1) choose([...trail, square]);
    else if (through.length) moved(through[0], trail.length + 1);
    else if (ending.length === 1) moved(ending[0], trail.length);
    else return false;
    return true;
  }

  /** @param {number} square */
  function pick(square) {
    if (!view.open) return;
    if (square === last(trail)) return choose([]);
    if (advance(square)) return;
    if (isHalfMade()) return choose(square === trail[0] ? [] : trail);
    if (isMovable(square)) return choose([square]);
    const { state, pieces } = view.ply;
    const own = pieces.some(
      (piece) => piece.square === square && !piece.taken && piece.side === state.turn,
    );
    const forced = state.moves.every(({ captured }) => captured.length);
    const reason = own ? TEXTS.stuck : trail.length ? TEXTS.notThere : TEXTS.pickOwn;
    choose([]);
    tell(say(forced ? TEXTS.mustCapture : reason));
  }

  const { grid, squareOf } = surface;
  /** A drag ends in a click, which must not count again. */
  let dropped = false;
  grid.addEventListener("click", ({ target, detail }) => {
    if (squareOf(target) && !(dropped && detail)) pick(squareOf(target));
  });
  grid.addEventListener("keydown", ({ key }) => key === "Escape" && view.open && choose([]));
  let grabbed = 0;
  grid.addEventListener("pointerdown", ({ target, clientX: x, clientY: y, button }) => {
    dropped = false;
    grabbed = squareOf(target);
    const free = trail.length > 1 ? view.open && grabbed === last(trail) : isMovable(grabbed);
    drag = free && button === 0 ? { x, y } : undefined;
  });
  addEventListener("pointermove", ({ clientX: x, clientY: y, pointerId }) => {
    if (!drag || (!drag.at && Math.hypot(x - drag.x, y - drag.y) < DRAG_THRESHOLD)) return;
    grid.setPointerCapture(pointerId);
    if (trail.length <= 1) trail = [grabbed];
    const { left, top, width } = grid.getBoundingClientRect();
    drag.at = [((x - left) * SIZE) / width, ((y - top) * SIZE) / width];
    draw();
  });
  /** @param {PointerEvent} event */
  function release({ type, clientX, clientY }) {
    dropped = !!drag?.at;
    drag = undefined;
    if (!dropped) return;
    const square = type === "pointerup" && squareOf(document.elementFromPoint(clientX, clientY));
    if (!square || !advance(square)) draw();
  }
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  return {
    element: surface.element,
    isHalfMade,
    /** Not while a move is being shown. */
    isOpen: () => view.open,
    cancel: () => choose([]),
    /**
     * Draws an arrow, and leaves the reader's choice as it is.
     * @param {number[]} arrow
     */
    point(arrow) {
      view = { ...view, arrow };
      draw();
      surface.offer(last(trail) ?? arrow[0]);
    },
    /**
     * @param {View} next
     * @param {number[]} [squares] How far a piece has come on its way.
     */
    show(next, squares = []) {
      [view, trail, drag] = [next, squares, undefined];
      draw();
      if (legal().length) surface.offer(legal()[0].path[0]);
    },
  };
}
