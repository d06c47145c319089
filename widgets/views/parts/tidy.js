// Spreads a tree, with each parent above the middle of its children. All views of trees use this.

/**
 * A place in the tree. `offset` is from its parent, in units of the least distance between nodes.
 * A wide node reaches `extra` of these units further to each side.
 * @typedef {{below: (Place | undefined)[], offset: number, extra?: number}} Place
 */

/**
 * Sets the offsets of all places below this one. Subtrees move as close as their outlines allow.
 * @param {Place} place
 * @param {boolean} [apart] Treats each subtree as one block, so that no two leaves share a column.
 * @returns {number[][]} The outline: for each level, how far it reaches left and right.
 */
export function tidy({ below, extra = 0 }, apart = false) {
  /** @type {number[][]} */
  const outline = [];
  let offset = -1;
  for (const child of below) {
    // A missing child takes up its turn too, so that a lone child leans to its side.
    offset++;
    const levels = child ? tidy(child, apart) : apart ? [[0, 0]] : [];
    levels.forEach(([left], depth) => {
      if (outline[depth]) offset = Math.max(offset, outline[depth][1] + 1 - left);
    });
    levels.forEach(([left, right], depth) => {
      outline[depth] = [outline[depth]?.[0] ?? left + offset, right + offset];
    });
    if (child) child.offset = offset;
  }
  for (const child of below) if (child) child.offset -= offset / 2;
  const centred = outline.map((level) => level.map((x) => x - offset / 2));
  return apart && below.length ? centred : [[0 - extra, extra], ...centred];
}

/**
 * Each place's column and depth, with the leaves in the columns 0, 1, 2 and so on. The places come
 * level by level.
 * @param {Place} top
 */
export function columnsOf(top) {
  const [[left]] = tidy(top, true);
  const columns = new Map([[top, [-left, 0]]]);
  for (const [{ below }, [column, depth]] of columns) {
    for (const child of below) if (child) columns.set(child, [column + child.offset, depth + 1]);
  }
  return columns;
}
