// Steps as a picture: HTML with an SVG for each step, or one SVG file.

import "../frame/tokens.css";
import "../frame/roles.css";
import "./figure.css";
import { h } from "../player/node.js";
import { describePanels, framesOf } from "./frames.js";
import { markup } from "./style.js";

/** @import { Attributes, Language, Step, View } from "../../types" */
/** @import { Frames, Panels } from "./frames.js" */
/** @typedef {{panels: Panels, label?: string, sentence?: string}} Shot */

/** A phone shows the narrow rooms at a readable size. The wide one is that of an article. */
const STRIP_ROOM = 310;
const NARROW_ROOM = 400;
const WIDE_ROOM = 700;
/** A drawing that is this much higher in a narrow room has wrapped, or stands upright. */
const TALLER = 1.25;
/** A drawing that no layout fits into a phone shrinks only this far, to 11 px type, and then scrolls. */
const LEAST_SCALE = 0.92;
const LABEL = 24;
const GAP = 12;

/** @type {(tag: string, attrs: Attributes, inside: string) => string} */
const around = (tag, attrs, inside) => markup({ tag, attrs, children: [], inside });

/**
 * A drawing is written when it is first asked for, as one of two versions is often dropped.
 * @type {(frames: Frames) => Frames & {body: (k: number) => string}}
 */
function written(frames) {
  /** @type {string[]} */
  const bodies = [];
  return { ...frames, body: (k) => (bodies[k] ??= markup(frames.drawings[k])) };
}

/**
 * @param {Record<string, View>} views
 * @param {Shot[]} shots
 * @param {Language} language
 * @param {Step[]} whole The run that the shots are from.
 * @param {number} [paper] The one room to draw in, where no screen decides.
 */
export function pictureOf(views, shots, language, whole, paper) {
  const steps = shots.map((shot) => shot.panels);
  const drawIn = (/** @type {number} */ width) =>
    framesOf(views, steps, { width, language }, whole);
  const wide = written(drawIn(paper ?? WIDE_ROOM));
  const fills = Object.values(steps[0]).some((state) => views[state.view].fills);
  const room = shots.length > 1 || fills ? STRIP_ROOM : NARROW_ROOM;
  const narrow = paper || wide.width <= room ? wide : written(drawIn(room));
  // Only a drawing that suffers in the narrow room comes in two versions.
  const suffers = fills || narrow.height > wide.height * TALLER || narrow.texts < wide.texts;
  const main = suffers ? wide : narrow;
  const scrolls = narrow.width > NARROW_ROOM;
  const words = shots.map(({ panels, label, sentence }) =>
    [label && `${label}:`, sentence, describePanels(views, panels, language)]
      .filter(Boolean)
      .join(" "),
  );

  /** @type {(frames: typeof wide, k: number, look?: string) => string} */
  function svg({ width, height, body }, k, look) {
    const style = scrolls && `--least:${Math.ceil(width * LEAST_SCALE)}px`;
    const viewBox = `0 0 ${width} ${height}`;
    const attrs = {
      class: look,
      viewBox,
      width,
      height,
      style,
      role: "img",
      "aria-label": words[k],
    };
    return around("svg", attrs, body(k));
  }

  /** @type {(only?: number) => number[]} */
  const chosen = (only) => (only === undefined ? [...shots.keys()] : [only]);

  return {
    /** For the inside of an element of the style sheet's scope. @param {number} [only] One shot. */
    html(only) {
      const frames = chosen(only).map((k) => {
        const { label } = shots[k];
        const versions = suffers ? svg(wide, k, "wide") + svg(narrow, k, "narrow") : svg(main, k);
        const below = label && markup(h("span", { class: "moment" }, label));
        return around("div", { class: "frame", tabindex: scrolls && 0 }, versions + (below ?? ""));
      });
      return around("div", { class: "strip" }, frames.join(""));
    },

    /** The size and the content of one SVG with all shots. @param {number} [only] One of them. */
    drawing(only) {
      const shown = chosen(only);
      const longest = Math.max(...shots.map(({ label = "" }) => label.length));
      const across = Math.max(main.width, longest * 7) + GAP;
      const down = main.height + GAP + (longest && LABEL);
      const columns = Math.min(shown.length, Math.floor(WIDE_ROOM / across) || 1);
      const width = columns * across + GAP;
      const height = Math.ceil(shown.length / columns) * down + GAP;
      const frames = shown.map((shot, k) => {
        const { label } = shots[shot];
        const x = (k % columns) * across + (across + GAP - main.width) / 2;
        const place = { class: "caption", x: main.width / 2, y: main.height + LABEL / 2 };
        const below = label ? markup(h("text", place, label)) : "";
        const y = Math.floor(k / columns) * down + GAP;
        return around("g", { at: [x, y] }, main.body(shot) + below);
      });
      const ground = around("rect", { class: "paper", width, height }, "");
      return {
        width,
        height,
        body: ground + frames.join(""),
        words: shown.map((k) => words[k]).join(" "),
      };
    },
  };
}
