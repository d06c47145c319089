// The colours and sizes of drawings in the script.

import { all, make } from "./elements.js";

/** Around a drawing, for the width of its lines. */
const EDGE = 4;
/** The frames of a figure shrink down to this size to stand in one row. */
const LEAST_ZOOM = 0.6;

/** @type {Map<string, CSSStyleSheet>} */
const looks = new Map();

/**
 * Gives a drawing the style sheet of its widget's frame, apart from that of the script.
 * @type {(drawing: Element, name: string) => void}
 */
export function dress(drawing, name) {
  const look = looks.get(name) ?? new CSSStyleSheet();
  if (!looks.has(name)) {
    look.replaceSync(
      document.getElementById(name)?.textContent?.replaceAll(":root", ":host") ?? "",
    );
    looks.set(name, look);
  }
  const host = make("div", { className: "drawing" });
  drawing.replaceWith(host);
  drawing.part.add("drawing");
  Object.assign(host.attachShadow({ mode: "open" }), { adoptedStyleSheets: [look] }).append(
    drawing,
  );
}

/** A view centres its drawing in all the room that it is given, which the table can use. */
function trimPictures() {
  const pictures = all(document, ".beside > .picture").map((picture) => {
    const drawings = all(picture, ".drawing").flatMap((host) => [
      ...(host.shadowRoot?.querySelectorAll(":host > svg") ?? []),
    ]);
    const svgs = /** @type {SVGSVGElement[]} */ (drawings);
    return { picture, drawings: svgs.map((svg) => ({ svg, box: svg.getBBox() })) };
  });
  // All are measured before any changes, so that the browser lays the script out only once.
  for (const { picture, drawings } of pictures) {
    const sides = drawings.map(({ svg, box }) => {
      const middle = svg.viewBox.baseVal.width / 2;
      return box.width && Math.max(middle - box.x, box.x + box.width - middle);
    });
    const width = 2 * (Math.max(...sides) + EDGE);
    for (const { svg } of drawings) {
      const { width: whole, height } = svg.viewBox.baseVal;
      svg.setAttribute("viewBox", `${(whole - width) / 2} 0 ${width} ${height}`);
      svg.setAttribute("width", `${width}`);
    }
    picture.style.setProperty("--width", `${width}px`);
  }
}

/** Steps are easiest to compare side by side. */
function lineUpFrames() {
  const zooms = all(document, ".kreide-picture:has(.k-frame + .k-frame)").map((picture) => {
    const frames = all(picture, ".k-frame").map((frame) => frame.offsetWidth + 3 * EDGE);
    const width = frames.reduce((sum, own) => sum + own);
    return { picture, zoom: (picture.parentElement?.clientWidth ?? 0) / width };
  });
  for (const { picture, zoom } of zooms) {
    if (zoom >= LEAST_ZOOM) picture.style.setProperty("--in-a-row", `${zoom}`);
  }
}

/** Once pictures and fonts have their size. */
export function fitPictures() {
  trimPictures();
  lineUpFrames();
}
