// Lets the reader draw walls and move start and goal, by pointer, touch and keyboard.

import { catalogue, translate } from "../../runtime/recorder/text.js";
import { FREE, GOAL, SEPARATOR, START, WALL, nameOf } from "./cells.js";

/** @import { Text, View } from "../../types" */

/** @type {Record<string, number[] | undefined>} */
const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** A step beyond any recording's last. */
const END = "99999";

const TEXTS = catalogue("views.maze");
const NAMES = { [WALL]: TEXTS.wall, [FREE]: TEXTS.free, [START]: TEXTS.start, [GOAL]: TEXTS.goal };

/** @param {string} sign */
const isEnd = (sign) => sign === START || sign === GOAL;

/**
 * Each change is a new input, whose recording replaces the picture. So the listeners and the
 * keyboard's focus belong to the stage, which stays.
 * @type {NonNullable<View["edit"]>}
 */
export function edit(player, { main: stage }, source) {
  const shown = () => Object.values(player.steps[0].views).find((state) => state.drawable);
  if (!shown()) return;
  /** @param {Text} text */
  const say = (text) => translate(text, document.documentElement.dataset.language ?? "en");
  /** A comparison shows the same maze several times. */
  const cells = () => [...stage.querySelectorAll(".maze .cell")];
  /** @type {string[]} The signs as the reader has drawn them, row after row. */
  let signs = [];
  let [width, cursor] = [0, 0];
  /** @type {string | undefined} What the stroke in progress draws. */
  let brush;

  function adopt() {
    const rows = shown()?.rows;
    [signs, width] = [[...rows.join("")], rows[0].length];
    cursor = Math.min(cursor, signs.length - 1);
  }

  /** Shows the drawing before its recording is there. */
  function preview() {
    cells().forEach((cell, index) => {
      const k = index % signs.length;
      cell.classList.toggle("wall", signs[k] === WALL);
      cell.toggleAttribute("data-cursor", k === cursor);
      cell.toggleAttribute("data-carried", k === cursor && isEnd(brush ?? ""));
    });
  }

  /** @type {(k: number, sign: string) => void} Nothing covers the start or the goal. */
  function put(k, sign) {
    if (isEnd(signs[k])) return;
    if (isEnd(sign)) signs[signs.indexOf(sign)] = FREE;
    signs[k] = sign;
  }

  /** A reader who has begun to step sees the new outcome at once. */
  function apply() {
    preview();
    const input = signs.map((sign, k) => (k && k % width === 0 ? SEPARATOR : "") + sign).join("");
    source.restore({ ...player.typed, input, step: player.index ? END : "0" });
  }

  /** @type {(k: number) => number[]} */
  const placeAt = (k) => [Math.floor(k / width), k % width];
  /** @type {(k: number) => string} A wall and a free cell give each other. */
  const opposite = (k) => (signs[k] === WALL ? FREE : WALL);
  /** @param {PointerEvent} event */
  const cellUnder = ({ clientX, clientY }) =>
    cells().indexOf(
      /** @type {Element} */ (document.elementFromPoint(clientX, clientY)?.closest(".cell")),
    ) % signs.length;

  stage.onpointerdown = (event) => {
    const k = cellUnder(event);
    if (k < 0 || player.score || event.button || !event.isPrimary) return;
    stage.setPointerCapture(event.pointerId);
    [cursor, brush] = [k, isEnd(signs[k]) ? signs[k] : opposite(k)];
    put(k, brush);
    preview();
  };
  stage.onpointermove = (event) => {
    const k = brush && event.isPrimary ? cellUnder(event) : -1;
    if (k < 0 || !brush) return;
    // A quick stroke skips cells, which lie on the line from the last one.
    const [from, to] = [placeAt(cursor), placeAt(k)];
    const count = isEnd(brush) ? 0 : Math.max(...to.map((at, axis) => Math.abs(at - from[axis])));
    for (let part = 1; part <= count; part++) {
      const [i, j] = from.map((at, axis) => Math.round(at + ((to[axis] - at) * part) / count));
      put(i * width + j, brush);
    }
    cursor = k;
    preview();
  };
  stage.onpointerup = ({ isPrimary }) => {
    if (!brush || !isPrimary) return;
    put(cursor, brush);
    brush = undefined;
    apply();
  };
  // The touch has turned out to scroll the page.
  stage.onpointercancel = () => {
    brush = undefined;
    adopt();
    preview();
  };
  // After a click, the arrow keys still step.
  stage.onmousedown = (event) => {
    event.preventDefault();
    player.page.root.focus({ preventScroll: true });
  };

  stage.onkeydown = (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    if (event.target !== stage || altKey || ctrlKey || metaKey || player.score) return;
    const way = WAYS[key];
    const sign = key === " " || key === "Enter" ? opposite(cursor) : key.toUpperCase();
    if (!way && !(sign in NAMES)) return;
    event.preventDefault();
    if (way) {
      const [i, j] = placeAt(cursor).map((at, axis) => at + way[axis]);
      if (j >= 0 && j < width && signs[i * width + j]) cursor = i * width + j;
      preview();
    } else {
      put(cursor, sign);
      apply();
    }
    announce();
  };

  function announce() {
    const [i, j] = placeAt(cursor);
    player.page.announce(`${nameOf(i, j)}: ${say(NAMES[signs[cursor]])}`);
  }

  const help = Object.assign(document.createElement("p"), { className: "drawing-help" });
  const clear = Object.assign(document.createElement("button"), { type: "button" });
  clear.textContent = say(TEXTS.clear);
  clear.onclick = () => {
    signs = signs.map((sign) => (sign === WALL ? FREE : sign));
    apply();
  };
  const [words, keys] = [document.createElement("span"), document.createElement("span")];
  keys.append(` ${say(TEXTS.keyHelp)}`);
  words.append(say(TEXTS.help), keys);
  help.append(words, clear);
  source.element.append(help);
  Object.assign(stage, { tabIndex: 0, role: "application", ariaLabel: say(TEXTS.keys) });
  stage.dataset.drawable = "";
  stage.onfocus = announce;

  // The recording of the last stroke may arrive during the next.
  player.onLoad.push(() => brush || adopt());
  player.onShow.push(preview);
  player.onLoaded.push(() => document.activeElement === stage && announce());
}
