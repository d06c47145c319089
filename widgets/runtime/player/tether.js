// Keeps edges on their nodes while those glide. An edge is a path of class `link`, with or without
// a `head` after it, and its nodes are the shapes of class `box` at its two ends.

/** An arrow stops at most this far short of its node. */
const REACH = 16;
const ABSOLUTE = /[MLQC][^a-zA-Z]*/g;
const POINT = /(-?[\d.]+)[ ,]+(-?[\d.]+)/g;

/**
 * Where a node is bound for, and how far it still is from there.
 * @param {SVGGraphicsElement} box
 */
function nodeOf(box) {
  const group = /** @type {HTMLElement} */ (box.parentElement);
  const goal = new DOMMatrix(group.style.transform);
  const { x, y, width, height } = box.getBBox();
  return {
    /** @param {DOMPoint} point */
    gap: (point) =>
      Math.hypot(
        Math.max(0, Math.abs(point.x - goal.e - x - width / 2) - width / 2),
        Math.max(0, Math.abs(point.y - goal.f - y - height / 2) - height / 2),
      ),
    lag() {
      const now = new DOMMatrix(getComputedStyle(group).transform);
      return [now.e - goal.e, now.f - goal.f];
    },
  };
}

/**
 * Call this after a picture has changed. It returns what must be called before the next change.
 * @param {Element} picture
 */
export function tether(picture) {
  /** @type {SVGPathElement[]} */
  const links = [...picture.querySelectorAll(/** @type {"path"} */ ("path.link"))];
  const glides = links.length ? picture.getAnimations({ subtree: true }) : [];
  const isGliding = () =>
    glides.some(
      (/** @type {any} */ one) =>
        one.transitionProperty === "transform" && /running|paused/.test(one.playState),
    );
  if (!isGliding()) return;

  const nodes = [...picture.querySelectorAll(/** @type {"rect"} */ ("g:not(.tag) > .box"))].map(
    nodeOf,
  );
  const edges = links.flatMap((link) => {
    const ends = [0, link.getTotalLength()].map((far) => {
      const point = link.getPointAtLength(far);
      const gaps = nodes.map((node) => node.gap(point));
      return { point, node: gaps.indexOf(Math.min(REACH, ...gaps)) };
    });
    const next = link.nextElementSibling;
    const paths = next?.matches(".head") ? [link, next] : [link];
    return paths.map((path) => ({ path, d: path.getAttribute("d") ?? "", ends }));
  });

  let frame = 0;
  function release() {
    cancelAnimationFrame(frame);
    for (const { path, d } of edges.splice(0)) path.setAttribute("d", d);
  }

  /** Each point of an edge lags behind as much as its two nodes do, the nearer one counting more. */
  function pull() {
    if (!isGliding()) return release();
    const lags = nodes.map((node) => node.lag());
    for (const { path, d, ends } of edges) {
      const [from, to] = ends.map(({ node }) => lags[node] ?? [0, 0]);
      /** @type {(all: string, x: string, y: string) => string} */
      const moved = (_, x, y) => {
        const [a, b] = ends.map(({ point }) => Math.hypot(point.x - +x, point.y - +y));
        return `${[x, y].map((at, k) => +at + from[k] + (to[k] - from[k]) * (a / (a + b) || 0))}`;
      };
      path.setAttribute(
        "d",
        d.replace(ABSOLUTE, (command) => command.replace(POINT, moved)),
      );
    }
    frame = requestAnimationFrame(pull);
  }
  pull();
  return release;
}
